/* What a table's answer proves. */
#ifndef SOLVER_SOLO_TABLE_PRECISION_H
#define SOLVER_SOLO_TABLE_PRECISION_H

#include "model/steps.h"

#include <float.h>
#include <math.h>

/* A policy takes purchases whose values differ by less than this many coins as equal. */
#define TIE 1e-7

#define LEAST_TOLERANCE 0.05

/* The difference in coins that an objective of this size may be off by. One half is for the rounding of the
 * cells, and the other for the policy's distance from the best. */
static inline double forecast_tolerance(double objective) {
    return fmax(LEAST_TOLERANCE, fabs(objective) / 1e5);
}

/* It leaves room for a reply to round both figures to four decimals. */
static inline bool forecast_meets_bound(double objective, double bound) {
    return isfinite(objective) && bound - objective <= forecast_tolerance(objective) - 2e-4;
}

/* What rounding adds up to in a table with this money to come, in units of a cell's precision. The errors in
 * a value may all go one way, while those in the cost of a stock differ from day to day. */
static inline double forecast_rounding(const Model *model, double to_come) {
    double packs = caravan_coins(pair_dot(model_dearest_price(model), model->capacity));
    return (fabs(to_come) * model->days + packs * sqrt(model->days)) / 2 +
           2 * caravan_coins(model_ceiling(model));
}

/* Whether floats would round too coarsely for a table whose answer is about this objective. */
static inline bool forecast_needs_doubles(const Model *model, double to_come, double objective) {
    return isfinite(to_come) &&
           FLT_EPSILON * forecast_rounding(model, to_come) > forecast_tolerance(objective) / 2;
}

/* A payoff by a table, raised by all that its rounding is allowed, so that it is a bound. */
static inline double forecast_bound(const Model *model, double payoff, double to_come, bool is_precise) {
    if (!isfinite(payoff)) return payoff;
    return payoff + (is_precise ? 10 * TIE + 16 * DBL_EPSILON * forecast_rounding(model, to_come)
                                : forecast_tolerance(payoff) / 2);
}

/* Whether a bound shows that arrival cannot be guaranteed: whoever arrives without credit has no debt. */
static inline bool forecast_is_hopeless(const Model *model, double bound) {
    return model->weather.is_worst_case && bound < 0;
}

#endif
