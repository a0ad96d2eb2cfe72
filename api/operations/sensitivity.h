#ifndef API_OPERATIONS_SENSITIVITY_H
#define API_OPERATIONS_SENSITIVITY_H

#include "read/options.h"

/* The extra `sensitivity` of a solution for one player, or for one of the teams. It sets `stopped` if some
 * solves were cut short. */
json_t *sensitivity_find(const Game *game, const CaravanSolution *solution, CaravanStop *stopped);

#endif
