/* A new level, and the unit of its money. */
#include "map/map.h"

#include <caravan/level.h>

static const CaravanRules first_level_rules = {
    .deadline = 30,
    .load_limit = 1200,
    .initial_funds = 10000 * CARAVAN_COIN,
    .mine_income = 1000 * CARAVAN_COIN,
    .failure_penalty = 1000000 * CARAVAN_COIN,
    .weight = {3, 2},
    .price = {5 * CARAVAN_COIN, 10 * CARAVAN_COIN},
    .consumption = {[CARAVAN_SUNNY] = {5, 7}, [CARAVAN_HOT] = {8, 6}, [CARAVAN_SANDSTORM] = {10, 10}},
    .walk_factor = 2,
    .mine_factor = 3,
    .village_percent = 200,
    .crowded_percent = 400,
    .refund_percent = 50,
};

static CaravanLevel *new_level(CaravanBudget *budget, const CaravanMap *map) {
    map_require_finished(budget, map);
    CaravanLevel *level = NEW(budget, CaravanLevel, 1);
    *level = (CaravanLevel){.map = map,
                            .start = -1,
                            .end = -1,
                            .mine = NEW(budget, bool, caravan_map_regions(map)),
                            .village = NEW(budget, bool, caravan_map_regions(map)),
                            .weather = NEW(budget, CaravanWeather, 1),
                            .rules = COPY(budget, CaravanRules, &first_level_rules, 1),
                            .players = 1,
                            .sky_count = CARAVAN_SKIES,
                            .sky_names = {"sunny", "hot", "sandstorm"}};
    level->weather->max_sandstorms = CARAVAN_MAX_DAYS;
    return level;
}

CaravanError caravan_level_new(CaravanBudget *budget, const CaravanMap *map, CaravanLevel **level) {
    RETURN_GUARDED(budget, *level = new_level(budget, map));
}

double caravan_coins(CaravanMoney money) {
    CaravanMoney whole = money / CARAVAN_COIN;
    return (double)whole + (double)(money % CARAVAN_COIN) / CARAVAN_COIN;
}
