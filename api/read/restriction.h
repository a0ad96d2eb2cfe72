/* The part of one player's answer that a request fixes: `buy`, `route` and `plan`. */
#ifndef API_READ_RESTRICTION_H
#define API_READ_RESTRICTION_H

#include "read/level.h"

#include <caravan/restriction.h>

/* Refuses whichever of them does not suit the level's players and weather. */
void refuse_unsuited_restriction(const Game *game);

/* The request's `buy` and `route`. */
CaravanRestriction read_restriction(const Game *game);

#endif
