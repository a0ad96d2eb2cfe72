#ifndef SOLVER_SOLO_TABLE_BUILD_H
#define SOLVER_SOLO_TABLE_BUILD_H

#include "solo/table/table.h"

/* A table that is worked out as far as its root. Refuses one that would not fit the budget. With `shared`,
 * a small table goes through the memo. */
const Table *table_obtain(CaravanBudget *budget, const Model *model, Scope scope, bool shared);

/* A table for advice from `scope.root`: one of the whole game if the memo can keep that for the days to come,
 * and otherwise one of what can follow each first step. */
const Table *table_obtain_for_advice(CaravanBudget *budget, const Model *model, Scope scope);

#endif
