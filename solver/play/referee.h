/* One day of the game for all players at once: act and consume, then buy. It allocates nothing. */
#ifndef SOLVER_PLAY_REFEREE_H
#define SOLVER_PLAY_REFEREE_H

#include "model/steps.h"

#include <caravan/advise.h>

/* In the order in which they are reported. */
typedef enum {
    ACTS_WHILE_LOST,
    NOT_ADJACENT,
    IN_SANDSTORM,
    NOT_A_MINE,
    MINES_WHILE_CLOSED,
    WORKED_OUT,
    NO_USE,
    OUT_OF_ITEM,
    OUT_OF_WATER,
    OUT_OF_FOOD,
    YIELD_OVER_LOAD,
    NOT_A_VILLAGE,
    BUYS_WHILE_LOST,
    BUYS_WHILE_CLOSED,
    NOT_SOLD,
    OVER_LOAD,
    OUT_OF_FUNDS,
    FAULT_KINDS
} Fault;

typedef struct {
    CaravanFate fate;
    int place;
    Pair stock;
    CaravanMoney funds;
    CaravanStep step; /* today's, which the caller sets */
    CaravanRow row;   /* what came of it */
    unsigned faults;  /* a bit for each Fault that ended this player's game */
    Items items;
} Player;

Player referee_new_player(const Model *model);

/* Sets the day's steps from fixed plans. A player whose plan has run out fails. False if nobody is left. */
bool referee_give_steps(const CaravanPlan *const *plans, int day, Player *players, int count);

/* The first half of a day after day 0. */
void referee_act(const Model *model, int day, CaravanSky sky, Player *players, int count);

/* The second half of any day: purchases, and then arrival. */
void referee_buy(const Model *model, int day, Player *players, int count);

/* Both halves of a day after day 0, for a player alone, without writing the whole row. */
void referee_play_alone(const Model *model, int day, CaravanSky sky, Player *player);

/* What the game is worth to a player who stops now: anyone who has not arrived has failed. */
CaravanMoney referee_payoff(const Model *model, const Player *player);

#endif
