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

/* Sites and terrains belong to the old map's regions. */
static void take_own_rules(CaravanBudget *budget, const CaravanOwnRules *given, CaravanLevel *level) {
    CaravanOwnRules *own, kept = *given;
    budget_check(budget, caravan_level_own_rules(budget, level, &own));
    kept.sites = own->sites;
    kept.terrain_of = own->terrain_of;
    kept.terrain_count = 0;
    *own = kept;
    if (own->round_trip) level->end = level->start;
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
    level->sky_count = source.level->sky_count;
    memcpy(level->sky_names, source.level->sky_names, sizeof level->sky_names);
    level->start = below(&random, regions / 2);
    level->end = regions - 1;
    place_sites(level, &random, regions, level->mine, wanted->mines);
    place_sites(level, &random, regions, level->village, wanted->villages);
    draw_days(budget, source.weather, &random, level);
    if (source.level->own) take_own_rules(budget, source.level->own, level);
    return (CaravanGenerated){.level = level};
}
