#ifndef SOLVER_RIVALS_KNOWN_ENCOUNTERS_H
#define SOLVER_RIVALS_KNOWN_ENCOUNTERS_H

#include "rivals/known/mixture.h"
#include "rivals/known/schedules.h"

/* What one schedule is up against, on a map without shops. */
typedef struct {
    const Game *game;
    const Mixture *mixture;
    const Scenarios *scenarios;
    const int *sure_days; /* for each plan, the last day on which it acts in any crowd */
} Encounters;

Encounters encounters_of(CaravanBudget *budget, const Game *game, const Mixture *mixture,
                         const Scenarios *scenarios);

/* The scenarios, with those merged in which the schedule uses and earns the same each day. None if it cannot
 * be worth more than `floor` coins. It adds the games that it plays to `work`. */
Scenarios encounters_merge(CaravanBudget *budget, const Encounters *encounters, const Schedule *schedule,
                           double floor, int64_t *work);

#endif
