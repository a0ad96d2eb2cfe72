/* The best schedules of actions for a player alone, in order. */
#ifndef SOLVER_RIVALS_KNOWN_SCHEDULES_H
#define SOLVER_RIVALS_KNOWN_SCHEDULES_H

#include "rivals/known/game.h"

typedef struct {
    const CaravanPlan *plan; /* with its best purchases */
    CaravanMoney value;      /* alone; in a crowd it can only be less */
    int order;
} Schedule;

typedef struct {
    LIST(Schedule) list; /* the best first */
    CaravanMoney rest;   /* no schedule that is left out, or whose value is not proven, is worth more */
} Schedules;

/* All those worth at least `floor`, or if they are too many, those above a higher one. */
Schedules schedules_above(const Game *game, CaravanMoney floor, int most);

#endif
