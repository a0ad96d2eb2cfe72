/* Chooses a table for each player, among those of a text or of a workbook's sheets. */
#include "files/cells/sheets.h"
#include "table/layout.h"

#include <strings.h>

typedef struct {
    Layout layout;
    Field index;
    int players;
    Book *book;    /* NULL for text */
    bool *is_read; /* by sheet */
    Table *chosen;
    TableReader *read;
    void *context;
} Choice;

static bool is_filled(const Table *table) {
    for (int row = 0; row < table->count; row++)
        if (table_row_is_filled(table, row)) return true;
    return false;
}

/* The position of the next filled table from `from` on, or the count of tables. */
static int next_filled(const Layout *layout, int from) {
    while (from < layout->count && !is_filled(&layout->tables[from])) from++;
    return from;
}

static int count_filled(const Layout *layout) {
    int count = 0;
    for (int i = 0; i < layout->count; i++) count += is_filled(&layout->tables[i]);
    return count;
}

static bool has_enough(const Choice *choice) {
    if (!choice->index.value) return count_filled(&choice->layout) >= choice->players;
    return choice->layout.count - choice->players + 1 >= field_whole(choice->index);
}

static void list_in_call(Call *call, void *layout) {
    (void)call;
    list_tables(layout);
}

/* Bare numbers that make no table, such as a matrix, are passed over. */
static void list_sheet(Choice *choice, int index, Sheet sheet) {
    Layout *layout = &choice->layout;
    Call *call = layout->field.call;
    int first = layout->count;
    layout->sheet = sheet;
    if (!call_try(call, list_in_call, layout)) {
        if (layout->is_alone || sheet_has_header(&sheet) || strcmp(call->problem.code, "ambiguous") != 0) {
            choice->is_read[index] = true;
            call_fail_again(call);
        }
        layout->count = first;
    }
    for (int i = first; i < layout->count; i++) layout->tables[i].sheet = index;
    choice->is_read[index] = layout->count > first || layout->is_alone;
}

/* If no sheet has a table, the first with cells is read as if it were alone. */
static void list_workbook(Choice *choice) {
    int index = chosen_sheet(choice->layout.field, choice->book);
    Sheet only = index < 0 ? (Sheet){0} : book_sheet(choice->book, index);
    int count = index < 0 ? book_sheet_count(choice->book) : 0;
    for (int i = 0; i < count && (!i || !has_enough(choice)); i++) {
        Sheet sheet = book_sheet(choice->book, i);
        if (!only.count) {
            only = sheet;
            index = i;
        }
        list_sheet(choice, i, sheet);
    }
    if (choice->layout.count) return;
    choice->layout.is_alone = true;
    list_sheet(choice, index, only);
}

static void choose_filled(Choice *choice) {
    const Layout *layout = &choice->layout;
    int filled = count_filled(layout), first = next_filled(layout, 0);
    if (!filled)
        FIELD_FAIL(layout->field, "bad_value",
                   "The table is blank. Fill in region, funds, water and food for each day.");
    if (filled > 1 && choice->players == 1)
        FIELD_FAIL(choice->index, "ambiguous",
                   "Tables %d and %d are both filled in. Choose one with table_index (--table-index), "
                   "counting from 1 at the left.",
                   first + 1, next_filled(layout, first + 1) + 1);
    if (filled > choice->players)
        FIELD_FAIL(choice->index, "ambiguous",
                   "The file has %d tables for %d players. Choose the first player's with table_index "
                   "(--table-index), or change players.",
                   filled, choice->players);
    if (filled < choice->players)
        FIELD_FAIL(layout->field, "bad_value",
                   "The level has %d players, and the file shows %d. Give each a table, side by side or by a "
                   "player column, or change players.",
                   choice->players, filled);
    for (int i = 0, at = first; i < choice->players; i++, at = next_filled(layout, at + 1))
        choice->chosen[i] = layout->tables[at];
}

static void choose_by_index(Choice *choice) {
    const Layout *layout = &choice->layout;
    int64_t number = field_whole(choice->index);
    for (int i = 0; i < choice->players; i++, number++) {
        if (number < 1 || number > layout->count)
            FIELD_FAIL(choice->index, "bad_value",
                       "There is no table %lld: the file has %d. Count from 1 at the left.",
                       (long long)number, layout->count);
        choice->chosen[i] = layout->tables[number - 1];
        if (!is_filled(&choice->chosen[i]))
            FIELD_FAIL(choice->index, "bad_value", "Table %d is blank. Fill it in, or choose another.",
                       (int)number);
    }
}

static void choose_and_read(Call *call, void *argument) {
    (void)call;
    Choice *choice = argument;
    if (choice->book)
        list_workbook(choice);
    else
        list_tables(&choice->layout);
    if (!choice->layout.count)
        FIELD_FAIL(
            choice->layout.field, "bad_value",
            "No result table was found. %s Give the columns day, region, funds, water and food, from day 0.",
            choice->layout.sheet.how);
    (choice->index.value ? choose_by_index : choose_filled)(choice);
    if (choice->book) {
        memset(choice->is_read, 0, (size_t)book_sheet_count(choice->book) * sizeof(bool));
        for (int i = 0; i < choice->players; i++) choice->is_read[choice->chosen[i].sheet] = true;
    }
    choice->read(choice->chosen, choice->context);
}

/* Some programs save a web page under the name of a workbook. */
static void refuse_html(Field field, Bytes file) {
    size_t at = text_mark_size(file.bytes, file.size), tag = strlen("<table");
    while (at < file.size && strchr(" \t\r\n", file.bytes[at])) at++;
    if (at == file.size || file.bytes[at] != '<') return;
    for (; at + tag <= file.size; at++)
        if (strncasecmp(file.bytes + at, "<table", tag) == 0 ||
            strncasecmp(file.bytes + at, "<html", tag - 1) == 0)
            FIELD_FAIL(
                field, "bad_value",
                "This file is HTML, which is not read. Open it in a spreadsheet and save it as .xlsx or "
                "CSV, or paste the table's cells.");
}

void read_tables(Field request, const CaravanLevel *level, TableReader *read, void *context) {
    bool is_base64 = field_get(request, "table_base64").value;
    Field field = field_get(request, is_base64 ? "table_base64" : "table");
    Bytes file = bytes_of_field(field, is_base64);
    Choice choice = {.layout = {.field = field, .own = level->own},
                     .index = field_get(request, "table_index"),
                     .players = (int)level->players,
                     .chosen = CALL_NEW(field.call, Table, level->players),
                     .read = read,
                     .context = context};
    if (bytes_are_workbook(file)) {
        choice.book = book_open(field, file);
        choice.is_read = CALL_NEW(field.call, bool, book_sheet_count(choice.book));
        name_sheets_after(field, choice.book, choice.is_read, choose_and_read, &choice);
        return;
    }
    refuse_sheet_option(field);
    refuse_html(field, file);
    choice.layout.sheet = sheet_of_text(field, file);
    choice.layout.is_alone = true;
    choose_and_read(field.call, &choice);
}
