/* `options.alternatives` of /solve. */
#ifndef API_OPERATIONS_ALTERNATIVES_H
#define API_OPERATIONS_ALTERNATIVES_H

#include "read/options.h"

/* Refuses the option, before any work, if it is out of range or the request cannot have it. */
void check_alternatives(const Game *game, const Options *options);

/* Puts `alternatives` if they are asked for, and returns the states that they took. */
int64_t put_alternatives(json_t *reply, const Game *game, const Options *options,
                         const CaravanSolution *optimum);

#endif
