#ifndef SOLVER_SOLO_PLAYBOOK_FIND_H
#define SOLVER_SOLO_PLAYBOOK_FIND_H

#include "model/model.h"

#include <caravan/playbook.h>

/* A short playbook that comes near the best policy. Nothing is proven of it. The level has no items. */
CaravanPlaybook *playbook_find(CaravanBudget *budget, const Model *model);

#endif
