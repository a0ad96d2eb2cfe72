/* /solve for several players. */
#ifndef API_OPERATIONS_SOLVE_RIVALS_H
#define API_OPERATIONS_SOLVE_RIVALS_H

#include "read/level.h"
#include "read/options.h"

json_t *solve_rivals(const Game *game, const Options *options);

#endif
