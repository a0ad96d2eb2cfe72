/* The other players. Their plans are fixed, but being crowded changes their stock and funds, and so whether
 * they fail. A joint state is one state of all of them, and each that is met gets a number. */
#ifndef SOLVER_SOLO_FORWARD_OPPONENTS_H
#define SOLVER_SOLO_FORWARD_OPPONENTS_H

#include "base/index.h"
#include "play/referee.h"

enum { NO_JOINT_STATE = -1 };

typedef struct {
    const CaravanPlan *const *plans; /* from day 0 */
    int count;
    bool must_be_avoided; /* whether the player keeps to steps and purchases that crowd none of them */
} OtherPlans;

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    OtherPlans others;
    Index seen;
} Opponents;

/* Joint state 0 is the one before day 0's purchases. */
Opponents opponents_start(CaravanBudget *budget, const Model *model, OtherPlans others);

/* The joint state after the player takes this step from `place`, and the crowd that the player is in.
 * NO_JOINT_STATE if that is a crowd to be avoided. */
int opponents_act(Opponents *opponents, int joint, int day, int place, const Step *step, int *crowd);

/* Likewise for the purchases at the end of the day. */
int opponents_buy(Opponents *opponents, int joint, int day, int place, bool buys, int *buyers);

#endif
