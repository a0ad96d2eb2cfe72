#include "core/climate.h"

#include <caravan/forecast.h>
#include <string.h>

void climate_odds(const CaravanLevel *level, int day, int memory, double *odds) {
    const CaravanWeather *weather = level->weather;
    if (day <= weather->known_days) {
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) odds[sky] = weather->known[day - 1] == sky;
    } else if (climate_is_worst_case(level)) {
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) odds[sky] = weather->possible[sky];
        if (climate_counts_storms(level) && memory == weather->max_sandstorms) odds[CARAVAN_SANDSTORM] = 0;
        double count = odds[0] + odds[1] + odds[2];
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) odds[sky] /= count;
    } else {
        memcpy(odds, climate_is_chain(level) && day > 1 ? weather->transitions[memory] : weather->odds,
               sizeof weather->odds);
    }
}

bool climate_is_certain(const CaravanLevel *level) {
    for (int day = 1, memory = 0; day <= level_days(level); day++) {
        double odds[CARAVAN_SKIES];
        climate_odds(level, day, memory, odds);
        if ((odds[0] > 0) + (odds[1] > 0) + (odds[2] > 0) > 1) return false;
        memory = climate_after(level, memory, climate_pick(odds, &(Random){0}));
    }
    return true;
}

CaravanSky climate_pick(const double *odds, Random *random) {
    double rest = random_unit(random);
    CaravanSky picked = CARAVAN_SUNNY;
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES && rest >= 0; rest -= odds[sky++])
        if (odds[sky] > 0) picked = sky;
    return picked;
}

void climate_draw(const CaravanLevel *level, Random *random, CaravanSky *skies) {
    for (int day = 1, memory = 0; day <= level_days(level); day++) {
        double odds[CARAVAN_SKIES];
        climate_odds(level, day, memory, odds);
        skies[day - 1] = climate_pick(odds, random);
        memory = climate_after(level, memory, skies[day - 1]);
    }
}

static const CaravanSky *draw(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed) {
    level_check(budget, level);
    CaravanSky *skies = NEW(budget, CaravanSky, level_days(level));
    Random random = random_stream(seed, UINT64_MAX);
    climate_draw(level, &random, skies);
    return skies;
}

CaravanError caravan_draw_weather(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed,
                                  const CaravanSky **skies) {
    RETURN_GUARDED(budget, *skies = draw(budget, level, seed));
}
