#ifndef API_READ_GAME_H
#define API_READ_GAME_H

#include "read/map.h"

#include <caravan/own_rules.h>
#include <caravan/play.h>

typedef struct {
    Call *call;
    LevelMap level_map;
    CaravanLevel *level;
} Game;

/* Whether the players meet only through the order of return. */
static inline bool has_teams(const CaravanLevel *level) {
    return level->own && !level->own->crowding;
}

/* In the order of CaravanAction. */
#define ACTION_NAMES "stay", "move", "mine", "start"

#endif
