/* Any form of weather as a chain. The chain's state is called the memory, and is all of the past that
 * matters: nothing for independent days, yesterday's weather in a Markov chain, and the number of sandstorms
 * so far in the worst case. Memories are numbered from 0, which is also the one of day 0. */
#ifndef SOLVER_MODEL_WEATHER_H
#define SOLVER_MODEL_WEATHER_H

#include "base/numbers.h"
#include "base/random.h"

#include <caravan/level.h>
#include <math.h>

typedef struct {
    int days, kinds;
    bool is_known, is_worst_case;
    bool is_chain, counts_storms; /* what the memory holds, if anything */
    const CaravanSky *known;      /* day 1 first */
    int known_days;
    int memories;
    int max_sandstorms;             /* the most that the worst case can bring */
    double odds[CARAVAN_MAX_SKIES]; /* in the worst case, 1 for each weather that is possible */
    double transitions[CARAVAN_MAX_SKIES][CARAVAN_MAX_SKIES];
} Weather;

Weather weather_compile(const CaravanLevel *level);

/* The memory after a day of this weather. */
static inline int weather_after(const Weather *weather, int memory, CaravanSky sky) {
    if (weather->is_chain) return (int)sky;
    return min_int(memory + (sky == CARAVAN_SANDSTORM), weather->memories - 1);
}

/* Fills in CARAVAN_MAX_SKIES odds, for the weather of this day, counted from 1. In the worst case, those
 * possible share equally. */
void weather_odds(const Weather *weather, int day, int memory, double *odds);

/* The kinds of weather that can come on one day, after any of a few memories in a row. */
typedef struct {
    int count;
    CaravanSky items[CARAVAN_MAX_SKIES];
    double odds[CARAVAN_MAX_SKIES][CARAVAN_MAX_SKIES]; /* [memory, from the first][weather] */
} Skies;

Skies weather_skies(const Weather *weather, int day, int first_memory, int memories);

/* Folds in the value of one weather: the mean is taken, or in the worst case the least. */
static inline double weather_fold(const Weather *weather, double so_far, double odds, double value) {
    return weather->is_worst_case ? fmin(so_far, value) : so_far + odds * value;
}

static inline double weather_fold_start(const Weather *weather) {
    return weather->is_worst_case ? INFINITY : 0;
}

/* Whether only one sequence of weather can come, so that one sample says all. */
bool weather_is_certain(const Weather *weather);

CaravanSky weather_pick(const double *odds, Random *random);

/* Fills in a weather for every day up to the deadline. */
void weather_draw(const Weather *weather, Random *random, CaravanSky *skies);

#endif
