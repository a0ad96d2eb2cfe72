/* One team's best reply, in known weather, to the days on which the others arrive. */
#ifndef SOLVER_TEAMS_REPLY_H
#define SOLVER_TEAMS_REPLY_H

#include "play/ranks.h"
#include "solo/forward/forward.h"

/* The best plan that ends by a day and is paid at a rank. */
typedef struct {
    int rank, last_day;
    ForwardResult best;
} Candidate;

/* It serves any team in this state, and solves no candidate twice. */
typedef struct {
    CaravanBudget *budget;
    const Model *model;
    State state;
    bool has_bought;
    LIST(Candidate) solved;
} Replier;

/* Its plan gives up if that pays best, and is NULL if none pays 0 or more. The payoff is at its true rank. */
ForwardResult team_reply(Replier *replier, const Arrivals *arrivals, int who);

#endif
