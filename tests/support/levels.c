#include "support/levels.h"

#include "read/level.h"
#include "wire/parse.h"

#include <stdio.h>
#include <stdlib.h>

#define HUNDREDTH (CARAVAN_COIN / 100)

int roll(Dice *dice, int least, int most) {
    uint64_t bits = dice->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 31) * UINT64_C(0xd6e8feb86659fd93);
    bits = (bits ^ bits >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return least + (int)((bits >> 33) % (uint64_t)(most - least + 1));
}

static void require(CaravanError error) {
    if (error) abort();
}

static CaravanMap *random_map(CaravanBudget *budget, Dice *dice, int regions) {
    CaravanMap *map;
    require(caravan_map_new(budget, &map));
    for (int i = 0, region; i < regions; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i + 1);
        require(caravan_map_add_region(map, name, &region));
        if (i && roll(dice, 0, 40))
            require(caravan_map_add_border(map, i, roll(dice, i > 3 ? i - 3 : 0, i - 1), 1));
        if (i && !roll(dice, 0, 2))
            require(caravan_map_add_border(map, i, roll(dice, i > 4 ? i - 4 : 0, i - 1), 1));
    }
    require(caravan_map_finish(map));
    return map;
}

static void random_weather(CaravanBudget *budget, Dice *dice, CaravanLevel *level, int days) {
    CaravanSky *skies = caravan_budget_alloc(budget, (size_t)days * sizeof *skies);
    int storms = roll(dice, 0, 25);
    for (int day = 0; day < days; day++)
        skies[day] = roll(dice, 0, 99) < storms ? CARAVAN_SANDSTORM : (CaravanSky)roll(dice, 0, 1);
    level->weather->known = skies;
    level->rules->deadline = level->weather->known_days = days;
}

static CaravanMoney random_price(Dice *dice) {
    int kind = roll(dice, 0, 9);
    return kind == 0 ? 0 : kind < 3 ? roll(dice, 1, 999) * HUNDREDTH : roll(dice, 1, 9) * CARAVAN_COIN;
}

static void random_rules(Dice *dice, CaravanRules *rules, int most_load) {
    static const int markups[] = {100, 101, 150, 200, 200, 200, 237, 500};
    rules->load_limit = roll(dice, most_load / 4, most_load);
    rules->weight.water = roll(dice, 1, 3);
    rules->weight.food = roll(dice, 1, 3);
    rules->price.water = random_price(dice);
    rules->price.food = random_price(dice);
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
        rules->consumption[sky].water = roll(dice, 0, most_load > 40 ? 3 : 1);
        rules->consumption[sky].food = roll(dice, 0, most_load > 40 ? 3 : 1);
    }
    rules->walk_factor = roll(dice, 1, 2);
    rules->mine_factor = roll(dice, 1, 3);
    rules->village_percent = markups[roll(dice, 0, 7)];
    rules->refund_percent = roll(dice, 0, 4) * INT64_C(25);
    rules->initial_funds = (roll(dice, 0, 2) ? roll(dice, 0, 3 * most_load) : 5000) * CARAVAN_COIN;
    rules->mine_income =
        roll(dice, 0, 4) ? roll(dice, 0, 200) * CARAVAN_COIN : roll(dice, 0, 20000) * HUNDREDTH;
}

CaravanLevel *small_level(CaravanBudget *budget, Dice *dice, int most_regions, int most_days, int most_load) {
    int regions = roll(dice, 2, most_regions);
    CaravanLevel *level;
    require(caravan_level_new(budget, random_map(budget, dice, regions), &level));
    level->start = roll(dice, 0, 9) ? 0 : roll(dice, 0, regions - 1);
    level->end = regions - 1;
    for (int region = 0; region < regions; region++) {
        level->mine[region] = !roll(dice, 0, 2);
        level->village[region] = !roll(dice, 0, 2);
    }
    random_rules(dice, level->rules, most_load);
    random_weather(budget, dice, level, roll(dice, most_days / 2, most_days));
    return level;
}

CaravanLevel *grid_level(CaravanBudget *budget, Dice *dice, int side, int sites, int days) {
    CaravanMap *map;
    CaravanLevel *level;
    require(caravan_map_new(budget, &map));
    require(caravan_map_add_grid(map, CARAVAN_GRID_HEX, side, side, NULL));
    require(caravan_map_finish(map));
    require(caravan_level_new(budget, map, &level));
    level->start = 0;
    level->end = side * side - 1;
    for (int i = 0; i < sites; i++)
        (i % 2 ? level->mine : level->village)[roll(dice, 1, level->end - 1)] = true;
    random_weather(budget, dice, level, days);
    return level;
}

bool one_in(Dice *dice, int count) {
    return roll(dice, 1, count) == 1;
}

static void twist_goods(Dice *dice, CaravanRules *rules) {
    if (one_in(dice, 3)) {
        rules->price.water = random_price(dice);
        rules->price.food = 2 * random_price(dice);
    }
    if (one_in(dice, 4)) {
        rules->weight.water = roll(dice, 1, 5);
        rules->weight.food = roll(dice, 1, 5);
    }
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
        if (one_in(dice, 4)) rules->consumption[sky].water = roll(dice, 0, 12);
        if (one_in(dice, 4)) rules->consumption[sky].food = roll(dice, 0, 12);
    }
    if (one_in(dice, 20))
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) rules->consumption[sky].water = 0;
}

CaravanLevel *hard_level(CaravanBudget *budget, Dice *dice) {
    int side = one_in(dice, 4) ? roll(dice, 12, 25) : roll(dice, 4, 10), sites = roll(dice, 2, 2 * side);
    int days = one_in(dice, 6) ? roll(dice, 100, 300) : 2 * side + roll(dice, 5, 40);
    CaravanLevel *level = grid_level(budget, dice, side, sites, days);
    CaravanRules *rules = level->rules;
    twist_goods(dice, rules);
    if (one_in(dice, 2)) rules->load_limit = roll(dice, 400, 5000);
    if (one_in(dice, 3)) rules->mine_income = roll(dice, 100, 2000) * CARAVAN_COIN;
    if (one_in(dice, 3)) rules->village_percent = one_in(dice, 4) ? 100 : roll(dice, 101, 400);
    if (one_in(dice, 5)) rules->walk_factor = roll(dice, 1, 3);
    if (one_in(dice, 5)) rules->mine_factor = roll(dice, 1, 4);
    rules->initial_funds = (one_in(dice, 2) ? roll(dice, 500, 4000) : roll(dice, 4000, 40000)) * CARAVAN_COIN;
    return level;
}

static void read_level(Call *call, void *level) {
    call->warnings = json_array();
    call->root = parse_object(call, call->request->body, call->request->size);
    *(CaravanLevel **)level = read_game(read_request(call, NAMES(LEVEL_KEYS))).level;
}

CaravanLevel *level_from_json(CaravanBudget *budget, const char *request) {
    CaravanLevel *level;
    Call call = {.request = &(ApiRequest){.body = request, .size = strlen(request)}, .budget = budget};
    if (!call_try(&call, read_level, &level)) abort();
    return level;
}

CaravanLevel *regression_level(CaravanBudget *budget, const char *id) {
    FILE *file = fopen("tests/cases/regressions.jsonl", "r");
    if (!file) abort();
    CaravanLevel *level = NULL;
    while (!level) {
        json_t *entry = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
        if (!entry) abort();
        if (!strcmp(json_string_value(json_object_get(entry, "id")), id)) {
            char *request = json_dumps(json_object_get(entry, "level"), JSON_REAL_PRECISION(15));
            level = level_from_json(budget, request);
            free(request);
        }
        json_decref(entry);
    }
    fclose(file);
    return level;
}

static void random_odds(Dice *dice, double *odds) {
    int storms = roll(dice, 0, 2), sunny = roll(dice, 0, 10 - storms);
    odds[CARAVAN_SUNNY] = sunny / 10.0;
    odds[CARAVAN_HOT] = (10 - storms - sunny) / 10.0;
    odds[CARAVAN_SANDSTORM] = storms / 10.0;
}

void hide_weather(Dice *dice, CaravanLevel *level) {
    CaravanWeather *weather = level->weather;
    weather->form = one_in(dice, 4) ? CARAVAN_WEATHER_WORST : CARAVAN_WEATHER_CHANCE;
    weather->known_days =
        weather->form == CARAVAN_WEATHER_CHANCE && one_in(dice, 3) ? roll(dice, 0, weather->known_days) : 0;
    weather->chain = one_in(dice, 3);
    weather->max_sandstorms = roll(dice, 0, 2);
    random_odds(dice, weather->odds);
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
        random_odds(dice, weather->transitions[sky]);
        weather->possible[sky] = sky == CARAVAN_HOT || !one_in(dice, 4);
    }
    level->rules->evening_purchase = one_in(dice, 2);
    if (one_in(dice, 2)) level->rules->failure_penalty = roll(dice, 0, 500) * CARAVAN_COIN;
}

CaravanPlan *idle_plan(CaravanBudget *budget, int length) {
    CaravanPlan *plan = caravan_budget_alloc(budget, sizeof *plan);
    *plan = (CaravanPlan){length, caravan_budget_alloc(budget, (size_t)length * sizeof *plan->steps)};
    for (int day = 0; day < length; day++)
        plan->steps[day] = (CaravanStep){.action = day ? CARAVAN_STAY : CARAVAN_START};
    return plan;
}
