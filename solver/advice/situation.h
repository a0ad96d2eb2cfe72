#ifndef SOLVER_ADVICE_SITUATION_H
#define SOLVER_ADVICE_SITUATION_H

#include "play/state.h"

#include <caravan/advise.h>

/* Refuses a situation that no game of this level could be in. Returns the weather's memory. */
int situation_check(CaravanBudget *budget, const Model *model, const CaravanSituation *situation);

/* One player's state, in a situation that has been checked. */
State situation_state(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, int who,
                      int memory);

#endif
