/* What a joint policy's policies guarantee each player in the worst case. */
#ifndef SOLVER_RIVALS_UNKNOWN_WORST_CASE_H
#define SOLVER_RIVALS_UNKNOWN_WORST_CASE_H

#include "rivals/unknown/joint_policy.h"

typedef struct {
    double least[CARAVAN_MAX_PLAYERS]; /* the lowest payoff met, in coins */
    bool can_fail[CARAVAN_MAX_PLAYERS];
    bool is_complete; /* whether every weather was followed; if not, a worse one may exist */
} WorstCase;

/* Follows at most about `width` states a day. */
WorstCase worst_case_run(CaravanBudget *budget, const JointPolicy *joint, int width);

#endif
