#include "support/brute.h"

#include "base/index.h"
#include "base/numbers.h"
#include "model/model.h"
#include "support/check.h"
#include "support/levels.h"

#include <caravan/own_rules.h>

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    Index seen;
    LIST(double) values;
} Brute;

bool is_worst_case(const CaravanLevel *level) {
    return level->weather->form == CARAVAN_WEATHER_WORST;
}

static double brute_value(Brute *brute, Situation now);

static double brute_action(Brute *brute, Situation now, int64_t factor, int64_t to, CaravanMoney income) {
    const CaravanLevel *level = brute->level;
    CaravanPair rest = level->rules->consumption[now.sky];
    Situation next = {now.day + 1,
                      to,
                      now.water - factor * rest.water,
                      now.food - factor * rest.food,
                      now.funds + income,
                      level->weather->chain ? now.sky : 0,
                      now.storms + (is_worst_case(level) && now.sky == CARAVAN_SANDSTORM),
                      -1,
                      level->village[to]};
    return next.water < 0 || next.food < 0 ? -INFINITY : brute_value(brute, next);
}

static double brute_failure(const Brute *brute, Situation now) {
    const CaravanLevel *level = brute->level;
    if (is_worst_case(level)) return -INFINITY;
    bool forfeits = level->own && level->own->failure_forfeits;
    return caravan_coins((forfeits ? 0 : now.funds) - level->rules->failure_penalty);
}

static double brute_act(Brute *brute, Situation now) {
    const CaravanLevel *level = brute->level;
    CaravanRegion here = caravan_map_region(level->map, (int)now.region);
    double best = fmax(brute_failure(brute, now), brute_action(brute, now, 1, now.region, 0));
    if (level->mine[now.region])
        best = fmax(
            best, brute_action(brute, now, level->rules->mine_factor, now.region, level->rules->mine_income));
    for (int i = here.neighbour_count - 1; i >= 0 && now.sky != CARAVAN_SANDSTORM; i--)
        best = fmax(best, brute_action(brute, now, level->rules->walk_factor, here.neighbours[i], 0));
    return best;
}

static double brute_weather(Brute *brute, Situation now) {
    const CaravanWeather *weather = brute->level->weather;
    double total = is_worst_case(brute->level) ? INFINITY : 0;
    now.may_buy &= now.day && !brute->level->rules->evening_purchase;
    for (now.sky = 0; now.sky < CARAVAN_SKIES; now.sky++) {
        double odds = now.day < weather->known_days ? weather->known[now.day] == now.sky
                      : weather->chain && now.day   ? weather->transitions[now.yesterday][now.sky]
                                                    : weather->odds[now.sky];
        if (!is_worst_case(brute->level))
            total += odds > 0 ? odds * brute_value(brute, now) : 0;
        else if (weather->possible[now.sky] &&
                 (now.sky != CARAVAN_SANDSTORM || now.storms < weather->max_sandstorms))
            total = fmin(total, brute_value(brute, now));
    }
    return total;
}

static double brute_buy_a_box(Brute *brute, Situation now, int good) {
    const CaravanRules *rules = brute->level->rules;
    ++*(good ? &now.food : &now.water);
    now.funds -= pair_get(rules->price, good) * (now.day ? rules->village_percent : 100) / 100;
    bool fits = now.water * rules->weight.water + now.food * rules->weight.food <= rules->load_limit;
    return now.may_buy && fits && now.funds >= 0 ? brute_value(brute, now) : -INFINITY;
}

static double brute_value(Brute *brute, Situation now) {
    const CaravanRules *rules = brute->level->rules;
    if (now.region == brute->level->end)
        return caravan_coins(now.funds + (now.water * rules->price.water + now.food * rules->price.food) *
                                             rules->refund_percent / 100);
    if (now.day == rules->deadline) return brute_failure(brute, now);
    int at = index_add(brute->budget, &brute->seen, &now, sizeof now);
    if (at < brute->values.count) return brute->values.items[at];
    PUSH(brute->budget, brute->values) = 0;
    double best = now.sky < 0 ? brute_weather(brute, now) : brute_act(brute, now);
    for (int good = 0; good < GOODS; good++) best = fmax(best, brute_buy_a_box(brute, now, good));
    return brute->values.items[at] = best;
}

CaravanLevel *tiny_level(CaravanBudget *budget, int seed) {
    Dice dice = {seed};
    CaravanLevel *level = small_level(budget, &dice, 6, 6, 12);
    hide_weather(&dice, level);
    if (seed % 2) {
        /* Work that pays, and too little money to stock up for it. */
        level->rules->initial_funds = roll(&dice, 0, 30) * CARAVAN_COIN;
        level->rules->mine_income = roll(&dice, 10, 60) * CARAVAN_COIN;
        level->village[level->start] = level->mine[level->end - 1] = true;
    }
    CaravanOwnRules *own;
    assert_int_equal(caravan_level_own_rules(budget, level, &own), CARAVAN_OK);
    own->failure_forfeits = seed % 5 == 0;
    if (own->failure_forfeits) {
        /* Forfeits need a layer for every sum, and hundredths of a large one would take seconds. */
        CaravanRules *rules = level->rules;
        rules->price = pair_times(pair_over(rules->price, CARAVAN_COIN), CARAVAN_COIN);
        rules->village_percent = rules->village_percent / 100 * 100;
        rules->initial_funds = rules->initial_funds / CARAVAN_COIN % 100 * CARAVAN_COIN;
        rules->mine_income = rules->mine_income / CARAVAN_COIN % 100 * CARAVAN_COIN;
    }
    return level;
}

double brute_resume(CaravanBudget *budget, const CaravanLevel *level, Situation now) {
    return brute_value(&(Brute){.budget = budget, .level = level}, now);
}

double brute_optimum(CaravanBudget *budget, const CaravanLevel *level) {
    Situation first = {
        .region = level->start, .funds = level->rules->initial_funds, .sky = -1, .may_buy = true};
    return brute_resume(budget, level, first);
}

CaravanSolution *solved(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies) {
    CaravanSolution *forecast;
    if (!skies) assert_int_equal(caravan_draw_weather(budget, level, 0, &skies), CARAVAN_OK);
    if (caravan_solve_with(budget, level, &(CaravanOptions){.skies = skies}, &forecast))
        give_up("%s", caravan_budget_problem(budget)->message);
    return forecast;
}
