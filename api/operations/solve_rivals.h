/* The reply of /solve for several players. */
#ifndef API_OPERATIONS_SOLVE_RIVALS_H
#define API_OPERATIONS_SOLVE_RIVALS_H

#include "read/game.h"

#include <caravan/solve.h>

json_t *rivals_reply(const Game *game, const CaravanOptions *options, const CaravanSolution *solution);

#endif
