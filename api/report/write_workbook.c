/* Writes ledgers in the layout of the contest's Result.xlsx. */
#include "files/cells/escapes.h"
#include "report/write.h"
#include "wire/dump.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xlsxwriter.h>

enum { DAY, REGION, FUNDS, WATER, FOOD, FIRST_ITEM }; /* any items are followed by `use` */
enum { GAP = 1 };
enum { TITLE_ROW = 0, HEADER_ROW = 2, FIRST_ROW = 3, CONTEST_DAYS = 30, LEAST_TABLES = 2 };
enum { LONGEST_TEXT = 4096 };  /* escaped, it is still within the 32,767 characters of a cell */
enum { CREATED = 1599696000 }; /* fixed, so that the same ledgers give the same bytes */

typedef struct {
    lxw_worksheet *sheet;
    lxw_format *title, *cell;
    size_t left; /* the first column of the table being written */
    bool failed;
} Worksheet;

static lxw_col_t column_of(const Worksheet *worksheet, int column) {
    return (lxw_col_t)(worksheet->left + (size_t)column);
}

/* Never a formula, whatever it begins with. libxlsxwriter escapes only some of what a workbook cannot hold.
 */
static void put_text(Worksheet *worksheet, lxw_row_t row, int column, const char *text, lxw_format *format) {
    char cut[LONGEST_TEXT + 1], escaped[ESCAPE_BYTES * LONGEST_TEXT + 1];
    snprintf(cut, sizeof cut, "%s", text);
    if (worksheet_write_string(worksheet->sheet, row, column_of(worksheet, column),
                               escape_for_workbook(escaped, cut), format))
        worksheet->failed = true;
}

static void put_number(Worksheet *worksheet, lxw_row_t row, int column, double number) {
    if (worksheet_write_number(worksheet->sheet, row, column_of(worksheet, column), number, worksheet->cell))
        worksheet->failed = true;
}

static void add_plain(Text *text, const json_t *value) {
    if (json_is_string(value)) text_add(text, json_string_value(value));
    if (json_is_number(value)) dump_json(text, value);
}

static void put_value(Worksheet *worksheet, lxw_row_t row, int column, const json_t *value) {
    if (json_is_number(value))
        put_number(worksheet, row, column, json_number_value(value));
    else
        put_text(worksheet, row, column, json_is_string(value) ? json_string_value(value) : "",
                 worksheet->cell);
}

static void put_place(Worksheet *worksheet, lxw_row_t row, const json_t *entry) {
    const json_t *region = json_object_get(entry, "region"), *toward = json_object_get(entry, "toward");
    if (!toward || json_is_null(toward)) {
        put_value(worksheet, row, REGION, region);
        return;
    }
    Text text = {0};
    add_plain(&text, region);
    text_add(&text, ">");
    add_plain(&text, toward);
    text_add(&text, ":");
    add_plain(&text, json_object_get(entry, "progress"));
    worksheet->failed |= text.failed;
    if (!text.failed) put_text(worksheet, row, REGION, text.bytes, worksheet->cell);
    text_free(&text);
}

static int table_width(const json_t *ledger) {
    int items = 0;
    while (ledger_item(ledger, items)) items++;
    return FIRST_ITEM + items + (items > 0);
}

static void put_items(Worksheet *worksheet, const json_t *ledger, size_t rows) {
    int use = table_width(ledger) - 1;
    for (int column = FIRST_ITEM; column <= use; column++) {
        const char *name = ledger_item(ledger, column - FIRST_ITEM);
        char heading[LONGEST_TEXT] = "use";
        if (name) snprintf(heading, sizeof heading, STOCK_HEADING "%s", name);
        put_text(worksheet, HEADER_ROW, column, heading, worksheet->cell);
        for (size_t day = 0; day < rows; day++) {
            const json_t *entry = json_array_get(ledger, day);
            put_value(worksheet, (lxw_row_t)(FIRST_ROW + day), column,
                      name ? json_object_get(json_object_get(entry, "stock"), name)
                           : json_object_get(entry, "use"));
        }
    }
}

static void put_table(Worksheet *worksheet, const json_t *ledger, const char *title, size_t rows) {
    static const char *const header[] = {"日期", "所在区域", "剩余资金数", "剩余水量", "剩余食物量"};
    worksheet_set_column(worksheet->sheet, column_of(worksheet, DAY),
                         column_of(worksheet, table_width(ledger) - 1), 12, NULL);
    if (title) put_text(worksheet, TITLE_ROW, FUNDS, title, worksheet->title);
    for (int column = DAY; column <= FOOD; column++)
        put_text(worksheet, HEADER_ROW, column, header[column], worksheet->cell);
    for (size_t day = 0; day < rows; day++) {
        const json_t *entry = json_array_get(ledger, day), *stock = json_object_get(entry, "stock");
        lxw_row_t row = (lxw_row_t)(FIRST_ROW + day);
        put_number(worksheet, row, DAY, (double)day);
        put_place(worksheet, row, entry);
        put_value(worksheet, row, FUNDS, json_object_get(entry, "funds"));
        put_value(worksheet, row, WATER, json_object_get(stock, "water"));
        put_value(worksheet, row, FOOD, json_object_get(stock, "food"));
    }
    put_items(worksheet, ledger, rows);
    worksheet->left += (size_t)table_width(ledger) + GAP;
}

static bool fill(lxw_workbook *book, const json_t *ledgers, const json_t *titles) {
    Worksheet worksheet = {.sheet = workbook_add_worksheet(book, NULL)};
    worksheet.title = workbook_add_format(book);
    worksheet.cell = workbook_add_format(book);
    if (!worksheet.sheet || !worksheet.title || !worksheet.cell) return false;
    format_set_font_size(worksheet.title, 16);
    format_set_align(worksheet.title, LXW_ALIGN_CENTER);
    format_set_align(worksheet.cell, LXW_ALIGN_CENTER);
    format_set_border(worksheet.cell, LXW_BORDER_THIN);
    worksheet_set_landscape(worksheet.sheet);
    size_t count = json_array_size(ledgers), rows = CONTEST_DAYS + 1, columns = 0;
    for (size_t i = 0; i < count; i++) {
        size_t size = json_array_size(json_array_get(ledgers, i));
        if (size > rows) rows = size;
        columns += (size_t)table_width(json_array_get(ledgers, i)) + GAP;
    }
    if (columns > LXW_COL_MAX) return false;
    for (size_t i = 0; i < count || i < LEAST_TABLES; i++)
        put_table(&worksheet, json_array_get(ledgers, i), json_string_value(json_array_get(titles, i)), rows);
    return !worksheet.failed && !workbook_set_properties(book, &(lxw_doc_properties){.created = CREATED});
}

static bool copy_file(Text *out, int file) {
    char block[8192];
    ssize_t size;
    while ((size = read(file, block, sizeof block)) > 0) text_write(out, block, (size_t)size);
    return size == 0 && !out->failed;
}

/* libxlsxwriter 1.1 can only write to a path. */
bool workbook_of_ledgers(Text *out, const json_t *ledgers, const json_t *titles) {
    char path[PATH_MAX], *folder = getenv("TMPDIR");
    if (!folder || !*folder) folder = "/tmp";
    if (snprintf(path, sizeof path, "%s/caravan-XXXXXX", folder) >= (int)sizeof path) return false;
    int file = mkstemp(path);
    if (file < 0) return false;
    lxw_workbook *book = workbook_new_opt(path, &(lxw_workbook_options){.tmpdir = folder});
    bool filled = book && fill(book, ledgers, titles);
    bool closed = book && workbook_close(book) == LXW_NO_ERROR;
    unlink(path);
    bool copied = filled && closed && copy_file(out, file);
    close(file);
    return copied;
}
