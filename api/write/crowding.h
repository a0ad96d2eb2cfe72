#ifndef API_WRITE_CROWDING_H
#define API_WRITE_CROWDING_H

#include "write/play.h"

/* Who crowded whom: an entry for each day and each road, mine or village that players shared. */
json_t *write_crowding(const LevelMap *level_map, const CaravanPlay *const *plays, int count);

#endif
