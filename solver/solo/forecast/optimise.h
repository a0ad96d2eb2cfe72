/* The best policy from one state in unknown weather, and a bound on every other. */
#ifndef SOLVER_SOLO_FORECAST_OPTIMISE_H
#define SOLVER_SOLO_FORECAST_OPTIMISE_H

#include "solo/forecast/optimum.h"

void optimise(CaravanBudget *budget, const Model *model, Origin origin, const Client *client,
              Optimum *optimum);

/* The chance of arriving, in another model, for a policy that is found quickly and much as the optimum's was.
 */
double optimum_success_under(CaravanBudget *budget, const Model *model, Origin origin,
                             const Optimum *optimum);

/* Why no policy can guarantee arrival from day 0. */
const CaravanReason *optimum_reason(CaravanBudget *budget, const Model *model, bool can_be_carried);

/* For a table on credit that has no finite value at day 0: whether it would with any funds. */
bool policy_can_carry(const Policy *policy, State state);

#endif
