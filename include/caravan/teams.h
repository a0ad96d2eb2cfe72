/* Teams are players who do not crowd one another, so that they meet only through the order of return.
 * caravan_simulate(), caravan_audit(), caravan_solve() and caravan_advise() take them like other players. */
#ifndef CARAVAN_TEAMS_H
#define CARAVAN_TEAMS_H

#include "play.h"

/* Gives each play that arrives its rank among these, and the refund and payoff of that rank. It is for plays
 * that were judged one at a time. An entry may be NULL, for a team that is not ranked. */
CARAVAN_API CaravanError caravan_rank_teams(CaravanBudget *budget, const CaravanLevel *level,
                                            CaravanPlay *const *plays, int count);

/* For each of those teams in known weather, the most that it could have earned beside the others' plays, in
 * coins; NAN if no plan arrives. If the work is cut short, the entries that were not reached are NAN too. */
CARAVAN_API CaravanError caravan_best_replies(CaravanBudget *budget, const CaravanLevel *level,
                                              CaravanPlay *const *plays, int count, double *payoffs);

#endif
