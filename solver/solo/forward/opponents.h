/* The other players. Their plans are fixed, but being crowded changes their stock and funds, and so whether
 * they fail. A world is one state of all of them. */
#ifndef SOLVER_SOLO_FORWARD_OPPONENTS_H
#define SOLVER_SOLO_FORWARD_OPPONENTS_H

#include "solo/forward/forward.h"

enum { NO_WORLD = -1 };

typedef struct {
    CaravanBudget *budget;
    const ForwardStart *from;
    Index seen;
} Opponents;

/* World 0 is the one before day 0's purchases. */
Opponents opponents_start(CaravanBudget *budget, const ForwardStart *from);

/* The world after the player takes this action from `place`, and the crowd that the player is in.
 * NO_WORLD if the player avoids crowds and this is not. */
int opponents_act(Opponents *worlds, int world, int day, int place, CaravanStep step, int *crowd);

/* Likewise for the purchases at the end of the day. */
int opponents_buy(Opponents *worlds, int world, int day, int place, bool buys, int *buyers);

#endif
