#include "combinations/replay.h"

static int region_at(const Trial *trial, const json_t *row, const char *pointer) {
    return caravan_map_find(trial->level->map, text_of("%.0f", figure(row, pointer)));
}

static int64_t count_of(const json_t *row, const char *list, const char *name) {
    return json_integer_value(json_object_get(json_object_get(row, list), name));
}

CaravanStep step_of(Trial *trial, const json_t *row) {
    const CaravanOwnRules *own = trial->level->own;
    CaravanStep step = {.place = region_at(trial, row, "/region"),
                        .buy = {count_of(row, "buy", "water"), count_of(row, "buy", "food")}};
    while (step.action < CARAVAN_START && !says(row, "/action", NAMES(ACTION_NAMES)[step.action]))
        step.action++;
    if (json_object_get(row, "toward"))
        step.place = caravan_map_place(trial->level->map, step.place, region_at(trial, row, "/toward"),
                                       (int)figure(row, "/progress"));
    for (int i = 0; i < own->item_count; i++) {
        step.buy_items[i] = (int32_t)count_of(row, "buy", own->items[i]->name);
        if (says(row, "/use", own->items[i]->name)) step.use = i + 1;
    }
    return step;
}

const CaravanPlan *plan_of(Trial *trial, const json_t *rows) {
    REQUIRE(trial, json_array_size(rows) > 0);
    CaravanPlan *plan = idle_plan(trial->budget, (int)json_array_size(rows));
    for (int day = 0; day < plan->length; day++) plan->steps[day] = step_of(trial, json_array_get(rows, day));
    return plan;
}

const CaravanSky *skies_of(Trial *trial, const json_t *reply) {
    if (trial->is_known) return trial->level->weather->known;
    const json_t *days = json_object_get(reply, "weather");
    CaravanSky *skies = keep(calloc(json_array_size(days) + 1, sizeof *skies), free);
    for (size_t day = 0; day < json_array_size(days); day++)
        while (!says(json_array_get(days, day), "", trial->level->sky_names[skies[day]])) skies[day]++;
    return skies;
}

static void check_row(Trial *trial, const json_t *row, int day, const Traveller *traveller) {
    const CaravanOwnRules *own = trial->level->own;
    REQUIRE(trial, (traveller->fate == CARAVAN_FAILED) == !row);
    if (!row) return;
    REQUIRE(trial, is_near(figure(row, "/funds"), caravan_coins(traveller->walker.funds)));
    REQUIRE(trial, !day || says(row, "/weather", trial->level->sky_names[traveller->taken.sky]));
    REQUIRE(trial, json_integer_value(json_object_get(row, "lost")) == traveller->walker.lost);
    for (int thing = 0; thing < FIRST_ITEM + own->item_count; thing++) {
        const char *good = thing ? "food" : "water",
                   *name = thing < FIRST_ITEM ? good : own->items[thing - FIRST_ITEM]->name;
        REQUIRE(trial, count_of(row, "stock", name) == traveller->walker.stock[thing]);
        REQUIRE(trial, count_of(row, "used", name) == traveller->taken.used[thing]);
    }
}

static void check_outcome(Trial *trial, const json_t *shown, const Traveller *traveller) {
    bool has_arrived = traveller->fate == CARAVAN_ARRIVED;
    REQUIRE(trial, json_is_true(json_object_get(shown, "arrived")) == has_arrived);
    REQUIRE(trial,
            !has_arrived || is_near(figure(shown, "/final_funds"), rulebook_payoff(&trial->book, traveller)));
    REQUIRE(trial, !has_arrived || figure(shown, "/arrival_day") == (double)traveller->walker.day);
}

void replay(Trial *trial, const CaravanSky *skies, const CaravanPlan *const *plans, Traveller *travellers,
            const json_t *const *shown) {
    int players = (int)trial->level->players, first_day = (int)travellers->walker.day;
    for (int taken = 0; first_day + taken <= trial->level->rules->deadline; taken++) {
        const CaravanStep *steps[CARAVAN_MAX_PLAYERS];
        for (int i = 0; i < players; i++)
            steps[i] = travellers[i].fate == CARAVAN_PLAYING && taken < plans[i]->length
                           ? &plans[i]->steps[taken]
                           : NULL;
        rulebook_play_day(&trial->book, taken, taken ? skies[first_day + taken - 1] : 0, steps, travellers,
                          players);
        for (int i = 0; shown && i < players; i++)
            if (steps[i])
                check_row(trial, json_array_get(json_object_get(shown[i], "ledger"), taken), taken,
                          &travellers[i]);
    }
    for (int i = 0; shown && i < players; i++) check_outcome(trial, shown[i], &travellers[i]);
    trial->counts[REPLAYED_PLANS] += players;
}

void replay_game(Trial *trial, const CaravanSky *skies, const CaravanPlan *const *plans,
                 Traveller *travellers, const json_t *const *shown) {
    for (int i = 0; i < trial->level->players; i++) travellers[i] = rulebook_traveller(&trial->book);
    replay(trial, skies, plans, travellers, shown);
}

void check_legal(Trial *trial, const CaravanPlan *plan, const Traveller *traveller) {
    Traveller buyer = rulebook_traveller(&trial->book);
    rulebook_play_day(&trial->book, 0, 0, (const CaravanStep *[]){plan->steps}, &buyer, 1);
    REQUIRE(trial, !traveller->cheated && buyer.fate != CARAVAN_FAILED);
}

/* What the legs mine and use is what the stock of each item changes by. */
static void check_legs(Trial *trial, const json_t *play, const Traveller *traveller) {
    const json_t *legs = pointer_get(play, "/strategy/legs");
    for (int i = 0; i < trial->level->own->item_count; i++) {
        const char *name = trial->level->own->items[i]->name;
        int64_t held = 0;
        for (size_t at = 0; at < json_array_size(legs); at++) {
            const json_t *leg = json_array_get(legs, at);
            held += count_of(leg, "buy", name) + count_of(leg, "mined", name) - count_of(leg, "used", name);
        }
        REQUIRE(trial, held == traveller->walker.stock[FIRST_ITEM + i]);
    }
}

const double *check_games(Trial *trial, const json_t *reply) {
    int players = (int)trial->level->players;
    const json_t *shown[CARAVAN_MAX_PLAYERS] = {0}, *list = json_object_get(reply, "players");
    const CaravanPlan *plans[CARAVAN_MAX_PLAYERS] = {0};
    const char *texts = "";
    for (int i = 0; i < players; i++) {
        shown[i] = list ? json_array_get(list, i) : reply;
        plans[i] = plan_of(trial, pointer_get(shown[i], "/strategy/plan"));
        texts = text_of("%s%s%s", texts, i ? "," : "", part(shown[i], "/strategy/plan"));
    }
    Traveller travellers[CARAVAN_MAX_PLAYERS] = {0};
    replay_game(trial, skies_of(trial, reply), plans, travellers, shown);
    double *payoffs = keep(calloc(CARAVAN_MAX_PLAYERS, sizeof *payoffs), free);
    for (int i = 0; i < players; i++) {
        check_legal(trial, plans[i], &travellers[i]);
        check_legs(trial, shown[i], &travellers[i]);
        payoffs[i] = rulebook_payoff(&trial->book, &travellers[i]);
    }
    const json_t *verdict =
        post(trial, "simulate", "'plans': [%s], 'options': {'weather': %s}", texts, part(reply, "/weather"));
    for (int i = 0; i < players; i++) {
        const json_t *own = json_array_get(json_object_get(verdict, "players"), i);
        REQUIRE(trial, are_same(own, "/ledger", shown[i], "/ledger") &&
                           is_near(figure(own, "/objective"), payoffs[i]));
    }
    return payoffs;
}
