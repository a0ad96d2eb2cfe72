/* A level's own rules, as a request would give them. Whatever the level lacks is left out. */
#ifndef API_WRITE_OWN_RULES_H
#define API_WRITE_OWN_RULES_H

#include "write/values.h"

/* Puts `one_way`, `sites` and `terrains`. */
void put_own_map(json_t *map, const LevelMap *level_map);

/* Puts `failure_forfeits`, `round_trip`, `weather_kinds` and `items`. */
void put_own_rules(json_t *rules, const CaravanLevel *level);

#endif
