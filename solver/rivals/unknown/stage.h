/* One day of several players in unknown weather. Each values tomorrow by a one-player table. */
#ifndef SOLVER_RIVALS_UNKNOWN_STAGE_H
#define SOLVER_RIVALS_UNKNOWN_STAGE_H

#include "play/referee.h"
#include "solo/table/policy.h"

typedef struct {
    Policy policy;
    Pair opening;
} Seat;

typedef struct {
    const Model *model;
    int players;
    bool cooperative; /* whether each counts the harm that their move does to the others */
    Seat seats[CARAVAN_MAX_PLAYERS];
    const Seat *rebel; /* if set, player `rebel_at` plays it, unknown to the others */
    int rebel_at;
} Team;

/* `day` days are gone, and that day's village purchases are still to make. */
typedef struct {
    int day, memory;
    Player players[CARAVAN_MAX_PLAYERS];
} Scene;

/* The scene after day 0's purchases. */
Scene stage_open(const Team *team);

/* Makes the village purchases, and leaves each in its player's step. `sky` may be UNSEEN. */
void stage_buy(const Team *team, Scene *scene, CaravanSky sky);

/* Leaves each player's action in their step. */
void stage_choose(const Team *team, Scene *scene, CaravanSky sky);

/* Plays those actions, and moves the scene on a day. */
void stage_act(const Team *team, Scene *scene, CaravanSky sky);

/* All three, for one day. */
void stage_play(const Team *team, Scene *scene, CaravanSky sky);

/* What a player expects to end with, in coins. Once they are out of the game, it is their payoff. */
double stage_prospect(const Team *team, const Scene *scene, int who);

bool stage_is_over(const Team *team, const Scene *scene);

#endif
