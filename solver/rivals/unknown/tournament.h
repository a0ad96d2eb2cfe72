/* Finds policies for several players in unknown weather, and measures them. */
#ifndef SOLVER_RIVALS_UNKNOWN_TOURNAMENT_H
#define SOLVER_RIVALS_UNKNOWN_TOURNAMENT_H

#include "rivals/unknown/style.h"

#include <caravan/rivals.h>

/* All of an answer that does not depend on the example's weather. */
typedef struct {
    Style styles[CARAVAN_MAX_PLAYERS];
    CaravanRival figures[CARAVAN_MAX_PLAYERS]; /* without plays */
    CaravanEstimate total;
    int samples; /* 0 if there is no answer yet */
} Standings;

typedef struct {
    Standings standings;
    Team team; /* plays those styles */
    CaravanStop stopped;
} Lineup;

/* The greatest of the players' regrets; NAN if one was not reached. */
double lineup_regret(const Lineup *lineup);

/* From the memo if it is there. A search that is cut short gives its last standings. */
const Lineup *tournament_run(CaravanBudget *budget, const Model *model, bool cooperative, uint64_t seed);

#endif
