#ifndef SOLVER_SOLO_TABLE_INDUCTION_H
#define SOLVER_SOLO_TABLE_INDUCTION_H

#include "solo/table/table.h"

/* Fills in a day's planes from the next day's. Both have their blocks. The model has the layout's moves. */
void table_induce(CaravanBudget *budget, const Model *model, const Table *table, int day);

#endif
