#ifndef SOLVER_SOLO_FORECAST_DETOUR_H
#define SOLVER_SOLO_FORECAST_DETOUR_H

#include "solo/forecast/policy.h"

/* As policy_value(), but finite even where the table has no plane, because best play alone never comes there.
 */
double detour_value(const Policy *policy, const State *state);

#endif
