#ifndef SOLVER_SOLO_PLAYBOOK_FIND_H
#define SOLVER_SOLO_PLAYBOOK_FIND_H

#include "solo/playbook/draft.h"

#include <caravan/solution.h>

/* A short playbook that comes near the best policy, whose solution has a play. Nothing is proven of it. */
CaravanPlaybook *playbook_find(CaravanBudget *budget, const Model *model, const CaravanSolution *optimum,
                               int max_rules);

#endif
