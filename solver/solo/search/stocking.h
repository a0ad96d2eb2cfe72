/* What a schedule of actions demands of the day-0 purchase x, and the best x that meets it. */
#ifndef SOLVER_SOLO_SEARCH_STOCKING_H
#define SOLVER_SOLO_SEARCH_STOCKING_H

#include "solo/search/economy.h"

typedef struct {
    Pair least, most;   /* least <= x <= most */
    Score least_saving; /* saving . x >= least_saving */
    Pair lean;          /* for each good: its saving on x, less the other good's cost, >= lean */
} Stocking;

/* The demands of the first leg, which uses `used` before any village. */
Stocking stocking_open(const Economy *economy, Pair used);

/* Adds a leg from a village. In all, `before` was used and `income` earned on reaching the village,
 * and `after` is used by the end of the leg. The caller checks that the leg alone can be carried. */
void stocking_add_leg(const Economy *economy, Stocking *stocking, Pair before, Pair after, Score income);

/* The greatest saving of any whole x within `ceiling`, or -1 if there is no such x. */
Score stocking_best(const Economy *economy, const Stocking *stocking, Pair ceiling, Pair *x);

/* Whether every x that meets `inner` surely meets `outer`. */
bool stocking_contains(const Economy *economy, const Stocking *outer, const Stocking *inner);

#endif
