#ifndef API_TABLE_TEAMS_H
#define API_TABLE_TEAMS_H

#include "table/table.h"

typedef struct {
    json_t *verdicts;
    CaravanPlay *plays[CARAVAN_MAX_TEAMS]; /* NULL for a team whose table is at fault, or was not read */
} TeamTables;

/* Judges each team's table apart: those of the request's `tables`, or else those in its one file. */
TeamTables check_team_tables(const Game *game, Field request, const CaravanSky *skies, bool wants_rows);

#endif
