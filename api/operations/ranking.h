#ifndef API_OPERATIONS_RANKING_H
#define API_OPERATIONS_RANKING_H

#include "read/game.h"

/* Adds to each team's verdict its rank, its funds at that rank and its best reply, and returns the teams'
 * numbers with the richest first. A team that is at fault has no play. */
json_t *rank_verdicts(const Game *game, const CaravanSky *skies, json_t *verdicts, CaravanPlay *const *plays);

#endif
