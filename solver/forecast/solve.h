#ifndef SOLVER_FORECAST_SOLVE_H
#define SOLVER_FORECAST_SOLVE_H

#include "core/level.h"

#include <math.h>

/* The difference in coins that an objective of this size may be off by. */
static inline double forecast_tolerance(double objective) {
    return fmax(0.05, fabs(objective) / 1e5);
}

/* Whether floats would round too coarsely for a table whose answer is about this objective. */
bool forecast_needs_doubles(const CaravanLevel *level, double to_come, double objective);

/* Why arrival cannot be guaranteed. */
const CaravanReason *forecast_reason(CaravanBudget *budget, const CaravanLevel *level, bool carriable);

#endif
