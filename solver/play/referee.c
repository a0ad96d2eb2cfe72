#include "play/referee.h"

static unsigned fault_if(bool broken, Fault fault) {
    return (unsigned)broken << fault;
}

/* Whether the player is still in the game after these faults. */
static bool survives(Player *player, unsigned faults) {
    player->faults = faults;
    if (faults) player->fate = CARAVAN_FAILED;
    return !faults;
}

Player referee_new_player(const Model *model) {
    return (Player){.place = model->start, .funds = model->funds};
}

bool referee_give_steps(const CaravanPlan *const *plans, int day, Player *players, int count) {
    bool anyone = false;
    for (int i = 0; i < count; i++) {
        if (players[i].fate == CARAVAN_PLAYING && day >= plans[i]->length) players[i].fate = CARAVAN_FAILED;
        if (players[i].fate != CARAVAN_PLAYING) continue;
        players[i].step = *plans[i]->steps[day];
        anyone = true;
    }
    return anyone;
}

static unsigned judge_action(const Model *model, int day, CaravanSky sky, int from, const CaravanStep *step) {
    if (step->action == CARAVAN_MOVE)
        return fault_if(graph_arc(&model->moves, from, step->place) < 0, NOT_ADJACENT) |
               fault_if(model_step(model, day, sky, step->action, step->place).is_halted, IN_SANDSTORM);
    if (step->place != from) return fault_if(true, NOT_ADJACENT);
    return fault_if(step->action == CARAVAN_MINE && !model_is_mine(model, from), NOT_A_MINE);
}

static bool act_together(const Player *a, const Player *b) {
    return b->fate == CARAVAN_PLAYING && steps_crowd(a->place, &a->step, b->place, &b->step);
}

static bool buy_together(const Player *a, const Player *b) {
    return b->fate == CARAVAN_PLAYING && a->place == b->place && !pair_is_zero(a->step.buy) &&
           !pair_is_zero(b->step.buy);
}

static unsigned crowd_of(const Player *players, int count, int me,
                         bool together(const Player *, const Player *)) {
    unsigned others = 0;
    for (int i = 0; i < count; i++)
        if (i != me && together(&players[me], &players[i])) others |= 1U << i;
    return others;
}

static void consume(const Model *model, int day, Player *player) {
    CaravanRow *row = &player->row;
    int crowd = 1 + __builtin_popcount(row->acted_with);
    Step step =
        step_in_crowd(model_step(model, day, row->sky, player->step.action, player->step.place), crowd);
    row->used = step.use;
    if (!survives(player, fault_if(row->used.water > player->stock.water, OUT_OF_WATER) |
                              fault_if(row->used.food > player->stock.food, OUT_OF_FOOD)))
        return;
    row->income = step.income;
    player->stock = pair_sub(player->stock, row->used);
    player->funds += row->income;
    player->place = player->step.place;
}

/* Crowds are counted before anyone consumes, since a player who runs out today still counts. */
void referee_act(const Model *model, int day, CaravanSky sky, Player *players, int count) {
    for (Player *player = players; player < players + count; player++)
        if (player->fate == CARAVAN_PLAYING) {
            player->row.acted_with = player->row.bought_with = 0;
            survives(player, judge_action(model, day, sky, player->place, &player->step));
        }
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            players[i].row =
                (CaravanRow){.sky = sky, .acted_with = crowd_of(players, count, i, act_together)};
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING) consume(model, day, &players[i]);
}

/* An order that cannot be carried may be too large to price exactly, so that case uses floating point. */
static unsigned judge_purchase(const Model *model, const Player *player, Pair price) {
    Pair buy = player->step.buy;
    if (model_load(model, pair_add(player->stock, buy)) <= model->load_limit)
        return fault_if(pair_dot(price, buy) > player->funds, OUT_OF_FUNDS);
    double cost = (double)price.water * (double)buy.water + (double)price.food * (double)buy.food;
    return fault_if(true, OVER_LOAD) | fault_if(cost > (double)player->funds, OUT_OF_FUNDS);
}

static void purchase(const Model *model, int day, Player *player) {
    CaravanRow *row = &player->row;
    if (!pair_is_zero(player->step.buy)) {
        Pair price =
            shop_price(model_shop(model, day, player->place), 1 + __builtin_popcount(row->bought_with));
        if (!survives(player, judge_purchase(model, player, price))) return;
        row->spent = pair_dot(price, player->step.buy);
        player->funds -= row->spent;
        player->stock = pair_add(player->stock, player->step.buy);
    }
    row->stock = player->stock;
    row->funds = player->funds;
    row->load = model_load(model, player->stock);
    if (model_arrives(model, player->step.action, player->place)) player->fate = CARAVAN_ARRIVED;
}

void referee_buy(const Model *model, int day, Player *players, int count) {
    for (Player *player = players; player < players + count; player++) {
        if (player->fate != CARAVAN_PLAYING) continue;
        if (day == 0)
            survives(player, fault_if(player->step.place != player->place, NOT_ADJACENT));
        else if (!pair_is_zero(player->step.buy))
            survives(player, fault_if(!model_has_shop(model, player->place), NOT_A_VILLAGE));
    }
    for (int i = 0; i < count && day; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            players[i].row.bought_with = crowd_of(players, count, i, buy_together);
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING) purchase(model, day, &players[i]);
}

CaravanMoney referee_payoff(const Model *model, const Player *player) {
    if (player->fate != CARAVAN_ARRIVED) return model_failure(model, player->funds);
    return player->funds + model_refund(model, player->stock);
}
