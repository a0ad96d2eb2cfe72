/* A policy with its day-0 purchase, and what it really earns. */
#ifndef SOLVER_SOLO_TABLE_CANDIDATE_H
#define SOLVER_SOLO_TABLE_CANDIDATE_H

#include "solo/table/evaluation.h"
#include "solo/table/policy.h"

typedef struct {
    const Model *model; /* the real one; the policy's may have other prices */
    Policy policy;
    Pair opening;
    Strategy strategy;
    Evaluation evaluation;
    double worth;                  /* in coins; -infinity if a worst case can make it fail */
    const CaravanStep *first_step; /* if it is fixed */
} Candidate;

/* The best day-0 purchase that costs at most `outlay`. */
Decision candidate_opening(const Policy *policy, CaravanMoney outlay);

/* Why no day-0 purchase guarantees arrival in the worst case, given that none does. */
const CaravanReason *candidate_why_hopeless(CaravanBudget *budget, const Policy *policy);

/* With `on_credit` the policy ignores its funds, and the evaluation tells whether it gets away with that. */
Candidate *candidate_new(CaravanBudget *budget, const Model *model, Policy policy, Pair opening,
                         bool on_credit);

typedef struct {
    double worth, success;
} Worth;

/* What the policy earns from a later moment, once that day's purchase is made. If `step` is given, it is
 * taken first, in the weather `today`. */
Worth candidate_worth_from(CaravanBudget *budget, Policy policy, Moment moment, CaravanMoney funds,
                           CaravanSky today, const CaravanStep *step);

/* The plan that it follows on this weather. A day's step depends on no later day's weather, except that a
 * morning's purchase is booked on the day before. */
CaravanPlan *candidate_plan(CaravanBudget *budget, const Candidate *candidate, const CaravanSky *skies);

#endif
