/* One day of several players in unknown weather. Each values tomorrow by a one-player table. */
#ifndef SOLVER_RIVALS_UNKNOWN_JOINT_POLICY_H
#define SOLVER_RIVALS_UNKNOWN_JOINT_POLICY_H

#include "play/referee.h"
#include "solo/forecast/policy.h"

typedef struct {
    Policy policy;
    Pair opening;
} Agent;

typedef struct {
    const Model *model;
    int players;
    bool cooperative;   /* whether each counts the harm that their move does to the others */
    bool goes_straight; /* whether the agents have no tables yet, and only walk to the end */
    Agent agents[CARAVAN_MAX_PLAYERS];
    const Agent *deviation; /* if set, player `deviator` plays it, unknown to the others */
    int deviator;
} JointPolicy;

/* `day` days are gone, and that day's village purchases are still to make. */
typedef struct {
    int day, memory;
    unsigned have_bought; /* a bit for each player who has already made that purchase */
    Player players[CARAVAN_MAX_PLAYERS];
} JointState;

/* The state after day 0's purchases. */
JointState joint_open(const JointPolicy *joint);

/* Makes the village purchases, and leaves each in its player's step. `sky` may be UNSEEN. */
void joint_buy(const JointPolicy *joint, JointState *state, CaravanSky sky);

/* Leaves each player's action in their step. */
void joint_choose(const JointPolicy *joint, JointState *state, CaravanSky sky);

/* Whether another player who is still in the game is in the same place. */
bool joint_shares_a_place(const JointPolicy *joint, const JointState *state, int who);

/* What one of them would do if nobody else were there. */
CaravanStep joint_step_alone(const JointPolicy *joint, const JointState *state, int who, CaravanSky sky);

/* Plays those actions, and moves the state on a day. */
void joint_act(const JointPolicy *joint, JointState *state, CaravanSky sky);

/* All three, for one day. */
void joint_play_day(const JointPolicy *joint, JointState *state, CaravanSky sky);

/* What a player expects to end with, in coins. Once they are out of the game, it is their payoff. For players
 * who go straight it is only what they own. */
double joint_value(const JointPolicy *joint, const JointState *state, int who);

bool joint_is_over(const JointPolicy *joint, const JointState *state);

#endif
