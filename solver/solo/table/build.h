#ifndef SOLVER_SOLO_TABLE_BUILD_H
#define SOLVER_SOLO_TABLE_BUILD_H

#include "solo/table/table.h"

/* Refuses a level whose table would not fit the budget. With `shared`, it goes through the memo. */
const Table *table_obtain(CaravanBudget *budget, const Model *model, Scope scope, bool shared);

/* The most of each good that is worth holding: what fits, and what the whole game could use. */
Pair table_most(const Model *model);

#endif
