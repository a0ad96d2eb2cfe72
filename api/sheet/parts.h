/* What the readers in this folder share. */
#ifndef API_SHEET_PARTS_H
#define API_SHEET_PARTS_H

#include "sheet/sheet.h"

enum { SHEET_MOST_ROWS = 200000, SHEET_MOST_COLUMNS = 4096, SHEET_MOST_CELLS = 2000000 };

/* A sheet being filled, row by row. Zeros but for `field` are an empty one. */
typedef struct {
    Field field;
    Sheet sheet;
    SheetRow row;
    int cells;
} Grid;

/* Sets a cell of the current row, in which columns count from 0 and only rise. */
void grid_put(Grid *grid, int column, const char *cell);
void grid_end_row(Grid *grid, int line);

/* As text_of_bytes(), with full-width forms left as they are. */
char *decoded_text(Field field, Bytes file, const char **encoding);

/* Turns full-width forms and odd spaces to ASCII, in place. */
char *fold_text(char *text);

Sheet sheet_of_text(Field field, Bytes file);
Sheet sheet_of_workbook(Field field, Bytes file);

#endif
