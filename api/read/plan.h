#ifndef API_READ_PLAN_H
#define API_READ_PLAN_H

#include "read/level.h"

#include <caravan/play.h>

/* {"water": ..., "food": ...}; whatever is absent is 0. */
CaravanPair read_boxes(Field field);

/* The place that an object's `region`, `toward` and `progress` name. */
int read_place(const LevelMap *level_map, Field object);

/* A list of rows, a day each. A plan that begins on day 1 buys nothing on day 0. */
CaravanPlan *read_plan(const Game *game, Field list);

#endif
