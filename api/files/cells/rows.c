#include "files/cells/rows.h"

#include "files/cells/encoding.h"

const char *cell_of(Call *call, const char *bytes, size_t size) {
    if (!size) return "";
    char *cell = fold_text(call_copy(call, bytes, size));
    cell += strspn(cell, " \t\r\n");
    for (size_t end = strlen(cell); end && strchr(" \t\r\n", cell[end - 1]);) cell[--end] = '\0';
    return cell;
}

void sheet_put(SheetBuilder *builder, int column, const char *cell) {
    SheetRow *row = &builder->row;
    if (column >= SHEET_MOST_COLUMNS && !builder->is_unlimited)
        FIELD_FAIL(builder->field, "limit",
                   "The sheet has more than %d columns. Copy the part you need to a new file.",
                   SHEET_MOST_COLUMNS);
    while (row->count <= column) {
        if (++builder->cells > SHEET_MOST_CELLS && !builder->is_unlimited)
            FIELD_FAIL(builder->field, "limit",
                       "The sheet has more than %d cells. Copy the part you need to a new file.",
                       SHEET_MOST_CELLS);
        CALL_PUSH(builder->field.call, row->cells, row->count) = "";
    }
    row->cells[column] = cell;
}

void sheet_add(SheetBuilder *builder, const char *cell, bool is_quoted) {
    int column = builder->row.count;
    sheet_put(builder, column, cell);
    CALL_PUSH(builder->field.call, builder->row.quoted, column) = is_quoted;
}

void sheet_end_row(SheetBuilder *builder, int line) {
    SheetRow row = builder->row;
    builder->row = (SheetRow){0};
    int blanks = 0;
    while (blanks < row.count && !*row.cells[blanks]) blanks++;
    if (blanks == row.count) return;
    if (builder->sheet.count == SHEET_MOST_ROWS && !builder->is_unlimited)
        FIELD_FAIL(builder->field, "limit",
                   "The sheet has more than %d rows. Copy the part you need to a new file.", SHEET_MOST_ROWS);
    row.line = line;
    CALL_PUSH(builder->field.call, builder->sheet.rows, builder->sheet.count) = row;
}
