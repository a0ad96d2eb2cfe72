/* Where a table's days are kept. */
#ifndef SOLVER_SOLO_TABLE_STORAGE_H
#define SOLVER_SOLO_TABLE_STORAGE_H

#include "solo/table/table.h"

/* Gives a surveyed table its memory, and works it out back to its root. Refuses it if a few days do not fit.
 */
void table_fill(CaravanBudget *budget, const Model *model, Table *table);

/* Makes the planes of this day and the next readable, and gives up those of earlier days. The model has the
 * layout's moves. It does nothing to a table that is whole. */
void table_seek(CaravanBudget *budget, const Model *model, const Table *table, int day);

/* Goes back to an earlier day. A table that is kept a few days at a time first lets go of its last ones. */
void table_rewind(CaravanBudget *budget, const Model *model, const Table *table, int day);

#endif
