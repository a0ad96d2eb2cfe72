/* What a schedule of actions demands of the day-0 purchase x, and the best x that meets it. */
#ifndef SOLVER_SOLO_SEARCH_FEASIBLE_SET_H
#define SOLVER_SOLO_SEARCH_FEASIBLE_SET_H

#include "solo/search/scaled_model.h"

typedef struct {
    Pair least, most;   /* least <= x <= most */
    Score least_saving; /* saving . x >= least_saving */
    Pair least_margin;  /* for each good: its saving on x, less the other good's cost, >= lean */
} FeasibleSet;

/* The constraints of the first leg, which uses `used` before any village. */
FeasibleSet feasible_set_open(const ScaledModel *scaled, Pair used);

/* Adds a leg from a village. In all, `before` was used and `income` earned on reaching the village,
 * and `after` is used by the end of the leg. The caller checks that the leg alone can be carried. */
void feasible_set_add_leg(const ScaledModel *scaled, FeasibleSet *feasible, Pair before, Pair after,
                          Score income);

/* The greatest saving of any whole x within `ceiling`, or -1 if there is no such x. */
Score feasible_set_best(const ScaledModel *scaled, const FeasibleSet *feasible, Pair ceiling, Pair *x);

/* Whether every x that meets `inner` surely meets `outer`. */
bool feasible_set_contains(const ScaledModel *scaled, const FeasibleSet *outer, const FeasibleSet *inner);

#endif
