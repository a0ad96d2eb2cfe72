/* The order in which teams return. */
#ifndef SOLVER_PLAY_RANKS_H
#define SOLVER_PLAY_RANKS_H

#include "play/referee.h"

enum { NEVER_ARRIVES = INT32_MAX };

/* The day on which each team arrives. */
typedef struct {
    int days[CARAVAN_MAX_TEAMS];
    int count;
} Arrivals;

/* An entry may be NULL. Refuses more plays than there can be teams. */
Arrivals arrivals_of(CaravanBudget *budget, CaravanPlay *const *plays, int count);

/* The rank that one of them would have by arriving on this day. */
int arrivals_rank(const Arrivals *arrivals, int who, int day);

/* As caravan_rank_teams(). */
void plays_rank(CaravanBudget *budget, const Model *model, CaravanPlay *const *plays, int count);

#endif
