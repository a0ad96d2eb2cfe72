/* Statistics of samples, with 95% intervals. */
#ifndef SOLVER_BASE_ESTIMATE_H
#define SOLVER_BASE_ESTIMATE_H

#include "base/budget.h"

#include <caravan/forecast.h>

static inline CaravanEstimate estimate_exact(double value) {
    return (CaravanEstimate){value, value, value};
}

CaravanEstimate estimate_mean(const double *values, int count);

/* Wilson's interval, which stays honest near 0 and 1. */
CaravanEstimate estimate_share(int hits, int count);

/* Sorts the values. NULL if there are none. */
CaravanOutcomes *estimate_outcomes(CaravanBudget *budget, double *values, int count);

#endif
