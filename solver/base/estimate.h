/* Statistics of samples, with 95% intervals. */
#ifndef SOLVER_BASE_ESTIMATE_H
#define SOLVER_BASE_ESTIMATE_H

#include "base/budget.h"

#include <caravan/solve.h>
#include <math.h>

static inline CaravanEstimate estimate_exact(double value) {
    return (CaravanEstimate){value, value, value};
}

/* 1 less a probability, but never 1 unless that is 0. */
static inline double estimate_complement(double probability) {
    return probability > 0 ? fmax(fmin(1 - probability, nextafter(1, 0)), 0) : 1;
}

CaravanEstimate estimate_mean(const double *values, int count);

/* Wilson's interval, which stays honest near 0 and 1. */
CaravanEstimate estimate_share(int hits, int count);

/* Sorts the values. NULL if there are none. */
CaravanOutcomes *estimate_outcomes(CaravanBudget *budget, double *values, int count);

#endif
