/* A table's rows as they were read, so that a client can show a verdict beside the user's own cells. */
#include "table/table.h"

#include "write/values.h"

/* Room for the longest game, and as many rows again after it. */
enum { MOST_ROWS = 2 * (CARAVAN_MAX_DAYS + 1) };

static json_t *write_cells(const Table *table, int row) {
    json_t *cells = json_array();
    for (Column column = COLUMN_DAY; (int)column < COLUMN_ITEM + table_items(table); column++)
        if (table->columns[column] >= 0) append(cells, write_text(table_cell(table, row, column)));
    return cells;
}

static json_t *write_columns(const Table *table) {
    json_t *names = json_array();
    for (Column column = COLUMN_DAY; (int)column < COLUMN_ITEM + table_items(table); column++)
        if (table->columns[column] >= 0) append(names, write_text(column_name(table, column)));
    return names;
}

static bool holds_number(const Table *table, int row, Column column) {
    double number;
    return number_of_cell(table_cell(table, row, column), &number);
}

/* An item's cell may be left blank. */
static json_t *write_unread(const Table *table, int row, int place) {
    json_t *names = json_array();
    for (Column column = COLUMN_DAY; (int)column < COLUMN_ITEM + table_items(table); column++) {
        bool is_needed = column <= COLUMN_FOOD || (column >= COLUMN_ITEM && *table_cell(table, row, column));
        bool is_read = column == COLUMN_REGION ? place >= 0 : holds_number(table, row, column);
        if (is_needed && !is_read) append(names, write_text(column_name(table, column)));
    }
    return names;
}

/* A day that was left blank is listed too, if a later one is filled in. */
json_t *write_table_rows(const Table *table, const LevelMap *level_map) {
    Table named = *table;
    table_name_regions(&named, level_map);
    json_t *rows = json_array();
    int count = table->count;
    while (count && !table_row_is_filled(table, count - 1)) count--;
    bool has_left = false, has_arrived = false;
    for (int row = 0; row < count && json_array_size(rows) < MOST_ROWS; row++) {
        if (!table_row_is_filled(table, row) && !holds_number(table, row, COLUMN_DAY)) continue;
        int place = table_find_place(&named, level_map, row);
        append(rows, json_pack("{sisoso}", "line", table->rows[row].line, "cells", write_cells(table, row),
                               "unread", has_arrived ? json_array() : write_unread(table, row, place)));
        has_arrived |= has_left && place == level_map->end;
        has_left |= place >= 0 && place != level_map->end;
    }
    return json_pack("{soso}", "columns", write_columns(table), "rows", rows);
}
