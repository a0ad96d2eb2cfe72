/* Finds the tables on a sheet: under titles, side by side or one below another. */
#include "table/table.h"

typedef struct {
    Field field;
    const CaravanOwnRules *own;
    Sheet sheet;
    Table *tables;
    int count;
} Layout;

static Table blank_table(const Layout *layout, int first_row, bool has_header) {
    Table table = {.field = layout->field,
                   .rows = layout->sheet.rows + first_row,
                   .has_header = has_header,
                   .own = layout->own};
    for (Column column = 0; column < COLUMNS; column++) table.columns[column] = -1;
    return table;
}

/* Whether it names at least three of the five columns that a table must have. */
static bool is_header(const SheetRow *row) {
    unsigned seen = 0;
    for (int i = 0; i < row->count; i++) seen |= 1U << column_of_heading(row->cells[i]);
    return __builtin_popcount(seen & ((1U << COLUMN_TOWARD) - 1)) >= 3;
}

static Column missing_column(const Table *table) {
    Column column = 0;
    while (column < COLUMN_TOWARD && table->columns[column] >= 0) column++;
    return column;
}

static _Noreturn void refuse_duplicate_headings(const Layout *layout, const SheetRow *row, int first,
                                                int second) {
    FIELD_FAIL(
        layout->field, "ambiguous",
        "Line %d has both \"%s\" (column %d) and \"%s\" (column %d). Rename the one that is not meant.",
        row->line, row->cells[first], first + 1, row->cells[second], second + 1);
}

/* Its column, or -1. */
static int last_day_heading(const SheetRow *row) {
    int i = row->count - 1;
    while (i >= 0 && column_of_heading(row->cells[i]) != COLUMN_DAY) i--;
    return i;
}

/* A heading that comes again begins the next table, which may share the first one's days. */
static void add_headed_tables(Layout *layout, int at) {
    const SheetRow *row = &layout->sheet.rows[at];
    Table table = blank_table(layout, at + 1, true);
    int first = -1, second = -1, last_day = last_day_heading(row);
    const Column *columns = columns_of_header(&table, row);
    for (int i = 0; i < row->count; i++) {
        Column column = columns[i];
        if (column == COLUMNS) continue;
        if (table.columns[column] >= 0) {
            first = table.columns[column];
            second = i;
            if (missing_column(&table) < COLUMN_TOWARD) refuse_duplicate_headings(layout, row, first, second);
            CALL_PUSH(layout->field.call, layout->tables, layout->count) = table;
            int day = table.columns[COLUMN_DAY];
            table = blank_table(layout, at + 1, true);
            if (last_day < i) table.columns[COLUMN_DAY] = day;
        }
        table.columns[column] = i;
    }
    Column missing = missing_column(&table);
    if (missing < COLUMN_TOWARD && first >= 0) refuse_duplicate_headings(layout, row, first, second);
    if (missing < COLUMN_TOWARD)
        FIELD_FAIL(layout->field, "bad_value", "The header on line %d has no column for %s. Head one \"%s\".",
                   row->line, column_label(&table, missing), column_name(&table, missing));
    CALL_PUSH(layout->field.call, layout->tables, layout->count) = table;
}

static bool is_zero(const char *cell) {
    double number;
    return number_of_cell(cell, &number) && number == 0;
}

static bool begins_day_zero(const SheetRow *row) {
    int i = 0;
    while (i < row->count && !*row->cells[i]) i++;
    return i + COLUMN_TOWARD <= row->count && is_zero(row->cells[i]);
}

static void add_headerless_tables(Layout *layout, int at) {
    const SheetRow *row = &layout->sheet.rows[at];
    for (int i = 0; i < row->count;) {
        if (!*row->cells[i]) {
            i++;
            continue;
        }
        if (!is_zero(row->cells[i]))
            FIELD_FAIL(layout->field, "ambiguous",
                       "Line %d has more than five columns (\"%s\") and no header. Add one that names day, "
                       "region, funds, water and food.",
                       row->line, row->cells[i]);
        Table table = blank_table(layout, at, false);
        for (Column column = 0; column < COLUMN_TOWARD; column++) table.columns[column] = i++;
        CALL_PUSH(layout->field.call, layout->tables, layout->count) = table;
    }
}

/* Tables begin at headers, or on a sheet that has none at each day 0, and run until the next ones. */
static void list_tables(Layout *layout) {
    bool headed = false;
    for (int at = 0; at < layout->sheet.count && !headed; at++) headed = is_header(&layout->sheet.rows[at]);
    for (int at = 0, open = 0; at < layout->sheet.count; at++) {
        const SheetRow *row = &layout->sheet.rows[at];
        bool begins = headed ? is_header(row) : begins_day_zero(row);
        if (begins) open = layout->count;
        if (begins && headed) add_headed_tables(layout, at);
        if (begins && !headed) add_headerless_tables(layout, at);
        if (layout->count > 100)
            FIELD_FAIL(layout->field, "limit", "By line %d there are over 100 tables. Give fewer.",
                       row->line);
        if (begins && headed) continue;
        for (int i = open; i < layout->count; i++) layout->tables[i].count++;
    }
}

static bool is_filled(const Table *table) {
    for (int row = 0; row < table->count; row++)
        if (table_row_is_filled(table, row)) return true;
    return false;
}

static const Table *only_filled_table(const Layout *layout, Field index) {
    int found = -1;
    for (int i = 0; i < layout->count; i++) {
        if (!is_filled(&layout->tables[i])) continue;
        if (found >= 0)
            FIELD_FAIL(index, "ambiguous",
                       "Tables %d and %d are both filled in. Choose one with table_index (--table-index), "
                       "counting from 1 at the left.",
                       found + 1, i + 1);
        found = i;
    }
    if (found < 0)
        FIELD_FAIL(layout->field, "bad_value",
                   "The table is blank. Fill in region, funds, water and food for each day.");
    return &layout->tables[found];
}

Table find_table(Field request, const CaravanLevel *level) {
    bool is_base64 = field_get(request, "table_base64").value;
    Field field = field_get(request, is_base64 ? "table_base64" : "table"),
          index = field_get(request, "table_index");
    Layout layout = {
        .field = field, .own = level->own, .sheet = sheet_of_bytes(field, bytes_of_field(field, is_base64))};
    list_tables(&layout);
    if (!layout.count)
        FIELD_FAIL(
            field, "bad_value",
            "No result table was found. %s Give the columns day, region, funds, water and food, from day 0.",
            layout.sheet.how);
    if (!index.value) return *only_filled_table(&layout, index);
    int64_t chosen = field_whole(index);
    if (chosen < 1 || chosen > layout.count)
        FIELD_FAIL(index, "bad_value", "There is no table %lld: the sheet has %d. Count from 1 at the left.",
                   (long long)chosen, layout.count);
    if (!is_filled(&layout.tables[chosen - 1]))
        FIELD_FAIL(index, "bad_value", "Table %d is blank. Fill it in, or choose another.", (int)chosen);
    return layout.tables[chosen - 1];
}
