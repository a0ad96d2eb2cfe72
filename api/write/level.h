#ifndef API_WRITE_LEVEL_H
#define API_WRITE_LEVEL_H

#include "read/level.h"

/* The level as it was understood, ready to send again: borders as edges, and every rule spelt out. */
json_t *write_level(const Game *game);

#endif
