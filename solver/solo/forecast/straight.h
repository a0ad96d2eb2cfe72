#ifndef SOLVER_SOLO_FORECAST_STRAIGHT_H
#define SOLVER_SOLO_FORECAST_STRAIGHT_H

#include "solo/forecast/optimum.h"

/* Shows the client a policy that needs no table, unless the level is so small that its table takes no time.
 * The answer is `feasible` if that policy can arrive. */
Optimum go_straight(CaravanBudget *budget, const Model *model, Origin origin, const Client *client);

#endif
