/* One player's best heuristic against the others' policies, found by simulation. */
#ifndef SOLVER_RIVALS_UNKNOWN_BEST_REPLY_H
#define SOLVER_RIVALS_UNKNOWN_BEST_REPLY_H

#include "rivals/unknown/heuristic.h"

typedef struct {
    Heuristic heuristic;
    Agent agent;
    double gain; /* in coins, over the joint policy that it was compared with */
    CaravanBudget *table_budget;
} Reply;

/* How to judge a change by one player: on which games, and against what. */
typedef struct {
    CaravanBudget *scratch;
    const JointPolicy *joint;
    int who;
    /* Whether the player changes unannounced, for their own gain. Otherwise the others know of the change,
     * and the gain is the total's. */
    bool unilateral;
    Sample sample;
    const Simulation *before; /* of `joint`, on the same weather */
} Comparison;

/* Builds the heuristic's table, and takes that table's own best day-0 purchase. */
Reply reply_new(CaravanBudget *budget, const Model *model, HeuristicKind kind, const double *shares);

/* Frees a sharing heuristic's table. The other kinds' tables serve every player, and stay. */
void reply_discard(const Reply *reply);

CaravanEstimate comparison_gain(const Comparison *comparison, const Agent *agent);

/* The best that is found. `common` has a reply for each kind before HEURISTIC_SHARING, and that kind is tried
 * only with `may_share`. */
Reply best_reply(CaravanBudget *budget, const Comparison *comparison, const Reply *common, bool may_share);

#endif
