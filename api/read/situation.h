/* Where the players stand, for /advise and /choices. */
#ifndef API_READ_SITUATION_H
#define API_READ_SITUATION_H

#include "read/game.h"

#include <caravan/advise.h>

#define SITUATION_KEYS "day", "past", "today", "state"

/* It has a state for each of the level's players. */
CaravanSituation *read_situation(const Game *game, Field request);

/* On a long border, the last region entered is the one that the state names. */
int read_last_region(const Game *game, Field state);

#endif
