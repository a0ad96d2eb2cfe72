/* A heuristic is all that defines one player's policy: which table they value the future by, and what they
 * buy on day 0. */
#ifndef SOLVER_RIVALS_UNKNOWN_HEURISTIC_H
#define SOLVER_RIVALS_UNKNOWN_HEURISTIC_H

#include "rivals/unknown/simulation.h"

typedef enum {
    HEURISTIC_DIRECT,  /* as if there were no mines or villages */
    HEURISTIC_ALONE,   /* as if alone */
    HEURISTIC_SHARING, /* as if each day's mining paid the share that the others' mining leaves */
    HEURISTIC_KINDS
} HeuristicKind;

typedef struct {
    HeuristicKind kind;
    const double *shares; /* by day, from day 1, for a sharing heuristic */
    Pair opening;
} Heuristic;

/* With `shared`, its table goes through the memo. */
Agent heuristic_agent(CaravanBudget *budget, const Model *model, const Heuristic *heuristic, bool shared);

/* What a day's mining would have paid player `who` in these games, or if they cooperate added to the total.
 */
double *heuristic_shares(CaravanBudget *budget, const Model *model, const Simulation *simulation, int who,
                         bool cooperative);

/* A day's supplies: the most that a stay uses in any of the level's kinds of weather for walking. */
Pair heuristic_day(const Model *model);

/* The table's own best purchase, with about `days` days' supplies more or less, as far as load and funds
 * allow. */
Pair heuristic_opening(const Model *model, Pair best, double days);

/* That purchase scaled up for walking in a crowd of this size, likewise. */
Pair heuristic_opening_for_crowd(const Model *model, Pair best, int crowd);

#endif
