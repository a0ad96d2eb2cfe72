#ifndef SOLVER_ADVICE_SITUATION_H
#define SOLVER_ADVICE_SITUATION_H

#include "model/steps.h"

#include <caravan/advise.h>

/* Refuses a situation that no game of this level could be in. Returns the weather's memory. */
int situation_check(CaravanBudget *budget, const Model *model, const CaravanSituation *situation);

/* The two halves of caravan_advise(). */
void advise_known(CaravanBudget *budget, const Model *model, const CaravanSituation *situation,
                  CaravanAdvice *advice);
void advise_forecast(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, int memory,
                     CaravanAdvice *advice);

#endif
