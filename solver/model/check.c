/* Every range and limit that a level must keep, so that the solvers need not ask again. */
#include "model/check.h"

#include "base/numbers.h"
#include "map/map.h"

#include <caravan/own_rules.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* In coins. Twice this still fits CaravanMoney, so any two totals can be added. */
#define LARGEST_TOTAL 1e13
#define ODDS_TOLERANCE 1e-9

/* `unit` is what 1 means to the user: 100 for a factor that is kept as a percentage. */
typedef struct {
    int64_t least, most, unit;
} Range;

static const Range money = {0, CARAVAN_MAX_COINS *CARAVAN_COIN, CARAVAN_COIN};
static const Range action_factor = {1, CARAVAN_MAX_FACTOR, 1};

static void check_range(CaravanBudget *budget, const char *field, int64_t value, Range range) {
    const char *name = strrchr(field, '/') + 1;
    double unit = (double)range.unit;
    if (value < range.least || value > range.most)
        budget_fail(budget, value < range.least ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT, field,
                    "%s is %.15g. Give a value from %.15g to %.15g.", name, (double)value / unit,
                    (double)range.least / unit, (double)range.most / unit);
    if (range.unit == CARAVAN_COIN && value % (CARAVAN_COIN / 100))
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "Give %s in whole hundredths of a coin.", name);
}

#define CHECK_GOODS(budget, path, pair, ...)                                                                 \
    (check_range(budget, "/rules/resources/water/" path, (pair).water, __VA_ARGS__),                         \
     check_range(budget, "/rules/resources/food/" path, (pair).food, __VA_ARGS__))

static void check_resources(CaravanBudget *budget, const CaravanRules *rules) {
    const Range boxes = {0, CARAVAN_MAX_LOAD, 1};
    CHECK_GOODS(budget, "weight", rules->weight, (Range){1, CARAVAN_MAX_LOAD, 1});
    CHECK_GOODS(budget, "price", rules->price, money);
    CHECK_GOODS(budget, "consumption/sunny", rules->consumption[CARAVAN_SUNNY], boxes);
    CHECK_GOODS(budget, "consumption/hot", rules->consumption[CARAVAN_HOT], boxes);
    CHECK_GOODS(budget, "consumption/sandstorm", rules->consumption[CARAVAN_SANDSTORM], boxes);
}

static void check_rules(CaravanBudget *budget, const CaravanRules *rules) {
    const Range markup = {100, INT64_C(100) * CARAVAN_MAX_FACTOR, 100};
    check_range(budget, "/rules/deadline", rules->deadline, (Range){0, CARAVAN_MAX_DAYS, 1});
    check_range(budget, "/rules/load_limit", rules->load_limit, (Range){0, CARAVAN_MAX_LOAD, 1});
    check_range(budget, "/rules/initial_funds", rules->initial_funds, money);
    check_range(budget, "/rules/mine_income", rules->mine_income, money);
    check_range(budget, "/rules/failure_penalty", rules->failure_penalty, money);
    check_range(budget, "/rules/walk_factor", rules->walk_factor, action_factor);
    check_range(budget, "/rules/mine_factor", rules->mine_factor, action_factor);
    check_range(budget, "/rules/village_price_factor", rules->village_percent, markup);
    check_range(budget, "/rules/crowded_price_factor", rules->crowded_percent, markup);
    if (rules->refund_percent < 0 || rules->refund_percent > 100)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/rules/refund_factor", "Give refund_factor from 0 to 1.");
    check_resources(budget, rules);
}

static double largest_sum(const CaravanLevel *level) {
    const CaravanRules *rules = level->rules;
    Pair capacity = {rules->load_limit / rules->weight.water, rules->load_limit / rules->weight.food};
    double markup =
        (double)max64(rules->village_percent, level->players > 1 ? rules->crowded_percent : 0) / 100;
    double full_packs = markup * (caravan_coins(rules->price.water) * (double)capacity.water +
                                  caravan_coins(rules->price.food) * (double)capacity.food);
    CaravanMoney richest = rules->initial_funds + rules->deadline * rules->mine_income;
    return full_packs + caravan_coins(richest) * (double)level->players;
}

static void check_totals(CaravanBudget *budget, const CaravanLevel *level) {
    if (largest_sum(level) > LARGEST_TOTAL)
        budget_fail(
            budget, CARAVAN_LIMIT, "/rules",
            "Sums of money could reach %.3g, and are exact only up to %g. Lower the prices, the price "
            "factors or load_limit.",
            largest_sum(level), LARGEST_TOTAL);
}

static void check_map(CaravanBudget *budget, const CaravanLevel *level) {
    const CaravanMap *map = level->map;
    if (map->terrain.error) budget_fail(budget, map->terrain.error, "/map", "%s", map->terrain.problem);
    map_require_region(budget, map, level->start, "/map/start");
    map_require_region(budget, map, level->end, "/map/end");
    int sites = 0;
    for (int region = 0; region < caravan_map_regions(map); region++)
        sites += level->mine[region] || level->village[region];
    if (sites > CARAVAN_MAX_SITES)
        budget_fail(budget, CARAVAN_LIMIT, "/map", "The map has %d mines and villages. Keep at most %d.",
                    sites, CARAVAN_MAX_SITES);
}

static void check_odds(CaravanBudget *budget, const double *odds, const char *field) {
    bool negative = odds[0] < 0 || odds[1] < 0 || odds[2] < 0;
    if (negative || !(fabs(odds[0] + odds[1] + odds[2] - 1) <= ODDS_TOLERANCE))
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "Give probabilities from 0 to 1 that add up to 1.");
}

static void check_worst_case(CaravanBudget *budget, const CaravanLevel *level) {
    const CaravanWeather *weather = level->weather;
    if (weather->max_sandstorms < 0)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/weather/max_sandstorms",
                    "Give max_sandstorms as 0 or more.");
    if (weather->known_days)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/weather/known", "The worst case has no known days.");
    bool calm = weather->possible[CARAVAN_SUNNY] || weather->possible[CARAVAN_HOT];
    if (!calm &&
        !(weather->possible[CARAVAN_SANDSTORM] && weather->max_sandstorms >= (int)level->rules->deadline))
        budget_fail(budget, CARAVAN_BAD_VALUE, "/weather/possible",
                    "Some days would have no weather. Add sunny or hot to possible.");
}

static void check_weather(CaravanBudget *budget, const CaravanLevel *level) {
    const CaravanWeather *weather = level->weather;
    if ((unsigned)weather->form > CARAVAN_WEATHER_WORST || weather->known_days < 0 ||
        (weather->known_days && !weather->known))
        budget_fail(budget, CARAVAN_BAD_VALUE, "/weather",
                    "Give the weather a form, and list its known days.");
    for (int day = 0; day < weather->known_days; day++)
        if ((unsigned)weather->known[day] >= CARAVAN_SKIES)
            budget_fail(budget, CARAVAN_BAD_VALUE, "/weather", "Day %d has no such weather.", day + 1);
    if (weather->form == CARAVAN_WEATHER_KNOWN && weather->known_days < (int)level->rules->deadline)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/weather",
                    "The weather covers %d days, but the deadline is day %d. Add days or lower the deadline.",
                    weather->known_days, (int)level->rules->deadline);
    if (weather->form == CARAVAN_WEATHER_WORST) check_worst_case(budget, level);
    if (weather->form != CARAVAN_WEATHER_CHANCE) return;
    check_odds(budget, weather->odds, "/weather/probabilities");
    for (int sky = 0; sky < CARAVAN_SKIES && weather->chain; sky++)
        check_odds(budget, weather->transitions[sky], "/weather/transitions");
}

void level_check(CaravanBudget *budget, const CaravanLevel *level) {
    check_map(budget, level);
    check_range(budget, "/players", level->players, (Range){1, CARAVAN_MAX_PLAYERS, 1});
    check_rules(budget, level->rules);
    check_totals(budget, level);
    check_weather(budget, level);
    if (level->players > 1 && level->own && level->own->failure_forfeits)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/rules/failure_forfeits",
                    "failure_forfeits works for one player. Leave it out, or set players to 1.");
}

CaravanError caravan_level_check(CaravanBudget *budget, const CaravanLevel *level) {
    RETURN_GUARDED(budget, level_check(budget, level));
}
