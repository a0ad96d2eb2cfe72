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

void put_table_rows(json_t *verdict, const Table *table) {
    json_t *rows = json_array();
    for (int row = 0; row < table->count && json_array_size(rows) < MOST_ROWS; row++)
        if (table_row_is_filled(table, row))
            append(rows,
                   json_pack("{siso}", "line", table->rows[row].line, "cells", write_cells(table, row)));
    put(verdict, "columns", write_columns(table));
    put(verdict, "rows", rows);
}
