/* The `map` of a request. */
#ifndef API_READ_MAP_H
#define API_READ_MAP_H

#include "read/id.h"

#include <caravan/level.h>

#define MAP_SHAPES "edges", "neighbours", "matrix", "grid", "text", "text_base64"

/* A map with what a level adds to it. A role that was not given is -1 or false. */
typedef struct {
    Call *call;
    CaravanMap *map;
    bool has_integer_ids, has_blocked_cells;
    int start, end;
    bool *mine, *village;
    const char *unread_roles;  /* as in Borders */
    const CaravanLevel *level; /* which names items and weather; NULL for a map on its own */
} LevelMap;

LevelMap read_level_map(Field map);

/* A region that is on the map. */
int read_region(const LevelMap *level_map, Field field);
int find_region(const LevelMap *level_map, Field blame, const char *name);

/* A list of them, which may be absent. */
int *read_regions(const LevelMap *level_map, Field list, int *count);

#endif
