#include "core/referee.h"

static unsigned fault_if(bool broken, Fault fault) {
    return (unsigned)broken << fault;
}

/* Whether the player is still in the game after these faults. */
static bool survives(Player *player, unsigned faults) {
    player->faults = faults;
    if (faults) player->fate = CARAVAN_FAILED;
    return !faults;
}

Player referee_seat(const CaravanLevel *level) {
    return (Player){.place = level->start, .funds = level->rules->initial_funds};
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

static unsigned judge_action(const CaravanLevel *level, CaravanSky sky, int from, const CaravanStep *step) {
    if (step->action == CARAVAN_MOVE)
        return fault_if(graph_arc(level_steps(level), from, step->place) < 0, NOT_ADJACENT) |
               fault_if(!rules_allow_move(sky), IN_SANDSTORM);
    if (step->place != from) return fault_if(true, NOT_ADJACENT);
    return fault_if(step->action == CARAVAN_MINE && !level_is_mine(level, from), NOT_A_MINE);
}

static bool act_together(const Player *a, const Player *b) {
    return b->fate == CARAVAN_PLAYING && rules_crowd(a->place, &a->step, b->place, &b->step);
}

static bool buy_together(const Player *a, const Player *b) {
    return b->fate == CARAVAN_PLAYING && a->place == b->place && !pair_is_zero(a->step.buy) &&
           !pair_is_zero(b->step.buy);
}

static unsigned company(const Player *players, int count, int me,
                        bool together(const Player *, const Player *)) {
    unsigned others = 0;
    for (int i = 0; i < count; i++)
        if (i != me && together(&players[me], &players[i])) others |= 1U << i;
    return others;
}

static void consume(const CaravanRules *rules, Player *player) {
    CaravanRow *row = &player->row;
    int crowd = 1 + __builtin_popcount(row->acted_with);
    row->used = rules_use(rules, row->sky, player->step.action, crowd);
    if (!survives(player, fault_if(row->used.water > player->stock.water, OUT_OF_WATER) |
                              fault_if(row->used.food > player->stock.food, OUT_OF_FOOD)))
        return;
    row->income = rules_income(rules, player->step.action, crowd);
    player->stock = pair_sub(player->stock, row->used);
    player->funds += row->income;
    player->place = player->step.place;
}

/* Crowds are counted before anyone consumes, since a player who runs out today still counts. */
void referee_act(const CaravanLevel *level, CaravanSky sky, Player *players, int count) {
    for (Player *player = players; player < players + count; player++)
        if (player->fate == CARAVAN_PLAYING) {
            player->row.acted_with = player->row.bought_with = 0;
            survives(player, judge_action(level, sky, player->place, &player->step));
        }
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            players[i].row = (CaravanRow){.sky = sky, .acted_with = company(players, count, i, act_together)};
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING) consume(level->rules, &players[i]);
}

/* An order that cannot be carried may be too large to price exactly, so that case uses floating point. */
static unsigned judge_purchase(const CaravanRules *rules, const Player *player, Pair price) {
    Pair buy = player->step.buy;
    if (rules_load(rules, pair_add(player->stock, buy)) <= rules->load_limit)
        return fault_if(pair_dot(price, buy) > player->funds, OUT_OF_FUNDS);
    double cost = (double)price.water * (double)buy.water + (double)price.food * (double)buy.food;
    return fault_if(true, OVER_LOAD) | fault_if(cost > (double)player->funds, OUT_OF_FUNDS);
}

static void purchase(const CaravanLevel *level, int day, Player *player) {
    const CaravanRules *rules = level->rules;
    CaravanRow *row = &player->row;
    if (!pair_is_zero(player->step.buy)) {
        Pair price = rules_price(rules, day, 1 + __builtin_popcount(row->bought_with));
        if (!survives(player, judge_purchase(rules, player, price))) return;
        row->spent = pair_dot(price, player->step.buy);
        player->funds -= row->spent;
        player->stock = pair_add(player->stock, player->step.buy);
    }
    row->stock = player->stock;
    row->funds = player->funds;
    row->load = rules_load(rules, player->stock);
    if (player->place == level->end) player->fate = CARAVAN_ARRIVED;
}

void referee_buy(const CaravanLevel *level, int day, Player *players, int count) {
    for (Player *player = players; player < players + count; player++) {
        if (player->fate != CARAVAN_PLAYING) continue;
        if (day == 0)
            survives(player, fault_if(player->step.place != player->place, NOT_ADJACENT));
        else if (!pair_is_zero(player->step.buy))
            survives(player, fault_if(!level_is_village(level, player->place), NOT_A_VILLAGE));
    }
    for (int i = 0; i < count && day; i++)
        if (players[i].fate == CARAVAN_PLAYING)
            players[i].row.bought_with = company(players, count, i, buy_together);
    for (int i = 0; i < count; i++)
        if (players[i].fate == CARAVAN_PLAYING) purchase(level, day, &players[i]);
}

CaravanMoney referee_payoff(const CaravanLevel *level, const Player *player) {
    if (player->fate != CARAVAN_ARRIVED) return player->funds - level->rules->failure_penalty;
    return player->funds + rules_refund(level->rules, player->stock);
}
