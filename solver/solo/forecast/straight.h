#ifndef SOLVER_SOLO_FORECAST_STRAIGHT_H
#define SOLVER_SOLO_FORECAST_STRAIGHT_H

#include "solo/forecast/optimum.h"

/* False if the level is so small that its table takes no time, or the end is too far. */
bool straight_comes_first(const CaravanBudget *budget, const Model *model, const State *root);

/* For the heaviest kind of day, with half as many days again to spare and one for each other player, as far
 * as room and funds allow. */
Pair straight_supplies(const Model *model, const Origin *origin);

/* A move that nears the end, or a stay if none is open. A player who has others `ahead` in the same place
 * leaves those roads to them, and waits if no other is left and there are days to spare. */
Step straight_step(const Model *model, int day, CaravanSky sky, int place, int ahead);

/* Shows the client that policy, if it comes first. The answer is `feasible` if it can arrive. */
Optimum go_straight(CaravanBudget *budget, const Model *model, Origin origin, const Client *client);

#endif
