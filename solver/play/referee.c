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
        players[i].step = plans[i]->steps[day];
        anyone = true;
    }
    return anyone;
}

static inline unsigned judge_step(const Model *model, int from, const Step *step) {
    static const unsigned of_obstacle[] = {[STEP_IS_HALTED] = 1U << IN_SANDSTORM,
                                           [ITEM_IS_USELESS] = 1U << NO_USE,
                                           [MINE_IS_CLOSED] = 1U << MINES_WHILE_CLOSED,
                                           [MINE_IS_WORKED_OUT] = 1U << WORKED_OUT,
                                           [PLAYER_IS_LOST] = 1U << ACTS_WHILE_LOST};
    unsigned faults = of_obstacle[step->obstacle];
    from = model_location(model, from);
    if (step->action == CARAVAN_MOVE)
        return faults | fault_if(graph_arc(&model->moves, from, step->location) < 0, NOT_ADJACENT);
    if (step->location != from) return fault_if(true, NOT_ADJACENT);
    return faults | fault_if(step->action == CARAVAN_MINE && !model_is_mine(model, from), NOT_A_MINE);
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

static inline void consume(const Model *model, const Step *step, Player *player) {
    CaravanRow *row = &player->row;
    Items items = player->items;
    Pair left = pair_sub(player->stock, step->use);
    row->used = step->use;
    unsigned faults = fault_if(left.water < 0, OUT_OF_WATER) | fault_if(left.food < 0, OUT_OF_FOOD);
    if (model->item_count) {
        faults |= fault_if(!step_change_items(step, &items), OUT_OF_ITEM);
        if (!faults) faults = fault_if(model_load(model, left) > model_room(model, items), YIELD_OVER_LOAD);
    }
    if (!survives(player, faults)) return;
    row->income = step->income;
    player->stock = left;
    player->items = items;
    player->funds += step->income;
    player->place = step->place;
}

/* Crowds are counted before anyone consumes, since a player who runs out today still counts. */
void referee_act(const Model *model, int day, CaravanSky sky, Player *players, int count) {
    Step steps[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < count; i++) {
        if (players[i].fate != CARAVAN_PLAYING) continue;
        steps[i] = model_planned_step(model, day, sky, players[i].place, &players[i].step);
        players[i].row = (CaravanRow){.sky = model_local_sky(model, day, sky, steps[i].place)};
        survives(&players[i], judge_step(model, players[i].place, &steps[i]));
    }
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            players[i].row.acted_with = crowd_of(players, count, i, act_together);
    for (int i = 0; i < count; i++) {
        if (players[i].fate != CARAVAN_PLAYING) continue;
        Step shared = step_in_crowd(steps[i], 1 + __builtin_popcount(players[i].row.acted_with));
        consume(model, &shared, &players[i]);
    }
}

static inline bool buys_anything(const Model *model, const CaravanStep *step) {
    return !pair_is_zero(step->buy) || !items_are_none(items_read(model, step->buy_items));
}

static unsigned judge_order(const Model *model, int day, const Player *player) {
    const Shop *shop = model_shop(model, day, player->place);
    if (model_lost_days(model, player->place)) return fault_if(true, BUYS_WHILE_LOST);
    if (!shop->is_open)
        return fault_if(true, model_is_village(model, player->place) ? BUYS_WHILE_CLOSED : NOT_A_VILLAGE);
    Pair buy = player->step.buy;
    Items items = items_read(model, player->step.buy_items);
    bool lacks_goods = (buy.water && !shop->sells[WATER]) || (buy.food && !shop->sells[FOOD]);
    bool lacks_items = day ? !items_are_none(items) : model_items_cost(model, (Items){0}, items) < 0;
    return fault_if(lacks_goods || lacks_items, NOT_SOLD);
}

/* An order that cannot be carried may be too large to price exactly, so that case uses floating point. */
static unsigned judge_purchase(const Model *model, const Player *player, Pair price, Items items) {
    Pair buy = player->step.buy;
    CaravanMoney left = player->funds - model_items_cost(model, (Items){0}, items);
    if (model_load(model, pair_add(player->stock, buy)) + model_items_load(model, items) <=
        model_room(model, player->items))
        return fault_if(pair_dot(price, buy) > left, OUT_OF_FUNDS);
    double cost = (double)price.water * (double)buy.water + (double)price.food * (double)buy.food;
    return fault_if(true, OVER_LOAD) | fault_if(cost > (double)left, OUT_OF_FUNDS);
}

static bool pay(const Model *model, int day, Player *player) {
    CaravanRow *row = &player->row;
    Pair price = shop_price(model_shop(model, day, player->place), 1 + __builtin_popcount(row->bought_with));
    Items items = items_read(model, player->step.buy_items);
    if (!survives(player, judge_purchase(model, player, price, items))) return false;
    row->spent = pair_dot(price, player->step.buy) + model_items_cost(model, (Items){0}, items);
    player->funds -= row->spent;
    player->stock = pair_add(player->stock, player->step.buy);
    for (int i = 0; i < model->item_count; i++)
        player->items.count[i] = (int16_t)(player->items.count[i] + items.count[i]);
    return true;
}

static void end_day(const Model *model, int day, Player *player) {
    CaravanRow *row = &player->row;
    if (buys_anything(model, &player->step) && !pay(model, day, player)) return;
    row->stock = player->stock;
    row->funds = player->funds;
    row->lost = model_lost_days(model, player->place);
    row->load = model_load(model, player->stock) + model_items_load(model, player->items);
    if (model->item_count) items_write(player->items, row->items);
    if (model_arrives(model, player->step.action, player->place)) player->fate = CARAVAN_ARRIVED;
}

void referee_buy(const Model *model, int day, Player *players, int count) {
    for (Player *player = players; player < players + count; player++) {
        if (player->fate != CARAVAN_PLAYING) continue;
        if (day == 0 && player->step.place != player->place)
            survives(player, fault_if(true, NOT_ADJACENT));
        else if (buys_anything(model, &player->step))
            survives(player, judge_order(model, day, player));
    }
    for (int i = 0; i < count && day; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            players[i].row.bought_with = crowd_of(players, count, i, buy_together);
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING) end_day(model, day, &players[i]);
}

void referee_play_alone(const Model *model, int day, CaravanSky sky, Player *player) {
    if (player->fate != CARAVAN_PLAYING) return;
    Step step = model_planned_step(model, day, sky, player->place, &player->step);
    if (survives(player, judge_step(model, player->place, &step))) consume(model, &step, player);
    if (player->fate != CARAVAN_PLAYING) return;
    if (buys_anything(model, &player->step))
        referee_buy(model, day, player, 1);
    else if (step.arrives)
        player->fate = CARAVAN_ARRIVED;
}

CaravanMoney referee_payoff(const Model *model, const Player *player) {
    if (player->fate != CARAVAN_ARRIVED) return model_failure(model, player->funds);
    return player->funds + model_refund(model, player->stock) + model_items_value(model, player->items);
}
