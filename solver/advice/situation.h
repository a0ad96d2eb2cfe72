#ifndef SOLVER_ADVICE_SITUATION_H
#define SOLVER_ADVICE_SITUATION_H

#include "model/steps.h"

#include <caravan/advise.h>

/* Refuses a situation that no game of this level could be in. Returns the weather's memory. */
int situation_check(CaravanBudget *budget, const Model *model, const CaravanSituation *situation);

#endif
