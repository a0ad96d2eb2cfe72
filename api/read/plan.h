#ifndef API_READ_PLAN_H
#define API_READ_PLAN_H

#include "read/level.h"

#include <caravan/play.h>

/* {"water": ..., "food": ...}, and the units of each of the level's items. Whatever is absent is 0. */
CaravanPair read_goods(const Game *game, Field field, int32_t items[CARAVAN_MAX_ITEMS]);

/* The place that an object's `region`, `toward` and `progress` name. */
int read_place(const LevelMap *level_map, Field object);

/* The item that it names, counted from 1; 0 if it is absent. */
int read_use(const Game *game, Field use);

/* A list of rows, a day each. A plan that begins on day 1 buys nothing on day 0. */
CaravanPlan *read_plan(const Game *game, Field list);

/* One for each player. */
const CaravanPlan *const *read_plans(const Game *game, Field list, bool allows_null);

#endif
