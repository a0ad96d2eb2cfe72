/* The level that a request describes. */
#ifndef API_READ_LEVEL_H
#define API_READ_LEVEL_H

#include "read/game.h"

#include <caravan/level.h>

/* The keys of a request that any operation on a level takes. */
#define LEVEL_KEYS "level", "name", "map", "weather", "rules", "players", "options"

/* Refuses other keys, then merges the built-in level that `level` names, if any, under call->root. */
Field read_request(Call *call, const char *const *keys);

/* A checked level, from such a request. */
Game read_game(Field request);

#endif
