/* A policy with its day-0 purchase, and what it really earns. */
#ifndef SOLVER_FORECAST_CONTENDER_H
#define SOLVER_FORECAST_CONTENDER_H

#include "forecast/evaluation.h"
#include "forecast/policy.h"

typedef struct {
    const CaravanLevel *level; /* the real one; the policy's may have other prices */
    Policy policy;
    Pair opening;
    Strategy strategy;
    Evaluation evaluation;
    double worth;                  /* in coins; -infinity if a worst case can make it fail */
    const CaravanStep *first_step; /* if it is fixed */
} Contender;

/* The best day-0 purchase that costs at most `outlay`. */
Decision contender_opening(const Policy *policy, CaravanMoney outlay);

/* Why no day-0 purchase guarantees arrival in the worst case, given that none does. */
const CaravanReason *contender_why_hopeless(CaravanBudget *budget, const Policy *policy);

/* With `on_credit` the policy ignores its funds, and the evaluation tells whether it gets away with that. */
Contender *contender_new(CaravanBudget *budget, const CaravanLevel *level, Policy policy, Pair opening,
                         bool on_credit);

typedef struct {
    double worth, success;
} Prospects;

/* What the policy earns from a later moment, once that day's purchase is made. If `step` is given, it is
 * taken first, in the weather `today`. */
Prospects contender_worth_from(CaravanBudget *budget, Policy policy, Moment moment, CaravanMoney funds,
                               CaravanSky today, const CaravanStep *step);

/* The plan that it follows on this weather. A day's step depends on no later day's weather, except that a
 * morning's purchase is booked on the day before. */
CaravanPlan *contender_plan(CaravanBudget *budget, const Contender *contender, const CaravanSky *skies);

#endif
