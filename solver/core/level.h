#ifndef SOLVER_CORE_LEVEL_H
#define SOLVER_CORE_LEVEL_H

#include "base/memo.h"
#include "core/rules.h"
#include "map/map.h"

#include <caravan/known.h>

void level_check(CaravanBudget *budget, const CaravanLevel *level);

/* The same, for solvers that take one player, in any weather or in known weather. */
void level_check_solo(CaravanBudget *budget, const CaravanLevel *level);
void level_check_known_solo(CaravanBudget *budget, const CaravanLevel *level);

/* Whether every sum of money in the level is small enough to be exact. */
bool level_sums_fit(const CaravanLevel *level);

/* A copy whose own fields, rules and weather may be changed. */
CaravanLevel *level_copy(CaravanBudget *budget, const CaravanLevel *level);

/* Adds all that defines a level but its names. */
void level_key(CaravanBudget *budget, MemoKey *key, const CaravanLevel *level);

static inline int level_days(const CaravanLevel *level) {
    return (int)level->rules->deadline;
}

/* The days up to the deadline on which the known weather allows a move. */
int level_calm_days(const CaravanLevel *level);

/* The graph of one-day steps between places. */
static inline const Graph *level_steps(const CaravanLevel *level) {
    return &level->map->terrain.steps;
}

static inline bool level_is_mine(const CaravanLevel *level, int place) {
    return place < level->map->borders.nodes && level->mine[place];
}

static inline bool level_is_village(const CaravanLevel *level, int place) {
    return place < level->map->borders.nodes && level->village[place];
}

/* The legal actions from a place are numbered from 0: the stay, any mining, and then the moves. */
static inline int level_choice_count(const CaravanLevel *level, int place, CaravanSky sky) {
    const Graph *steps = level_steps(level);
    return 1 + level_is_mine(level, place) +
           (rules_allow_move(sky) ? steps->first[place + 1] - steps->first[place] : 0);
}

static inline CaravanStep level_choice(const CaravanLevel *level, int place, int number) {
    const Graph *steps = level_steps(level);
    int move = number - 1 - level_is_mine(level, place);
    return move < 0 ? (CaravanStep){number ? CARAVAN_MINE : CARAVAN_STAY, place}
                    : (CaravanStep){CARAVAN_MOVE, steps->to[steps->first[place] + move]};
}

/* A figure that no player's final funds can pass, known without any search. */
static inline CaravanMoney level_ceiling(const CaravanLevel *level) {
    return level->rules->initial_funds + level->rules->deadline * level->rules->mine_income;
}

#endif
