/* Rows of cells, and how a reader fills them within the limits. */
#ifndef API_FILES_CELLS_ROWS_H
#define API_FILES_CELLS_ROWS_H

#include "wire/field.h"

enum { SHEET_MOST_ROWS = 200000, SHEET_MOST_COLUMNS = 4096, SHEET_MOST_CELLS = 2000000 };

/* What stands before a word. Of several, the latest here counts. */
typedef enum { SPACE, COMMA, CELL, BRACKET, DASH, COLON, ARROW, BACK_ARROW } Mark;

typedef struct {
    int line; /* in the file or worksheet, from 1 */
    int count;
    const char **cells; /* trimmed; an empty cell is "" and keeps its column */
    bool *quoted;       /* for each cell; NULL in a workbook */
    Mark mark;          /* what a literal's nesting puts after the first cell */
} SheetRow;

typedef struct {
    int count; /* empty rows are left out */
    SheetRow *rows;
    const char *name; /* in a workbook */
    char separator;   /* in a text */
    bool is_one_list; /* a flat literal, whose rows are only the lines that it fills */
    int stale_line;   /* the first with a formula that has not been worked out, or 0 */
    bool is_read;
} Sheet;

/* A sheet being filled, row by row. Zeros but for `field` are an empty one. */
typedef struct {
    Field field;
    Sheet sheet;
    SheetRow row;
    int cells;
    bool is_unlimited;
} SheetBuilder;

/* A copy, trimmed and with full-width forms made plain, as every cell is. */
const char *cell_of(Call *call, const char *bytes, size_t size);

/* Sets a cell of the current row, in which columns count from 0 and only rise. */
void sheet_put(SheetBuilder *builder, int column, const char *cell);
void sheet_add(SheetBuilder *builder, const char *cell, bool is_quoted);
void sheet_end_row(SheetBuilder *builder, int line);

/* "" if the row has no such column. */
static inline const char *row_cell(const SheetRow *row, int column) {
    return column >= 0 && column < row->count ? row->cells[column] : "";
}

#endif
