/* Rows of cells, and how a reader fills them within the limits. */
#ifndef API_FILES_CELLS_ROWS_H
#define API_FILES_CELLS_ROWS_H

#include "wire/field.h"

enum { SHEET_MOST_ROWS = 200000, SHEET_MOST_COLUMNS = 4096, SHEET_MOST_CELLS = 2000000 };

typedef struct {
    int line; /* in the file or worksheet, from 1 */
    int count;
    const char **cells; /* trimmed; an empty cell is "" and keeps its column */
    bool *quoted;       /* for each cell; NULL in a workbook */
} SheetRow;

typedef struct {
    int count; /* empty rows are left out */
    SheetRow *rows;
    const char *how; /* a sentence, such as "The file was read as GBK text with commas." */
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
void sheet_end_row(SheetBuilder *builder, int line);

#endif
