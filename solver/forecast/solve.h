#ifndef SOLVER_FORECAST_SOLVE_H
#define SOLVER_FORECAST_SOLVE_H

#include "core/level.h"

#include <math.h>

/* Half of the difference in coins that an objective of this size may be off by. One half is for the rounding
 * of the bound, and the other for the policy's distance from it. */
static inline double forecast_tolerance(double objective) {
    return fmax(0.05, fabs(objective) / 1e5) / 2;
}

#endif
