/* /solve for one player in known weather. */
#ifndef API_OPERATIONS_SOLVE_KNOWN_H
#define API_OPERATIONS_SOLVE_KNOWN_H

#include "read/level.h"
#include "read/options.h"

json_t *solve_known(const Game *game, const Options *options);

#endif
