/* What a table's answer proves. */
#ifndef SOLVER_SOLO_TABLE_PRECISION_H
#define SOLVER_SOLO_TABLE_PRECISION_H

#include "model/steps.h"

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
static inline bool forecast_needs_doubles(const Model *model, double to_come, double objective) {
    double packs = caravan_coins(pair_dot(model_dearest_price(model), model->capacity));
    double rounding = FLT_EPSILON / 2 * (fabs(to_come) * model->days + packs * sqrt(model->days));
    return isfinite(to_come) && rounding > forecast_tolerance(objective);
}

/* Whether a bound shows that arrival cannot be guaranteed: whoever arrives without credit has no debt. */
static inline bool forecast_is_hopeless(const Model *model, double bound) {
    return model->weather.is_worst_case && (isinf(bound) || bound < -forecast_tolerance(bound));
}

#endif
