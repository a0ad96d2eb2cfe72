#ifndef API_READ_GAME_H
#define API_READ_GAME_H

#include "read/map.h"

typedef struct {
    Call *call;
    LevelMap level_map;
    CaravanLevel *level;
} Game;

#endif
