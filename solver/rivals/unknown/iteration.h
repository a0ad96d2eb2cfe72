/* Finds policies for several players in unknown weather, and measures them. */
#ifndef SOLVER_RIVALS_UNKNOWN_ITERATION_H
#define SOLVER_RIVALS_UNKNOWN_ITERATION_H

#include "rivals/unknown/heuristic.h"

#include <caravan/solve.h>

/* All of an answer that does not depend on the example's weather. */
typedef struct {
    Heuristic heuristics[CARAVAN_MAX_PLAYERS];
    CaravanRival figures[CARAVAN_MAX_PLAYERS]; /* without plays */
    CaravanEstimate total;
    Sample sample; /* it has no games if there is no answer yet */
} JointEstimates;

typedef struct {
    JointEstimates estimates;
    JointPolicy joint; /* plays those heuristics */
    uint64_t seed;
    CaravanStop stopped;
    CaravanBudget *tables; /* holds those of the joint policy, even if the work was cut short */
} JointSolution;

/* The greatest of the players' regrets; NAN if one was not reached. */
double joint_solution_regret(const JointSolution *solution);

/* On a large level it has a first answer, which needs no table: everyone walks straight to the end. */
JointSolution *iteration_begin(CaravanBudget *budget, const Model *model, bool cooperative, uint64_t seed);

/* From the memo if it is there. A search that is cut short leaves its last estimates. */
void iteration_improve(CaravanBudget *budget, JointSolution *solution);

#endif
