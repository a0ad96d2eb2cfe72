#ifndef API_WRITE_MIXTURE_H
#define API_WRITE_MIXTURE_H

#include "write/play.h"

#include <caravan/solve.h>

/* Puts `mixture`, and one player's `success_probability` and `crowding_probability` under it. */
void put_mixture(json_t *reply, const LevelMap *level_map, const CaravanSolution *solution);

/* The probability that a player who draws from the mixture fails. */
double mixture_failure(CaravanChance *const *chances, int count);

/* Null if there are none. */
json_t *write_payoffs(const LevelMap *level_map, const CaravanPayoffs *payoffs);

#endif
