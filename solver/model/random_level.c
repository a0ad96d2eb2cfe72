/* A random level. Regions are points of a triangular lattice, moved too little for any triangle to turn over,
 * so borders along the lattice never cross. Each region borders an earlier one and the end is the last, so
 * all can be reached without passing the end. */
#include "model/random_level.h"

#include <caravan/own_rules.h>
#include <math.h>
#include <string.h>

/* Positions are whole numbers, so that every machine prints the same. */
enum { ACROSS = 100, DOWN = 87, JITTER = 15, PERCENT_OF_BORDERS = 45 };

static int below(Random *random, int count) {
    return (int)(random_unit(random) * count);
}

static void add_region(CaravanBudget *budget, CaravanMap *map, Random *random, int columns, int region) {
    int row = region / columns, column = region % columns, earlier[3], count = 0;
    int x = column * ACROSS + row % 2 * ACROSS / 2 + below(random, 2 * JITTER + 1);
    int y = row * DOWN + below(random, 2 * JITTER + 1);
    budget_check(budget, caravan_map_add_region(map, budget_text(budget, "%d", region + 1), &region));
    budget_check(budget, caravan_map_set_position(map, region, x, y));
    if (column) earlier[count++] = region - 1;
    for (int above = column - 1 + row % 2; row && above <= column + row % 2; above++)
        if (above >= 0 && above < columns) earlier[count++] = (row - 1) * columns + above;
    int sure = count ? below(random, count) : 0;
    for (int i = 0; i < count; i++)
        if (i == sure || below(random, 100) < PERCENT_OF_BORDERS)
            budget_check(budget, caravan_map_add_border(map, region, earlier[i], 1));
}

static void place_sites(CaravanLevel *level, Random *random, int regions, bool *role, int64_t count) {
    while (count) {
        int region = below(random, regions - 1);
        if (region == level->start || level->mine[region] || level->village[region]) continue;
        role[region] = true;
        count--;
    }
}

static void draw_days(CaravanBudget *budget, const Weather *weather, Random *random, CaravanLevel *level) {
    CaravanSky *skies = NEW(budget, CaravanSky, weather->days);
    weather_draw(weather, random, skies);
    for (int day = weather->days - 1; weather->is_known && day > 0; day--) {
        int other = below(random, day + 1);
        CaravanSky sky = skies[day];
        skies[day] = skies[other];
        skies[other] = sky;
    }
    level->weather->form = CARAVAN_WEATHER_KNOWN;
    level->weather->known = skies;
    level->weather->known_days = weather->days;
}

static bool is_taken(const CaravanLevel *level, int region) {
    return region == level->start || region == level->end || level->mine[region] || level->village[region] ||
           (level->own && level->own->sites[region]);
}

/* One that has no role and no terrain yet, or -1. */
static int draw_bare_region(const CaravanLevel *level, Random *random) {
    int regions = caravan_map_regions(level->map), bare = 0, chosen = -1;
    for (int region = 0; region < regions; region++)
        if (!is_taken(level, region) && level->own->terrain_of[region] < 0 && !below(random, ++bare))
            chosen = region;
    return chosen;
}

static bool has_plain_role(const CaravanLevel *level, const bool *role, int region) {
    return role[region] && !level->own->sites[region] && region != level->start && region != level->end;
}

/* The new mines, or villages, take the terrains of the old ones in turn. */
static void keep_terrains_of_role(const CaravanLevel *old, const bool *old_role, CaravanLevel *level,
                                  const bool *role) {
    int regions = caravan_map_regions(old->map), model = -1;
    for (int region = 0; region < caravan_map_regions(level->map); region++)
        for (int tries = 0; role[region] && tries < regions; tries++) {
            model = (model + 1) % regions;
            if (!has_plain_role(old, old_role, model)) continue;
            level->own->terrain_of[region] = old->own->terrain_of[model];
            break;
        }
}

/* Each site with terms of its own moves to a new region, with its roles and its terrain. */
static void keep_sites(const CaravanLevel *old, CaravanLevel *level, Random *random) {
    for (int from = 0; from < caravan_map_regions(old->map); from++) {
        if (!old->own->sites[from]) continue;
        int to = from == old->start ? level->start
                 : from == old->end ? level->end
                                    : draw_bare_region(level, random);
        level->own->sites[to] = old->own->sites[from];
        level->own->terrain_of[to] = old->own->terrain_of[from];
        level->mine[to] = old->mine[from];
        level->village[to] = old->village[from];
    }
}

/* The rest of each terrain keeps its share of the map, and at least one region while any is left. */
static void keep_terrains(const CaravanLevel *old, CaravanLevel *level, Random *random) {
    int regions = caravan_map_regions(old->map), sizes[CARAVAN_MAX_TERRAINS] = {0}, largest = 0;
    bool is_placed[CARAVAN_MAX_TERRAINS] = {0};
    for (int region = 0; region < regions; region++)
        if (old->own->terrain_of[region] >= 0) sizes[old->own->terrain_of[region]] += !is_taken(old, region);
    for (int region = 0; region < caravan_map_regions(level->map); region++)
        if (level->own->terrain_of[region] >= 0) is_placed[level->own->terrain_of[region]] = true;
    for (int i = 0; i < old->own->terrain_count; i++) {
        int share = (int)lround((double)sizes[i] * caravan_map_regions(level->map) / regions);
        sizes[i] = max_int(share, sizes[i] || !is_placed[i]);
        largest = max_int(largest, sizes[i]);
    }
    for (int turn = 0; turn < largest; turn++)
        for (int i = 0; i < old->own->terrain_count; i++) {
            int region = turn < sizes[i] ? draw_bare_region(level, random) : -1;
            if (region >= 0) level->own->terrain_of[region] = i;
        }
}

static void take_own_rules(CaravanBudget *budget, const CaravanLevel *old, CaravanLevel *level,
                           Random *random) {
    CaravanOwnRules *own, kept = *old->own;
    budget_check(budget, caravan_level_own_rules(budget, level, &own));
    kept.sites = own->sites;
    kept.terrain_of = own->terrain_of;
    *own = kept;
    if (own->round_trip) level->end = level->start;
    own->terrain_of[level->end] = old->own->terrain_of[old->end];
    own->terrain_of[level->start] = old->own->terrain_of[old->start];
    keep_terrains_of_role(old, old->mine, level, level->mine);
    keep_terrains_of_role(old, old->village, level, level->village);
    keep_sites(old, level, random);
    keep_terrains(old, level, random);
}

int count_own_sites(const CaravanLevel *level) {
    int count = 0;
    for (int region = 0; level->own && region < caravan_map_regions(level->map); region++)
        count += level->own->sites[region] && region != level->start && region != level->end;
    return count;
}

CaravanGenerated draw_level(CaravanBudget *budget, LevelSource source, const CaravanWanted *wanted,
                            int64_t number) {
    Random random = random_stream(wanted->seed, (uint64_t)number);
    int regions = (int)wanted->regions, columns = (int)ceil(sqrt(regions));
    CaravanMap *map;
    budget_check(budget, caravan_map_new(budget, &map));
    for (int region = 0; region < regions; region++) add_region(budget, map, &random, columns, region);
    budget_check(budget, caravan_map_finish(map));
    CaravanLevel *level;
    budget_check(budget, caravan_level_new(budget, map, &level));
    level->rules = source.level->rules;
    level->players = source.level->players;
    level->sky_count = source.level->sky_count;
    memcpy(level->sky_names, source.level->sky_names, sizeof level->sky_names);
    level->start = below(&random, regions / 2);
    level->end = regions - 1;
    place_sites(level, &random, regions, level->mine, wanted->mines);
    place_sites(level, &random, regions, level->village, wanted->villages);
    draw_days(budget, source.weather, &random, level);
    if (source.level->own) take_own_rules(budget, source.level, level, &random);
    return (CaravanGenerated){.level = level};
}
