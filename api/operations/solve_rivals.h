/* /solve for several players. */
#ifndef API_OPERATIONS_SOLVE_RIVALS_H
#define API_OPERATIONS_SOLVE_RIVALS_H

#include "read/level.h"
#include "read/options.h"

json_t *solve_rivals(const Game *game, const Options *options);

/* The best plan for the one player whose entry in `list`, the request's plans, is null. */
json_t *solve_best_reply(const Game *game, Field list);

#endif
