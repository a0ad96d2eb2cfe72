#ifndef SOLVER_MODEL_CHECK_H
#define SOLVER_MODEL_CHECK_H

#include "base/budget.h"

#include <caravan/level.h>

/* Refuses a level that breaks a range or a limit, so that no solver need ask again. */
void level_check(CaravanBudget *budget, const CaravanLevel *level);

/* Whether its players meet only through the order of return. */
bool level_has_teams(const CaravanLevel *level);

#endif
