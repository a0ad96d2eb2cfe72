#ifndef SOLVER_RIVALS_KNOWN_ENCOUNTERS_H
#define SOLVER_RIVALS_KNOWN_ENCOUNTERS_H

#include "rivals/known/mixture.h"
#include "rivals/known/schedules.h"

/* How long one of the mixture's plans lasts. */
typedef struct {
    int sure_day, lone_day; /* the last day on which it acts in any crowd, and alone */
    const Pair **burns;     /* by day, once needed: what each of the plans burns of it before then */
} Endurance;

/* What one schedule is up against. */
typedef struct {
    CaravanBudget *budget;
    const Game *game;
    const Mixture *mixture;
    Endurance *plans; /* on a map without shops */
    Scenarios all;    /* on one with shops, where they are not merged */
} Encounters;

/* Merging gives up on a poor schedule soonest if the mixture has its likeliest plans first. */
Encounters encounters_of(CaravanBudget *budget, const Game *game, const Mixture *mixture);

/* One for each of the mixture's plans; zeros for a plan that is never drawn. */
const Prospect *encounters_prospects(const Encounters *encounters);

/* The scenarios, with those merged in which the schedule uses and earns the same each day. None if it cannot
 * be worth more than `floor` coins. It adds the games that it plays to `work`. */
Scenarios encounters_merge(CaravanBudget *budget, const Encounters *encounters, const Schedule *schedule,
                           double floor, int64_t *work);

#endif
