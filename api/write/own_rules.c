#include "write/own_rules.h"

#include "write/play.h"

#include <caravan/own_rules.h>

static void put_if_any(json_t *object, const char *key, json_t *members) {
    if (json_object_size(members) || json_array_size(members)) put(object, key, members);
}

static double length_from(const CaravanMap *map, int from, int to) {
    CaravanRegion here = caravan_map_region(map, from);
    int i = 0;
    while (here.neighbours[i] != to) i++;
    return here.lengths[i];
}

static json_t *write_one_ways(const LevelMap *level_map) {
    json_t *ways = json_array();
    for (int from = 0; from < caravan_map_regions(level_map->map); from++) {
        CaravanRegion here = caravan_map_region(level_map->map, from);
        for (int i = 0; i < here.neighbour_count; i++) {
            int to = here.neighbours[i];
            bool has_two_lengths = here.lengths[i] != length_from(level_map->map, to, from);
            if (!has_two_lengths && caravan_map_may_cross(level_map->map, to, from)) continue;
            json_t *way = write_regions(level_map, (int[]){from, to}, 2);
            if (has_two_lengths) append(way, json_real(here.lengths[i]));
            append(ways, way);
        }
    }
    return ways;
}

static json_t *write_site(const CaravanOwnRules *own, const CaravanSite *site) {
    json_t *object = json_object(), *yield = json_object(), *prices = json_object();
    if (site->has_income) put(object, "income", write_money(site->income));
    for (int i = 0; i < own->item_count; i++)
        if (site->yield[i]) put(yield, own->items[i]->name, json_integer(site->yield[i]));
    /* With no income, even an empty yield is what makes the region a mine. */
    if (json_object_size(yield) || (site->is_mine && !site->has_income)) put(object, "yield", yield);
    if (site->sells_water) put(prices, "water", write_money(site->price.water));
    if (site->sells_food) put(prices, "food", write_money(site->price.food));
    if (site->has_prices) put(object, "prices", prices);
    if (site->lasts) put(object, "lasts", json_integer(site->lasts));
    json_t *open = json_object();
    if (site->first_day) put(open, "min", json_integer(site->first_day));
    if (site->closes) put(open, "max", json_integer(site->last_day));
    put_if_any(object, "open", open);
    return object;
}

static json_t *write_terrain(const LevelMap *level_map, int number) {
    const CaravanOwnRules *own = level_map->level->own;
    const CaravanTerrain *terrain = own->terrains[number];
    json_t *object = json_object(), *regions = json_array();
    for (int region = 0; region < caravan_map_regions(level_map->map); region++)
        if (own->terrain_of[region] == number) append(regions, write_region(level_map, region));
    put(object, "regions", regions);
    put(object, "factor", json_integer(terrain->factor));
    if (terrain->skies) put(object, "weather", write_skies(level_map, terrain->skies, terrain->days));
    json_t *instead = json_object();
    for (CaravanSky sky = 0; (int)sky < level_map->level->sky_count; sky++)
        if (terrain->replaces[sky])
            put(instead, level_map->level->sky_names[sky], write_sky(level_map, terrain->instead[sky]));
    put_if_any(object, "instead", instead);
    return object;
}

void put_own_map(json_t *map, const LevelMap *level_map) {
    put_if_any(map, "one_way", write_one_ways(level_map));
    const CaravanOwnRules *own = level_map->level->own;
    if (!own) return;
    json_t *sites = json_object(), *terrains = json_object();
    for (int region = 0; region < caravan_map_regions(level_map->map); region++)
        if (own->sites[region])
            put(sites, caravan_map_name(level_map->map, region), write_site(own, own->sites[region]));
    for (int i = 0; i < own->terrain_count; i++)
        put(terrains, own->terrains[i]->name, write_terrain(level_map, i));
    put_if_any(map, "sites", sites);
    put_if_any(map, "terrains", terrains);
}

static json_t *write_item(const CaravanLevel *level, const CaravanItem *item) {
    json_t *object = json_object(), *protects = json_object();
    put(object, "weight", json_integer(item->weight));
    json_t *values = json_pack("[o]", write_money(item->value));
    for (int i = 0; i < item->later_value_count; i++) append(values, write_money(item->later_values[i]));
    put(object, "value", item->later_value_count ? values : write_money(item->value));
    if (item->is_sold) put(object, "price", write_money(item->price));
    if (item->is_sold) put(object, "pack", json_integer(item->pack));
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++) {
        if (!item->protects[sky]) continue;
        json_t *day = write_boxes(item->consumption[sky]);
        if (item->sets_halts[sky]) put(day, "halts", json_boolean(item->halts[sky]));
        put(protects, level->sky_names[sky], day);
    }
    put_if_any(object, "protects", protects);
    return object;
}

void put_own_rules(json_t *rules, const CaravanLevel *level) {
    const CaravanOwnRules *own = level->own;
    if (!own) return;
    if (own->failure_forfeits) put(rules, "failure_forfeits", json_true());
    if (own->round_trip) put(rules, "round_trip", json_true());
    if (!own->crowding) put(rules, "crowding", json_false());
    json_t *kinds = json_object(), *items = json_object();
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        if (sky >= CARAVAN_SKIES || own->halts[sky] != (sky == CARAVAN_SANDSTORM) || own->lost_days[sky])
            put(kinds, level->sky_names[sky],
                json_pack("{sbso*}", "halts", own->halts[sky], "lost_days",
                          own->lost_days[sky] ? json_integer(own->lost_days[sky]) : NULL));
    for (int i = 0; i < own->item_count; i++)
        put(items, own->items[i]->name, write_item(level, own->items[i]));
    put_if_any(rules, "weather_kinds", kinds);
    put_if_any(rules, "items", items);
}
