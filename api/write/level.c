#include "write/level.h"

#include "write/own_rules.h"
#include "write/play.h"

#include <caravan/own_rules.h>
#include <math.h>

static json_t *write_role(const LevelMap *level_map, const bool *flags) {
    json_t *list = json_array();
    for (int region = 0; region < caravan_map_regions(level_map->map); region++)
        if (flags[region]) append(list, write_region(level_map, region));
    return list;
}

/* A region with no border can be named in edges only by a border to itself. */
static void add_edges(json_t *edges, const LevelMap *level_map, int region) {
    CaravanRegion here = caravan_map_region(level_map->map, region);
    if (!here.neighbour_count) append(edges, write_regions(level_map, (int[]){region, region}, 2));
    for (int i = 0; i < here.neighbour_count; i++) {
        if (here.neighbours[i] < region) continue;
        json_t *edge = write_regions(level_map, (int[]){region, here.neighbours[i]}, 2);
        if (here.lengths[i] != 1) append(edge, json_real(here.lengths[i]));
        append(edges, edge);
    }
}

static json_t *write_map(const LevelMap *level_map) {
    json_t *edges = json_array(), *positions = json_object();
    for (int region = 0; region < caravan_map_regions(level_map->map); region++) {
        CaravanRegion here = caravan_map_region(level_map->map, region);
        add_edges(edges, level_map, region);
        if (!isnan(here.x))
            put(positions, caravan_map_name(level_map->map, region), json_pack("[ff]", here.x, here.y));
    }
    json_t *map = json_pack(
        "{sosososososo}", "start", write_region(level_map, level_map->start), "end",
        write_region(level_map, level_map->end), "mines", write_role(level_map, level_map->mine), "villages",
        write_role(level_map, level_map->village), "edges", edges, "positions", positions);
    put_own_map(map, level_map);
    return map;
}

static json_t *write_resource(const CaravanLevel *level, bool is_food) {
    const CaravanRules *rules = level->rules;
    json_t *consumption = json_object();
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++) {
        const CaravanPair *boxes = &level->rules->consumption[sky];
        put(consumption, level->sky_names[sky], json_integer(is_food ? boxes->food : boxes->water));
    }
    return json_pack("{sososo}", "weight", json_integer(is_food ? rules->weight.food : rules->weight.water),
                     "price", write_money(is_food ? rules->price.food : rules->price.water), "consumption",
                     consumption);
}

static json_t *write_rules(const CaravanLevel *level) {
    const CaravanRules *rules = level->rules;
    json_t *object = json_object();
    put(object, "deadline", json_integer(rules->deadline));
    put(object, "initial_funds", write_money(rules->initial_funds));
    put(object, "load_limit", json_integer(rules->load_limit));
    put(object, "mine_income", write_money(rules->mine_income));
    put(object, "walk_factor", json_integer(rules->walk_factor));
    put(object, "mine_factor", json_integer(rules->mine_factor));
    put(object, "village_price_factor", json_real((double)rules->village_percent / 100));
    put(object, "crowded_price_factor", json_real((double)rules->crowded_percent / 100));
    put(object, "refund_factor", json_real((double)rules->refund_percent / 100));
    put(object, "failure_penalty", write_money(rules->failure_penalty));
    put_own_rules(object, level);
    put(object, "village_purchase", write_text(rules->evening_purchase ? "evening" : "morning"));
    put(object, "resources",
        json_pack("{soso}", "water", write_resource(level, false), "food", write_resource(level, true)));
    return object;
}

json_t *write_level(const Game *game) {
    const CaravanWeather *weather = game->level->weather;
    json_t *days = weather->form == CARAVAN_WEATHER_KNOWN
                       ? write_skies(&game->level_map, weather->known, weather->known_days)
                       : json_incref(json_object_get(game->call->root, "weather"));
    return json_pack("{sosososI}", "map", write_map(&game->level_map), "weather", days, "rules",
                     write_rules(game->level), "players", (json_int_t)game->level->players);
}
