/* A known-weather game of several players, and what all three concepts need to know of it. */
#ifndef SOLVER_RIVALS_KNOWN_GAME_H
#define SOLVER_RIVALS_KNOWN_GAME_H

#include "rivals/known/purchases.h"
#include "solo/forward/solve.h"

#include <caravan/solve.h>

typedef struct {
    CaravanBudget *budget; /* lasts until the answer is published */
    const Model *model;
    int players;
    const UpperBound *upper_bound; /* NULL until game_build_bound() */
    Purchaser *purchaser;
    const CaravanPlan *solo;      /* the best plan for a player alone */
    CaravanMoney arrival_bound;   /* no player who arrives ends with more */
    CaravanMoney failure_bound;   /* no player who fails ends with more */
    CaravanBudget *result_budget; /* the caller's */
    CaravanSolution *result;
} Game;

/* A plan for each player. */
typedef struct {
    const CaravanPlan *plans[CARAVAN_MAX_PLAYERS];
    CaravanMoney payoffs[CARAVAN_MAX_PLAYERS], total;
} Profile;

/* What one other player takes from a plan, if neither drops out. */
typedef struct {
    Pair boxes;
    CaravanMoney income;
} Harm;

/* Whether two plans share a road or a mine on this day. */
static inline bool plans_crowd(const CaravanPlan *plan, const CaravanPlan *other, int day) {
    return day < plan->length && day < other->length &&
           steps_crowd(plan->steps[day - 1].place, &plan->steps[day], other->steps[day - 1].place,
                       &other->steps[day]);
}

static inline Step plan_step_alone(const Model *model, const CaravanPlan *plan, int day) {
    return model_planned_step(model, day, model->weather.known[day - 1], plan->steps[day - 1].place,
                              &plan->steps[day]);
}

/* The harm of the days before `last_day`. */
Harm plan_harm(const Model *model, const CaravanPlan *plan, const CaravanPlan *other, int last_day);

/* Best replies and lists of schedules need it. It takes a while, so publish some answer first. */
void game_build_bound(Game *game);

/* The most coins that a game adds after the step that ends `day`, if the stock in hand weighs at most `room`
 * and is paid for at this price. */
double game_most_to_come(const Game *game, int day, const Step *step, Pair price, int64_t room);

/* Leaves the players as they end. `was_crowded`, if given, is set for each who shared a road, mine or shop.
 */
void profile_play_out(const Game *game, const Profile *profile, Player *players, bool *was_crowded);

/* Fills in the payoffs. It allocates nothing. */
void profile_play(const Game *game, Profile *profile);

/* What each day takes from player 0 and gives, if supplies never run out for them. `rows` has one for each
 * step of their plan. */
void profile_daily_use(const Game *game, const Profile *profile, CaravanRow *rows);

/* The same for player `who`, if supplies never run out for anyone. */
void profile_use_in_crowd(const Game *game, const Profile *set, int who, CaravanRow *rows);

/* Player `who`'s best plan against the rest, if one pays at least `floor`. */
ForwardResult profile_best_reply(const Game *game, const Profile *profile, int count, int who,
                                 CaravanMoney floor, bool avoids_crowds);

/* Makes the profile the answer. `regrets` may be NULL. */
void game_publish(const Game *game, const Profile *profile, const CaravanMoney *regrets);

#endif
