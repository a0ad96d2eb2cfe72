#include "report/write.h"
#include "write/renderers.h"

static void write_heading(Text *out, const TableColumn *column) {
    Text heading = {0};
    text_format(&heading, "%s%s", column->name, column->suffix ? column->suffix : "");
    out->failed |= heading.failed;
    if (heading.size) csv_text(out, heading.bytes);
    text_free(&heading);
}

/* A number is not text: a negative one must not be guarded as a formula is. */
static void write_cell(Text *out, const TableRow *row, const TableColumn *column) {
    if (json_is_number(table_value(row, column))) {
        table_add_cell(out, row, column, " ");
        return;
    }
    Text cell = {0};
    table_add_cell(&cell, row, column, " ");
    out->failed |= cell.failed;
    if (cell.size) csv_text(out, cell.bytes);
    text_free(&cell);
}

/* With no row, the headings. */
static void write_line(Text *out, const Table *table, const TableRow *row) {
    const char *separator = "";
    for (int i = 0; i < table->column_count; i++) {
        if (!table->columns[i].name) continue;
        text_add(out, separator);
        separator = ",";
        if (row)
            write_cell(out, row, &table->columns[i]);
        else
            write_heading(out, &table->columns[i]);
    }
    text_add(out, "\r\n");
}

void render_csv(Text *out, const Table *table) {
    text_add(out, "\xEF\xBB\xBF"); /* without it, Excel reads the local code page */
    write_line(out, table, NULL);
    for (TableRow row = {0}; table_next_row(table, &row);) write_line(out, table, &row);
}
