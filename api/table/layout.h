/* The tables on a sheet. */
#ifndef API_TABLE_LAYOUT_H
#define API_TABLE_LAYOUT_H

#include "table/table.h"

typedef struct {
    Field field;
    const CaravanOwnRules *own;
    Sheet sheet;
    bool is_alone; /* no other sheet is in question, so bare numbers from day 1 may pass for a table */
    Table *tables;
    int count;
} Layout;

bool sheet_has_header(const Sheet *sheet);

/* Adds the sheet's tables to the list, one for each player. */
void list_tables(Layout *layout);

/* For a heading such as "P2 funds" or "funds_2", the player from 1 and the column; otherwise 0. */
int player_of_heading(const char *heading, Column *column);

/* Where the header has a column of players, or -1. */
int player_column(const SheetRow *header, const Column *columns);

/* These fill in a table for each player, up to CARAVAN_MAX_PLAYERS, and return how many. The first returns 0
 * unless the headings mark several players. */
int tables_by_heading(const Table *blank, const SheetRow *header, Table *tables);
int tables_by_column(const Table *table, Table *tables);

#endif
