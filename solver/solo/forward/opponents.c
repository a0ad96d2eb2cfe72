/* State: the distinct joint states met so far.
 * Cost: half a day of the referee, and a lookup, for each step.
 * Why it is right: the referee itself plays the others, and their fixed plans depend on nothing else. */
#include "solo/forward/opponents.h"

/* It has no padding, and is all zeros once the player is out of the game, so that equal joint states merge.
 */
typedef struct {
    int64_t playing, place, water, food, funds;
} PackedPlayer;

static int number_of(Opponents *opponents, const Player *players) {
    PackedPlayer packed[CARAVAN_MAX_PLAYERS] = {0};
    for (int i = 0; i < opponents->others.count; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            packed[i] = (PackedPlayer){.playing = true,
                                       .place = players[i].place,
                                       .water = players[i].stock.water,
                                       .food = players[i].stock.food,
                                       .funds = players[i].funds};
    return index_add(opponents->budget, &opponents->seen, packed,
                     (size_t)opponents->others.count * sizeof *packed);
}

Opponents opponents_start(CaravanBudget *budget, const Model *model, OtherPlans others) {
    Opponents opponents = {.budget = budget, .model = model, .others = others};
    Player players[CARAVAN_MAX_PLAYERS] = {0};
    for (int i = 0; i < others.count; i++) players[i] = referee_new_player(model);
    if (others.count) number_of(&opponents, players);
    return opponents;
}

/* The player comes last. Whether they survive is not asked here. */
static int play_with(Opponents *opponents, int joint, int day, bool buying, Player me, int *crowd) {
    const Model *model = opponents->model;
    int count = opponents->others.count;
    const PackedPlayer *packed = opponents->seen.keys.items[joint].bytes;
    Player players[CARAVAN_MAX_PLAYERS] = {0};
    for (int i = 0; i < count; i++)
        players[i] = (Player){.fate = packed[i].playing ? CARAVAN_PLAYING : CARAVAN_FAILED,
                              .place = (int)packed[i].place,
                              .stock = {packed[i].water, packed[i].food},
                              .funds = packed[i].funds};
    players[count] = me;
    referee_give_steps(opponents->others.plans, day, players, count);
    if (buying)
        referee_buy(model, day, players, count + 1);
    else
        referee_act(model, day, model->weather.known[day - 1], players, count + 1);
    *crowd = 1 + __builtin_popcount(buying ? players[count].row.bought_with : players[count].row.acted_with);
    return opponents->others.must_be_avoided && *crowd > 1 ? NO_JOINT_STATE : number_of(opponents, players);
}

int opponents_act(Opponents *opponents, int joint, int day, int place, const Step *step, int *crowd) {
    *crowd = 1;
    if (!opponents->others.count) return joint;
    return play_with(opponents, joint, day, false, (Player){.place = place, .step = step_in_plan(step)},
                     crowd);
}

int opponents_buy(Opponents *opponents, int joint, int day, int place, bool buys, int *buyers) {
    *buyers = 1;
    if (!opponents->others.count) return joint;
    Player me = {.place = place, .step.place = place};
    if (buys)
        me.step.buy = model_shop(opponents->model, day, place)->sells[WATER] ? (Pair){1, 0} : (Pair){0, 1};
    return play_with(opponents, joint, day, true, me, buyers);
}
