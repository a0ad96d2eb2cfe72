/* Every range and limit that a level must keep, so that the solvers need not ask again. */
#include "model/check.h"

#include "base/numbers.h"
#include "map/map.h"
#include "model/check_own.h"
#include "model/range.h"

#include <math.h>

/* In coins. Twice this still fits CaravanMoney, so any two totals can be added. */
#define LARGEST_TOTAL 1e13
#define ODDS_TOLERANCE 1e-9

#define CHECK_GOODS(budget, path, pair, ...)                                                                 \
    (range_check(budget, "/rules/resources/water/" path, (pair).water, __VA_ARGS__),                         \
     range_check(budget, "/rules/resources/food/" path, (pair).food, __VA_ARGS__))

static void check_resources(CaravanBudget *budget, const CaravanRules *rules) {
    CHECK_GOODS(budget, "weight", rules->weight, WEIGHT_RANGE);
    CHECK_GOODS(budget, "price", rules->price, MONEY_RANGE);
    CHECK_GOODS(budget, "consumption/sunny", rules->consumption[CARAVAN_SUNNY], BOXES_RANGE);
    CHECK_GOODS(budget, "consumption/hot", rules->consumption[CARAVAN_HOT], BOXES_RANGE);
    CHECK_GOODS(budget, "consumption/sandstorm", rules->consumption[CARAVAN_SANDSTORM], BOXES_RANGE);
}

static void check_rules(CaravanBudget *budget, const CaravanRules *rules) {
    const Range markup = {.least = 100, .most = INT64_C(100) * CARAVAN_MAX_FACTOR, .unit = 100};
    range_check(budget, "/rules/deadline", rules->deadline,
                (Range){.least = 0, .most = CARAVAN_MAX_DAYS, .unit = 1});
    range_check(budget, "/rules/load_limit", rules->load_limit, BOXES_RANGE);
    range_check(budget, "/rules/initial_funds", rules->initial_funds, MONEY_RANGE);
    range_check(budget, "/rules/mine_income", rules->mine_income, MONEY_RANGE);
    range_check(budget, "/rules/failure_penalty", rules->failure_penalty, MONEY_RANGE);
    range_check(budget, "/rules/walk_factor", rules->walk_factor, FACTOR_RANGE);
    range_check(budget, "/rules/mine_factor", rules->mine_factor, FACTOR_RANGE);
    range_check(budget, "/rules/village_price_factor", rules->village_percent, markup);
    range_check(budget, "/rules/crowded_price_factor", rules->crowded_percent, markup);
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
    return full_packs + caravan_coins(richest) * (double)level->players + own_rules_largest_sum(level);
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
        sites += level->mine[region] || level->village[region] || (level->own && level->own->sites[region]);
    if (sites > CARAVAN_MAX_SITES)
        budget_fail(budget, CARAVAN_LIMIT, "/map", "The map has %d mines and villages. Keep at most %d.",
                    sites, CARAVAN_MAX_SITES);
}

/* The odds of the day after `yesterday`, or with -1 the level's own. */
static void check_odds(CaravanBudget *budget, const CaravanLevel *level, int yesterday, const char *field) {
    bool negative = false;
    double sum = 0;
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++) {
        double odds = yesterday < 0 ? level->weather->odds[sky] : level->weather->transitions[yesterday][sky];
        negative |= odds < 0;
        sum += odds;
    }
    if (negative || !(fabs(sum - 1) <= ODDS_TOLERANCE))
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "Give probabilities from 0 to 1 that add up to 1.");
}

static void check_worst_case(CaravanBudget *budget, const CaravanLevel *level) {
    const CaravanWeather *weather = level->weather;
    if (weather->max_sandstorms < 0)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/weather/max_sandstorms",
                    "Give max_sandstorms as 0 or more.");
    if (weather->known_days)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/weather/known", "The worst case has no known days.");
    bool calm = false;
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        calm |= sky != CARAVAN_SANDSTORM && level->weather->possible[sky];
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
        if ((unsigned)weather->known[day] >= (unsigned)level->sky_count)
            budget_fail(budget, CARAVAN_BAD_VALUE, "/weather", "Day %d has no such weather.", day + 1);
    if (weather->form == CARAVAN_WEATHER_KNOWN && weather->known_days < (int)level->rules->deadline)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/weather",
                    "The weather covers %d days, but the deadline is day %d. Add days or lower the deadline.",
                    weather->known_days, (int)level->rules->deadline);
    if (weather->form == CARAVAN_WEATHER_WORST) check_worst_case(budget, level);
    if (weather->form != CARAVAN_WEATHER_CHANCE) return;
    check_odds(budget, level, -1, "/weather/probabilities");
    for (int sky = 0; sky < level->sky_count && weather->chain; sky++)
        check_odds(budget, level, sky, "/weather/transitions");
}

bool level_has_teams(const CaravanLevel *level) {
    return level->own && !level->own->crowding;
}

static void check_players(CaravanBudget *budget, const CaravanLevel *level) {
    bool are_teams = level_has_teams(level);
    if (!are_teams && level->players > CARAVAN_MAX_PLAYERS)
        budget_fail(budget, CARAVAN_LIMIT, "/players",
                    "At most %d players can crowd one another. Give fewer, or for up to %d set "
                    "rules.crowding to false.",
                    CARAVAN_MAX_PLAYERS, CARAVAN_MAX_TEAMS);
    range_check(budget, "/players", level->players,
                (Range){.least = 1, .most = are_teams ? CARAVAN_MAX_TEAMS : CARAVAN_MAX_PLAYERS, .unit = 1});
}

void level_check(CaravanBudget *budget, const CaravanLevel *level) {
    check_map(budget, level);
    check_players(budget, level);
    check_rules(budget, level->rules);
    own_rules_check(budget, level);
    check_totals(budget, level);
    check_weather(budget, level);
}
