#ifndef SOLVER_SOLO_TABLE_INDUCTION_H
#define SOLVER_SOLO_TABLE_INDUCTION_H

#include "solo/table/table.h"

/* Fills in a day's planes from the next day's. Both have their blocks. The model has the layout's moves. */
void table_induce(CaravanBudget *budget, const Model *model, const Table *table, int day);

/* What failing adds for a player with these funds, in coins, by the table's own rounding. */
double table_failure(const Table *table, const Model *model, CaravanMoney funds);

#endif
