/* Tells workbooks from text, and keeps the rows of either within the limits. */
#include "sheet/parts.h"

bool bytes_are_workbook(Bytes file) {
    return file.size >= 4 && memcmp(file.bytes, "PK\3\4", 4) == 0;
}

Sheet sheet_of_bytes(Field field, Bytes file) {
    return bytes_are_workbook(file) ? sheet_of_workbook(field, file) : sheet_of_text(field, file);
}

const char *cell_of(Call *call, const char *bytes, size_t size) {
    if (!size) return "";
    char *cell = fold_text(memcpy(call_alloc(call, size + 1, 1), bytes, size));
    cell += strspn(cell, " \t\r\n");
    for (size_t end = strlen(cell); end && strchr(" \t\r\n", cell[end - 1]);) cell[--end] = '\0';
    return cell;
}

static _Noreturn void refuse(Grid *grid, int most, const char *things) {
    FIELD_FAIL(grid->field, "limit", "The sheet has more than %d %s. Copy the part you need to a new file.",
               most, things);
}

void grid_put(Grid *grid, int column, const char *cell) {
    SheetRow *row = &grid->row;
    if (column >= SHEET_MOST_COLUMNS) refuse(grid, SHEET_MOST_COLUMNS, "columns");
    while (row->count <= column) {
        if (++grid->cells > SHEET_MOST_CELLS) refuse(grid, SHEET_MOST_CELLS, "cells");
        CALL_PUSH(grid->field.call, row->cells, row->count) = "";
    }
    row->cells[column] = cell;
}

void grid_end_row(Grid *grid, int line) {
    SheetRow row = grid->row;
    grid->row = (SheetRow){0};
    int blanks = 0;
    while (blanks < row.count && !*row.cells[blanks]) blanks++;
    if (blanks == row.count) return;
    if (grid->sheet.count == SHEET_MOST_ROWS) refuse(grid, SHEET_MOST_ROWS, "rows");
    row.line = line;
    CALL_PUSH(grid->field.call, grid->sheet.rows, grid->sheet.count) = row;
}
