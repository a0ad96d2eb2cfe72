/* Divides a table among its players. */
#ifndef API_TABLE_PLAYERS_H
#define API_TABLE_PLAYERS_H

#include "table/table.h"

/* Where the header has a column of players, or -1. */
int player_column(const SheetRow *header, const Column *columns);

/* These fill in a table for each player, up to CARAVAN_MAX_TEAMS, and return how many. The first returns 0
 * unless the headings mark several players. */
int tables_by_heading(const Table *blank, const SheetRow *header, Table *tables);
int tables_by_column(const Table *table, Table *tables);

#endif
