/* What /routes and /tactics read alike: a map that needs no start or end, and how to measure it. */
#ifndef API_READ_MAP_QUERY_H
#define API_READ_MAP_QUERY_H

#include "read/level.h"

#include <caravan/routes.h>

#define MAP_QUERY_KEYS LEVEL_KEYS, "from", "to", "lengths"

typedef struct {
    Field request;
    LevelMap level_map;
    CaravanMetric metric;
} MapQuery;

MapQuery read_map_query(Call *call, const char *const *keys);

/* A list of regions, or one region alone. If it is absent, `otherwise` alone, or none if that is -1. */
int *read_some_regions(const LevelMap *level_map, Field field, int otherwise, int *count);

#endif
