/* The other players. Their plans are fixed, but being crowded changes their stock and funds, and so whether
 * they fail. A world is one state of all of them. */
#ifndef SOLVER_RESUME_WORLDS_H
#define SOLVER_RESUME_WORLDS_H

#include "resume/resume.h"

enum { NO_WORLD = -1 };

typedef struct {
    CaravanBudget *budget;
    const Resumption *from;
    Index seen;
} Worlds;

/* World 0 is the one before day 0's purchases. */
Worlds worlds_start(CaravanBudget *budget, const Resumption *from);

/* The world after the player takes this action from `place`, and the crowd that the player is in.
 * NO_WORLD if the player is courteous and this is not. */
int worlds_act(Worlds *worlds, int world, int day, int place, CaravanStep step, int *crowd);

/* Likewise for the purchases at the end of the day. */
int worlds_buy(Worlds *worlds, int world, int day, int place, bool buys, int *buyers);

#endif
