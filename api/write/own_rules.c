#include "write/own_rules.h"

#include "write/play.h"

#include <caravan/own_rules.h>

static void put_if_any(json_t *object, const char *key, json_t *members) {
    if (json_object_size(members) || json_array_size(members)) put(object, key, members);
}

static json_t *write_one_ways(const LevelMap *level_map) {
    json_t *pairs = json_array();
    for (int from = 0; from < caravan_map_regions(level_map->map); from++) {
        CaravanRegion here = caravan_map_region(level_map->map, from);
        for (int i = 0; i < here.neighbour_count; i++)
            if (!caravan_map_may_cross(level_map->map, here.neighbours[i], from))
                append(pairs, write_regions(level_map, (int[]){from, here.neighbours[i]}, 2));
    }
    return pairs;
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
    put(object, "value", write_money(item->value));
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
    json_t *kinds = json_object(), *items = json_object();
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        if (sky >= CARAVAN_SKIES || own->halts[sky] != (sky == CARAVAN_SANDSTORM))
            put(kinds, level->sky_names[sky], json_pack("{sb}", "halts", own->halts[sky]));
    for (int i = 0; i < own->item_count; i++)
        put(items, own->items[i]->name, write_item(level, own->items[i]));
    put_if_any(rules, "weather_kinds", kinds);
    put_if_any(rules, "items", items);
}
