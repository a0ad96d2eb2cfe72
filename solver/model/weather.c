#include "model/weather.h"

#include <caravan/own_rules.h>
#include <string.h>

static void compile_worst_case(const CaravanLevel *level, Weather *weather) {
    const CaravanWeather *given = level->weather;
    for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++)
        weather->odds[sky] = level->weather->possible[sky];
    if (!given->possible[CARAVAN_SANDSTORM]) return;
    weather->max_sandstorms = (int)min64(given->max_sandstorms, weather->days);
    weather->counts_storms = weather->max_sandstorms < weather->days;
    if (weather->counts_storms) weather->memories = weather->max_sandstorms + 1;
}

static void compile_chance(const CaravanLevel *level, Weather *weather) {
    for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++) weather->odds[sky] = level->weather->odds[sky];
    if (!level->weather->chain) return;
    for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++)
        for (CaravanSky next = 0; (int)next < weather->kinds; next++)
            weather->transitions[sky][next] = level->weather->transitions[sky][next];
    weather->is_chain = true;
    weather->memories = weather->kinds;
}

Weather weather_compile(const CaravanLevel *level) {
    const CaravanWeather *given = level->weather;
    Weather weather = {.days = (int)level->rules->deadline,
                       .is_known = given->form == CARAVAN_WEATHER_KNOWN,
                       .is_worst_case = given->form == CARAVAN_WEATHER_WORST,
                       .known = given->known,
                       .known_days = given->known_days,
                       .kinds = level->sky_count,
                       .memories = 1};
    if (weather.is_worst_case) compile_worst_case(level, &weather);
    if (given->form == CARAVAN_WEATHER_CHANCE) compile_chance(level, &weather);
    return weather;
}

static void share_equally(double *odds) {
    double count = 0;
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) count += odds[sky];
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) odds[sky] /= count;
}

void weather_odds(const Weather *weather, int day, int memory, double *odds) {
    if (day <= weather->known_days) {
        for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) odds[sky] = weather->known[day - 1] == sky;
        return;
    }
    memcpy(odds, weather->is_chain && day > 1 ? weather->transitions[memory] : weather->odds,
           sizeof weather->odds);
    if (weather->counts_storms && memory == weather->max_sandstorms) odds[CARAVAN_SANDSTORM] = 0;
    if (weather->is_worst_case) share_equally(odds);
}

Skies weather_skies(const Weather *weather, int day, int first_memory, int memories) {
    Skies skies = {0};
    for (int i = 0; i < memories; i++) weather_odds(weather, day, first_memory + i, skies.odds[i]);
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) {
        bool comes = false;
        for (int i = 0; i < memories; i++) comes |= skies.odds[i][sky] > 0;
        if (comes) skies.items[skies.count++] = sky;
    }
    return skies;
}

bool weather_is_certain(const Weather *weather) {
    for (int day = 1, memory = 0; day <= weather->days; day++) {
        double odds[CARAVAN_MAX_SKIES];
        weather_odds(weather, day, memory, odds);
        int possible = 0;
        for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) possible += odds[sky] > 0;
        if (possible > 1) return false;
        memory = weather_after(weather, memory, weather_pick(odds, &(Random){0}));
    }
    return true;
}

CaravanSky weather_pick(const double *odds, Random *random) {
    double rest = random_unit(random);
    CaravanSky picked = CARAVAN_SUNNY;
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES && rest >= 0; rest -= odds[sky++])
        if (odds[sky] > 0) picked = sky;
    return picked;
}

void weather_draw(const Weather *weather, Random *random, CaravanSky *skies) {
    for (int day = 1, memory = 0; day <= weather->days; day++) {
        double odds[CARAVAN_MAX_SKIES];
        weather_odds(weather, day, memory, odds);
        skies[day - 1] = weather_pick(odds, random);
        memory = weather_after(weather, memory, skies[day - 1]);
    }
}
