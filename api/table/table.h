/* Result tables: a row a day of region, funds, water and food. docs/tables.md describes them. */
#ifndef API_TABLE_TABLE_H
#define API_TABLE_TABLE_H

#include "files/cells/rows.h"
#include "read/level.h"

#include <caravan/own_rules.h>
#include <caravan/play.h>

/* Funds, water and food stand in the order of CaravanCell. Those from COLUMN_TOWARD on are optional. */
typedef enum {
    COLUMN_DAY,
    COLUMN_REGION,
    COLUMN_FUNDS,
    COLUMN_WATER,
    COLUMN_FOOD,
    COLUMN_TOWARD,
    COLUMN_PROGRESS,
    COLUMN_ITEM, /* the first item's; the others' follow */
    COLUMNS = COLUMN_ITEM + CARAVAN_MAX_ITEMS
} Column;

typedef struct {
    Field field; /* to blame */
    const SheetRow *rows;
    int count;
    int columns[COLUMNS]; /* -1 for one that is absent */
    int player_column;    /* likewise */
    bool has_header;
    Sheet *sheet;
    int first_row;              /* in the sheet. The rows of one player among several are copies. */
    const CaravanOwnRules *own; /* the level's, for its items; may be NULL */
    json_t *regions;            /* table_name_regions() fills it in */
} Table;

enum { ALL_TABLES = 0 }; /* for `players`: each that is filled in, or the one that `table_index` names */

/* Calls `read` with a table for each player, as the request's `table` or `table_base64`, `sheet` and
 * `table_index` give them. A warning, or the failure of `read`, names any sheets that were not read. */
typedef void TableReader(const Table *tables, int count, void *context);
void read_tables(Field request, const CaravanLevel *level, int players, TableReader *read, void *context);

/* Whether a problem with this pointer is one file's own, and not the level's. */
bool table_is_at_fault(const char *pointer);

/* Replays them together. Returns a list with each player's verdict, and fills in their plays. */
json_t *check_tables(const Game *game, const Table *tables, const CaravanSky *skies, CaravanPlay **plays);

/* An object with `columns` and `rows`: the cells of each day, and those of them that cannot be read. */
json_t *write_table_rows(const Table *table, const LevelMap *level_map);

/* The name in replies, which is also a heading that is always recognised. */
const char *column_name(const Table *table, Column column);

/* The name in messages, in the call's language. */
const char *column_label(const Table *table, Column column);

/* The column that a heading names, or COLUMNS. It is never an item's. */
Column column_of_heading(const char *heading);

enum { HEADING_BYTES = 80 };

/* The same for a heading that also says whose column it is, such as "Red funds" or "water (P2)". The mark is
 * set to that part, in lower case. */
Column column_of_marked_heading(const char *heading, char mark[HEADING_BYTES]);

/* The column that each cell of a header names, items included, or COLUMNS. */
const Column *columns_of_header(const Table *table, const SheetRow *header);

static inline int table_items(const Table *table) {
    return table->own ? table->own->item_count : 0;
}

/* The ways in which a cell may show a text, ending in NULL. */
const char *const *cell_spellings(Call *call, const char *text);

const char *table_cell(const Table *table, int row, Column column);

/* Whether the row has a number for funds, water or food. */
bool table_row_is_filled(const Table *table, int row);

/* A number as spreadsheets show it, such as "5,780", "12317,5" or "5780元". */
bool number_of_cell(const char *cell, double *number);

/* Lets table_place() find the map's names as a cell would show them. */
void table_name_regions(Table *table, const LevelMap *level_map);

/* -1 if the row names no place on the map. */
int table_find_place(const Table *table, const LevelMap *level_map, int row);

/* These fail on a cell that they cannot read. */
double table_number(const Table *table, int row, Column column);
int table_place(const Table *table, const LevelMap *level_map, int row);

#endif
