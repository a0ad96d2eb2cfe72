#ifndef API_READ_GAME_H
#define API_READ_GAME_H

#include "read/map.h"

#include <caravan/play.h>

typedef struct {
    Call *call;
    LevelMap level_map;
    CaravanLevel *level;
} Game;

/* In the order of CaravanAction. */
#define ACTION_NAMES "stay", "move", "mine", "start"

#endif
