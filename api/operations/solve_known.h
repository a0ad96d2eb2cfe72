/* The reply of /solve for one player in known weather. */
#ifndef API_OPERATIONS_SOLVE_KNOWN_H
#define API_OPERATIONS_SOLVE_KNOWN_H

#include "read/game.h"

#include <caravan/solve.h>

json_t *known_reply(const Game *game, const CaravanOptions *options, const CaravanSolution *solution);

/* The alternatives, if they were asked for. */
void put_known_extras(json_t *reply, const Game *game, const CaravanOptions *options,
                      const CaravanSolution *solution);

#endif
