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

/* A figure that no player's final funds can pass, known without any search. */
static inline CaravanMoney level_ceiling(const CaravanLevel *level) {
    return level->rules->initial_funds + level->rules->deadline * level->rules->mine_income;
}

#endif
