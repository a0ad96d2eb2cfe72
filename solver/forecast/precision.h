/* What a table's answer proves. */
#ifndef SOLVER_FORECAST_PRECISION_H
#define SOLVER_FORECAST_PRECISION_H

#include "core/climate.h"

#include <float.h>
#include <math.h>

/* Half of the difference in coins that an objective of this size may be off by. One half is for the rounding
 * of the bound, and the other for the policy's distance from it. */
static inline double forecast_tolerance(double objective) {
    return fmax(0.05, fabs(objective) / 1e5) / 2;
}

static inline bool forecast_meets_bound(double objective, double bound) {
    return isfinite(objective) && bound - objective <= forecast_tolerance(objective);
}

/* Whether floats would round too coarsely for a table whose answer is about this objective. */
static inline bool forecast_needs_doubles(const CaravanLevel *level, double to_come, double objective) {
    double packs =
        caravan_coins(pair_dot(rules_village_price(level->rules, 1), rules_capacity(level->rules)));
    double rounding = FLT_EPSILON / 2 * (fabs(to_come) * level_days(level) + packs * sqrt(level_days(level)));
    return isfinite(to_come) && rounding > forecast_tolerance(objective);
}

/* Whether a bound shows that arrival cannot be guaranteed: whoever arrives without credit has no debt. */
static inline bool forecast_is_hopeless(const CaravanLevel *level, double bound) {
    return climate_is_worst_case(level) && (isinf(bound) || bound < -forecast_tolerance(bound));
}

#endif
