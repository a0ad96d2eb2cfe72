#ifndef SOLVER_ADVICE_SITUATION_H
#define SOLVER_ADVICE_SITUATION_H

#include "core/level.h"

#include <caravan/advise.h>

/* Refuses a situation that no game of this level could be in. Returns the weather's memory. */
int situation_check(CaravanBudget *budget, const CaravanLevel *level, const CaravanSituation *situation);

/* The legal actions from a place, as options with no purchase. Returns their number. */
int situation_options(CaravanBudget *budget, const CaravanLevel *level, int place, CaravanSky sky,
                      CaravanOption **options);

/* Makes `options[best]` the advice, and the others its alternatives. */
void advice_rank(CaravanBudget *budget, CaravanAdvice *advice, CaravanOption *options, int count, int best);

/* The two halves of caravan_advise(). */
void advise_known(CaravanBudget *budget, const CaravanLevel *level, const CaravanSituation *situation,
                  CaravanAdvice *advice);
void advise_forecast(CaravanBudget *budget, const CaravanLevel *level, const CaravanSituation *situation,
                     int memory, CaravanAdvice *advice);

#endif
