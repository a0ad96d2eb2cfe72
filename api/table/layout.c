/* Finds the tables on a sheet: under titles, side by side or one below another. */
#include "table/layout.h"

#include "files/cells/words.h"
#include "table/players.h"

static Table blank_table(const Layout *layout, int first_row, bool has_header) {
    Table table = {.field = layout->field,
                   .rows = layout->sheet->rows + first_row,
                   .player_column = -1,
                   .sheet = layout->sheet,
                   .first_row = first_row,
                   .has_header = has_header,
                   .own = layout->own};
    for (Column column = 0; column < COLUMNS; column++) table.columns[column] = -1;
    return table;
}

/* Whether it names at least three of the five columns that a table must have, or those of several players. */
static bool is_header(const Layout *layout, const SheetRow *row) {
    unsigned seen = 0;
    for (int i = 0; i < row->count; i++)
        seen |= has_letters(row->cells[i]) ? 1U << column_of_heading(row->cells[i]) : 0;
    if (__builtin_popcount(seen & ((1U << COLUMN_TOWARD) - 1)) >= 3) return true;
    Table blank = blank_table(layout, 0, true), tables[CARAVAN_MAX_TEAMS];
    return seen && row->count > 2 * COLUMN_FOOD && tables_by_heading(&blank, row, tables);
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

/* Under a row of players' names, the heading of the days may stand in that row. */
static SheetRow whole_header(const Layout *layout, int at) {
    SheetRow header = layout->sheet->rows[at];
    for (int i = 0; at && last_day_heading(&header) < 0 && i < header.count; i++) {
        const char *above = row_cell(&layout->sheet->rows[at - 1], i);
        if (!*header.cells[i] && column_of_heading(above) == COLUMN_DAY) header.cells[i] = above;
    }
    return header;
}

/* Joins each heading to the names below it, as if the second row were players' under merged cells. */
static SheetRow header_over_players(const Layout *layout, int at) {
    const SheetRow *header = &layout->sheet->rows[at], *names = header + 1;
    SheetRow joined = {.line = header->line};
    const char *heading = "";
    for (int i = 0; at + 1 < layout->sheet->count && i < names->count; i++) {
        if (*row_cell(header, i)) heading = header->cells[i];
        CALL_PUSH(layout->field.call, joined.cells, joined.count) =
            call_text(layout->field.call, "%.*s (%s)", (int)strcspn(heading, "(/"), heading, names->cells[i]);
    }
    return joined;
}

static void add_complete_table(Layout *layout, const SheetRow *header, const Table *table) {
    Column missing = missing_column(table);
    if (missing < COLUMN_TOWARD)
        FIELD_FAIL(layout->field, "bad_value", "The header on line %d has no column for %s. Head one \"%s\".",
                   header->line, column_label(table, missing), column_name(table, missing));
    CALL_PUSH(layout->field.call, layout->tables, layout->count) = *table;
}

/* A heading that comes again begins the next table, which may share the first one's days. */
static void add_headed_tables(Layout *layout, int at) {
    const SheetRow header = whole_header(layout, at), *row = &header;
    Table table = blank_table(layout, at + 1, true), marked[CARAVAN_MAX_TEAMS];
    const SheetRow joined = header_over_players(layout, at);
    int players = tables_by_heading(&table, row, marked);
    if (!players && joined.count && (players = tables_by_heading(&table, &joined, marked)))
        layout->sheet->rows[at + 1].count = 0; /* players' numbers are no amounts */
    for (int i = 0; i < players; i++) add_complete_table(layout, row, &marked[i]);
    if (players) return;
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
    if (missing_column(&table) < COLUMN_TOWARD && first >= 0)
        refuse_duplicate_headings(layout, row, first, second);
    if (first < 0) table.player_column = player_column(row, columns);
    add_complete_table(layout, row, &table);
}

static bool is_day(const char *cell, int day) {
    double number;
    return number_of_cell(cell, &number) && number == day;
}

static bool begins_day(const SheetRow *row, int day) {
    int i = 0;
    while (i < row->count && !*row->cells[i]) i++;
    return i + COLUMN_TOWARD <= row->count && is_day(row->cells[i], day);
}

static bool has_figures(const SheetRow *row) {
    double number;
    int numbers = 0;
    for (int i = 0; i < row->count; i++) numbers += number_of_cell(row->cells[i], &number);
    return numbers >= COLUMN_TOWARD;
}

/* Among other sheets, bare numbers that make no table, such as a matrix, are passed over. */
static void add_headerless_tables(Layout *layout, int at, int first_day) {
    int first = layout->count;
    const SheetRow *row = &layout->sheet->rows[at];
    for (int i = 0; i < row->count;) {
        if (!*row->cells[i]) {
            i++;
            continue;
        }
        if (!is_day(row->cells[i], first_day) && !layout->is_alone) {
            layout->count = first;
            return;
        }
        if (!is_day(row->cells[i], first_day))
            FIELD_FAIL(layout->field, "ambiguous",
                       "Line %d has more than five columns (\"%s\") and no header. Add one that names day, "
                       "region, funds, water and food.",
                       row->line, row->cells[i]);
        Table table = blank_table(layout, at, false);
        for (Column column = 0; column < COLUMN_TOWARD; column++) table.columns[column] = i++;
        CALL_PUSH(layout->field.call, layout->tables, layout->count) = table;
    }
}

static bool sheet_has_header(const Layout *layout) {
    for (int at = 0; at < layout->sheet->count; at++)
        if (is_header(layout, &layout->sheet->rows[at])) return true;
    return false;
}

/* The day on which tables without a header begin. */
static int first_day_of(const Layout *layout) {
    for (int at = 0; at < layout->sheet->count; at++)
        if (begins_day(&layout->sheet->rows[at], 0)) return 0;
    return layout->is_alone;
}

/* Replaces each table from `first` on that has a column of players by one for each of them. */
static void split_by_player(Layout *layout, int first) {
    const Table *whole = layout->tables;
    int count = layout->count;
    layout->tables = NULL;
    layout->count = 0;
    for (int i = 0; i < count; i++) {
        Table parts[CARAVAN_MAX_TEAMS];
        int players = i >= first && whole[i].player_column >= 0 ? tables_by_column(&whole[i], parts) : 0;
        if (!players) parts[players++] = whole[i];
        for (int k = 0; k < players; k++)
            CALL_PUSH(layout->field.call, layout->tables, layout->count) = parts[k];
    }
}

/* Tables begin at headers, or on a sheet that has none at each first day, and run until the next ones. */
void list_tables(Layout *layout) {
    bool headed = sheet_has_header(layout);
    int first = layout->count, first_day = headed ? 0 : first_day_of(layout);
    for (int at = 0, open = first; at < layout->sheet->count; at++) {
        const SheetRow *row = &layout->sheet->rows[at];
        bool begins = headed ? is_header(layout, row) : begins_day(row, first_day);
        if (begins) open = layout->count;
        if (begins && headed) add_headed_tables(layout, at);
        if (begins && !headed) add_headerless_tables(layout, at, first_day);
        if (layout->count > 100)
            FIELD_FAIL(layout->field, "limit", "By line %d there are over 100 tables. Give fewer.",
                       row->line);
        if (!headed && layout->is_alone && layout->count == first && has_figures(row))
            FIELD_FAIL(layout->field, "bad_value",
                       "Line %d has figures, but is not day 0 or 1. Correct its day, or put a header over "
                       "the table.",
                       row->line);
        if (begins && headed) continue;
        for (int i = open; i < layout->count; i++) layout->tables[i].count++;
    }
    split_by_player(layout, first);
}
