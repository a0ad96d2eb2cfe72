/* /solve for one player in unknown weather. */
#ifndef API_OPERATIONS_SOLVE_FORECAST_H
#define API_OPERATIONS_SOLVE_FORECAST_H

#include "read/level.h"
#include "read/options.h"

#include <caravan/forecast.h>

json_t *solve_forecast(const Game *game, const Options *options);

/* What a policy's user should know, for a sweep's points too. */
void warn_of_policy(Call *call, const CaravanForecast *forecast);

#endif
