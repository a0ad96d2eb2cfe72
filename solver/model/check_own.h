#ifndef SOLVER_MODEL_CHECK_OWN_H
#define SOLVER_MODEL_CHECK_OWN_H

#include "base/budget.h"

#include <caravan/own_rules.h>

/* The ranges and limits of a level's own rules, once the rest of it has been checked. */
void own_rules_check(CaravanBudget *budget, const CaravanLevel *level);

/* What they can add to the sums of money in a game, in coins. */
double own_rules_largest_sum(const CaravanLevel *level);

#endif
