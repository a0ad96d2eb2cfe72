#ifndef SOLVER_SOLO_FORECAST_OTHER_WEATHER_H
#define SOLVER_SOLO_FORECAST_OTHER_WEATHER_H

#include "model/model.h"

#include <caravan/solve.h>

/* Scores the policy of the solution that forecast_solve() found with these options, in the weather of one of
 * `others` for each of its scores. Those that are done have their figures even if it is stopped. */
void forecast_score_on(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                       const CaravanSolution *solution, const Model *others);

#endif
