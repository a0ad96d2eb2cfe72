#ifndef SOLVER_SOLO_FORECAST_OTHER_WEATHER_H
#define SOLVER_SOLO_FORECAST_OTHER_WEATHER_H

#include "model/model.h"

#include <caravan/solve.h>

/* Scores the policy that forecast_solve() found with these options, whose worth was `objective`, in each of
 * these weathers. Those that are done have their figures even if it is stopped. */
void forecast_score_on(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                       double objective, const Weather *weathers, CaravanRescore *const *scores, int count);

#endif
