#ifndef SOLVER_SOLO_TABLE_INDUCTION_H
#define SOLVER_SOLO_TABLE_INDUCTION_H

#include "solo/table/table.h"

/* Fills in the planes that table_obtain() has laid out. */
void table_induce(CaravanBudget *budget, const Model *model, Table *table);

#endif
