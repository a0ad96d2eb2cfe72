/* The reply of /solve for one player in unknown weather. */
#ifndef API_OPERATIONS_SOLVE_FORECAST_H
#define API_OPERATIONS_SOLVE_FORECAST_H

#include "read/game.h"

#include <caravan/solve.h>

json_t *forecast_reply(const Game *game, const CaravanOptions *options, const CaravanSolution *forecast);

/* What a policy's user should know, for a sweep's points too. */
void warn_of_policy(Call *call, const CaravanSolution *forecast);

/* Those that were asked for. */
void put_forecast_extras(json_t *reply, const Game *game, const CaravanOptions *options,
                         const CaravanSolution *forecast);

#endif
