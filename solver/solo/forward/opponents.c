/* State: the distinct worlds met so far, each numbered.
 * Cost: half a day of the referee, and a lookup, for each step.
 * Why it is right: the referee itself plays the others, and their fixed plans depend on nothing else. */
#include "solo/forward/opponents.h"

/* It has no padding, and is all zeros once the player is out of the game, so that equal worlds merge. */
typedef struct {
    int64_t playing, place, water, food, funds;
} Seat;

static int number_of(Opponents *worlds, const Player *players) {
    Seat seats[CARAVAN_MAX_PLAYERS] = {0};
    for (int i = 0; i < worlds->from->other_count; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            seats[i] = (Seat){true, players[i].place, players[i].stock.water, players[i].stock.food,
                              players[i].funds};
    return index_add(worlds->budget, &worlds->seen, seats,
                     (size_t)max_int(worlds->from->other_count, 1) * sizeof *seats);
}

static void play_half(const Opponents *worlds, int day, bool buying, Player *players, int count) {
    const Model *model = worlds->from->upper_bound->model;
    referee_give_steps(worlds->from->others, day, players, count - 1);
    if (buying)
        referee_buy(model, day, players, count);
    else
        referee_act(model, day, model->weather.known[day - 1], players, count);
}

Opponents opponents_start(CaravanBudget *budget, const ForwardStart *from) {
    Opponents worlds = {budget, from};
    Player players[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < from->other_count; i++) players[i] = referee_new_player(from->upper_bound->model);
    number_of(&worlds, players);
    return worlds;
}

/* The player stands in the last seat. Whether they survive is not asked here. */
static int play_with(Opponents *worlds, int world, int day, bool buying, Player me, int *crowd) {
    int count = worlds->from->other_count;
    const Seat *seats = worlds->seen.keys.items[world].bytes;
    Player players[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < count; i++)
        players[i] = (Player){seats[i].playing ? CARAVAN_PLAYING : CARAVAN_FAILED,
                              (int)seats[i].place,
                              {seats[i].water, seats[i].food},
                              seats[i].funds};
    players[count] = me;
    play_half(worlds, day, buying, players, count + 1);
    *crowd = 1 + __builtin_popcount(buying ? players[count].row.bought_with : players[count].row.acted_with);
    return worlds->from->avoids_crowds && *crowd > 1 ? NO_WORLD : number_of(worlds, players);
}

int opponents_act(Opponents *worlds, int world, int day, int place, CaravanStep step, int *crowd) {
    return play_with(worlds, world, day, false, (Player){.place = place, .step = step}, crowd);
}

int opponents_buy(Opponents *worlds, int world, int day, int place, bool buys, int *buyers) {
    return play_with(worlds, world, day, true,
                     (Player){.place = place, .step = {.place = place, .buy = {buys, 0}}}, buyers);
}
