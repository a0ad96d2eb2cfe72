/* Any form of weather as a chain. Its state, the memory, is all of the past that matters: nothing for
 * independent days, yesterday's weather in a Markov chain, and the sandstorms so far in the worst case. */
#ifndef SOLVER_CORE_CLIMATE_H
#define SOLVER_CORE_CLIMATE_H

#include "base/random.h"
#include "core/level.h"

#include <math.h>

static inline bool climate_is_worst_case(const CaravanLevel *level) {
    return level->weather->form == CARAVAN_WEATHER_WORST;
}

static inline bool climate_counts_storms(const CaravanLevel *level) {
    const CaravanWeather *weather = level->weather;
    return climate_is_worst_case(level) && weather->possible[CARAVAN_SANDSTORM] &&
           weather->max_sandstorms < level_days(level);
}

static inline bool climate_is_chain(const CaravanLevel *level) {
    return level->weather->form == CARAVAN_WEATHER_CHANCE && level->weather->chain;
}

/* Memories are numbered from 0, which is also the one of day 0. */
static inline int climate_memories(const CaravanLevel *level) {
    return climate_counts_storms(level) ? (int)level->weather->max_sandstorms + 1
           : climate_is_chain(level)    ? CARAVAN_SKIES
                                        : 1;
}

static inline int climate_after(const CaravanLevel *level, int memory, CaravanSky sky) {
    return climate_is_chain(level)
               ? (int)sky
               : min_int(memory + (sky == CARAVAN_SANDSTORM), climate_memories(level) - 1);
}

/* The odds of each weather on this day, counted from 1. In the worst case, those possible share equally. */
void climate_odds(const CaravanLevel *level, int day, int memory, double *odds);

/* Folds in the value of one weather: the mean is taken, or in the worst case the least. */
static inline double climate_fold(const CaravanLevel *level, double so_far, double odds, double value) {
    return climate_is_worst_case(level) ? fmin(so_far, value) : so_far + odds * value;
}

static inline double climate_fold_start(const CaravanLevel *level) {
    return climate_is_worst_case(level) ? INFINITY : 0;
}

/* Whether only one sequence of weather can come, so that one sample says all. */
bool climate_is_certain(const CaravanLevel *level);

CaravanSky climate_pick(const double *odds, Random *random);

/* Fills in a weather for every day up to the deadline. */
void climate_draw(const CaravanLevel *level, Random *random, CaravanSky *skies);

#endif
