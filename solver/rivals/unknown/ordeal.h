/* What a team's policies guarantee each player in the worst case. */
#ifndef SOLVER_RIVALS_UNKNOWN_ORDEAL_H
#define SOLVER_RIVALS_UNKNOWN_ORDEAL_H

#include "rivals/unknown/stage.h"

typedef struct {
    double least[CARAVAN_MAX_PLAYERS]; /* the lowest payoff met, in coins */
    bool can_fail[CARAVAN_MAX_PLAYERS];
    bool is_complete; /* whether every weather was followed; if not, a worse one may exist */
} Ordeal;

/* Follows at most about `width` scenes a day. */
Ordeal ordeal_run(CaravanBudget *budget, const Team *team, int width);

#endif
