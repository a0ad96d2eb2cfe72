/* Makes the parts of a level's own rules. */
#include "map/map.h"

#include <caravan/own_rules.h>
#include <string.h>

static CaravanOwnRules *own_rules(CaravanBudget *budget, CaravanLevel *level) {
    if (level->own) return level->own;
    int regions = caravan_map_regions(level->map);
    CaravanOwnRules own = {.halts[CARAVAN_SANDSTORM] = true,
                           .crowding = true,
                           .sites = NEW(budget, CaravanSite *, regions),
                           .terrains = NEW(budget, CaravanTerrain *, CARAVAN_MAX_TERRAINS),
                           .terrain_of = NEW_RAW(budget, int, regions)};
    for (int region = 0; region < regions; region++) own.terrain_of[region] = -1;
    return level->own = COPY(budget, CaravanOwnRules, &own, 1);
}

CaravanError caravan_level_own_rules(CaravanBudget *budget, CaravanLevel *level, CaravanOwnRules **own) {
    RETURN_GUARDED(budget, *own = own_rules(budget, level));
}

static const char *copy_name(CaravanBudget *budget, const char *name, const char *field) {
    if (!*name || strlen(name) > CARAVAN_MAX_NAME_BYTES)
        budget_fail(budget, *name ? CARAVAN_LIMIT : CARAVAN_BAD_VALUE, field, "Give a name of 1 to %d bytes.",
                    CARAVAN_MAX_NAME_BYTES);
    return COPY(budget, char, name, strlen(name) + 1);
}

static CaravanSite *site_of(CaravanBudget *budget, CaravanLevel *level, int region) {
    map_require_region(budget, level->map, region, "/map/sites");
    CaravanSite **site = &own_rules(budget, level)->sites[region];
    if (!*site) *site = NEW(budget, CaravanSite, 1);
    return *site;
}

CaravanError caravan_level_site(CaravanBudget *budget, CaravanLevel *level, int region, CaravanSite **site) {
    RETURN_GUARDED(budget, *site = site_of(budget, level, region));
}

static CaravanTerrain *add_terrain(CaravanBudget *budget, CaravanLevel *level, const char *name,
                                   const int *regions, int count) {
    CaravanOwnRules *own = own_rules(budget, level);
    if (own->terrain_count == CARAVAN_MAX_TERRAINS)
        budget_fail(budget, CARAVAN_LIMIT, "/map/terrains",
                    "A map has at most %d terrains. Merge those that are alike.", CARAVAN_MAX_TERRAINS);
    CaravanTerrain terrain = {.name = copy_name(budget, name, "/map/terrains"), .factor = 1};
    for (int i = 0; i < count; i++) {
        const char *field =
            budget_text(budget, "%s/regions/%d", budget_pointer(budget, "/map/terrains", name), i);
        map_require_region(budget, level->map, regions[i], field);
        int other = own->terrain_of[regions[i]];
        if (other >= 0)
            budget_fail(budget, CARAVAN_BAD_VALUE, field,
                        "Region %s is already in the terrain %s. Keep it in one.",
                        caravan_map_name(level->map, regions[i]), own->terrains[other]->name);
    }
    own->terrains[own->terrain_count] = COPY(budget, CaravanTerrain, &terrain, 1);
    for (int i = 0; i < count; i++) own->terrain_of[regions[i]] = own->terrain_count;
    return own->terrains[own->terrain_count++];
}

CaravanError caravan_level_add_terrain(CaravanBudget *budget, CaravanLevel *level, const char *name,
                                       const int *regions, int count, CaravanTerrain **terrain) {
    RETURN_GUARDED(budget, *terrain = add_terrain(budget, level, name, regions, count));
}

static CaravanItem *add_item(CaravanBudget *budget, CaravanLevel *level, const char *name) {
    CaravanOwnRules *own = own_rules(budget, level);
    CaravanItem item = {.name = copy_name(budget, name, "/rules/items"), .pack = 1};
    bool is_taken = strcmp(name, "water") == 0 || strcmp(name, "food") == 0;
    for (int i = 0; i < own->item_count; i++) is_taken |= strcmp(name, own->items[i]->name) == 0;
    if (is_taken)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_pointer(budget, "/rules/items", name),
                    "The name %s is taken by a good or another item. Give this item another.", name);
    if (own->item_count == CARAVAN_MAX_ITEMS)
        budget_fail(budget, CARAVAN_LIMIT, "/rules/items",
                    "A level has at most %d kinds of item. Remove some.", CARAVAN_MAX_ITEMS);
    own->items[own->item_count] = COPY(budget, CaravanItem, &item, 1);
    return own->items[own->item_count++];
}

CaravanError caravan_level_add_item(CaravanBudget *budget, CaravanLevel *level, const char *name,
                                    CaravanItem **item) {
    RETURN_GUARDED(budget, *item = add_item(budget, level, name));
}

static CaravanSky add_sky(CaravanBudget *budget, CaravanLevel *level, const char *name) {
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        if (strcmp(name, level->sky_names[sky]) == 0) return sky;
    own_rules(budget, level); /* which say whether it halts */
    if (level->sky_count == CARAVAN_MAX_SKIES)
        budget_fail(
            budget, CARAVAN_LIMIT, "/rules/weather_kinds",
            "A level has at most %d kinds of weather, sunny, hot and sandstorm included. Remove some.",
            CARAVAN_MAX_SKIES);
    level->sky_names[level->sky_count] = copy_name(budget, name, "/rules/weather_kinds");
    return (CaravanSky)level->sky_count++;
}

CaravanError caravan_level_add_sky(CaravanBudget *budget, CaravanLevel *level, const char *name,
                                   CaravanSky *sky) {
    RETURN_GUARDED(budget, *sky = add_sky(budget, level, name));
}
