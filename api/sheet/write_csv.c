/* Writes CSV as in RFC 4180. */
#include "sheet/escapes.h"
#include "sheet/write.h"
#include "wire/dump.h"

#include <stdlib.h>

typedef struct {
    const char *name, *key, *member;
} Column;

static const Column COLUMNS[] = {
    {.name = "day", .key = "day"},
    {.name = "weather", .key = "weather"},
    {.name = "action", .key = "action"},
    {.name = "region", .key = "region"},
    {.name = "toward", .key = "toward"},
    {.name = "progress", .key = "progress"},
    {.name = "buy_water", .key = "buy", .member = "water"},
    {.name = "buy_food", .key = "buy", .member = "food"},
    {.name = "used_water", .key = "used", .member = "water"},
    {.name = "used_food", .key = "used", .member = "food"},
    {.name = "income", .key = "income"},
    {.name = "spent", .key = "spent"},
    {.name = "funds", .key = "funds"},
    {.name = "water", .key = "stock", .member = "water"},
    {.name = "food", .key = "stock", .member = "food"},
    {.name = "load", .key = "load"},
};
enum { COLUMN_COUNT = sizeof COLUMNS / sizeof *COLUMNS };

/* For each item, after those and `use`. The item's name completes the heading, and is the member. */
static const Column ITEM_COLUMNS[] = {{.name = "buy_", .key = "buy"},
                                      {.name = "used_", .key = "used"},
                                      {.name = STOCK_HEADING, .key = "stock"}};
enum { ITEM_COLUMN_COUNT = sizeof ITEM_COLUMNS / sizeof *ITEM_COLUMNS };

/* Other separators are quoted too, so that a reader which guesses is not misled. */
static void write_quoted(Text *out, const char *string) {
    bool needs_quotes = strpbrk(string, ",\"\n\t;|");
    if (needs_quotes) text_add(out, "\"");
    if (*string && strchr("=+-@\t", *string)) text_add(out, "'");
    for (; *string; string++) {
        if (*string == '"') text_add(out, "\"");
        text_write(out, string, 1);
    }
    if (needs_quotes) text_add(out, "\"");
}

static void write_string(Text *out, const char *string) {
    char *escaped = malloc(ESCAPE_BYTES * strlen(string) + 1);
    if (escaped)
        write_quoted(out, escape_for_csv(escaped, string));
    else
        out->failed = true;
    free(escaped);
}

static void write_cell(Text *out, const json_t *cell, bool is_first) {
    if (!is_first) text_add(out, ",");
    if (json_is_string(cell)) write_string(out, json_string_value(cell));
    if (json_is_number(cell) || json_is_boolean(cell)) dump_json(out, cell);
}

void csv_row(Text *out, const json_t *cells) {
    for (size_t i = 0; i < json_array_size(cells); i++) write_cell(out, json_array_get(cells, i), i == 0);
    text_add(out, "\r\n");
}

static void write_item_headings(Text *out, const json_t *ledger) {
    if (ledger_item(ledger, 0)) text_add(out, ",use");
    const char *name;
    for (int item = 0; (name = ledger_item(ledger, item)); item++)
        for (int i = 0; i < ITEM_COLUMN_COUNT; i++) {
            Text heading = {0};
            text_format(&heading, "%s%s", ITEM_COLUMNS[i].name, name);
            text_add(out, ",");
            out->failed |= heading.failed;
            if (!heading.failed) write_string(out, heading.bytes);
            text_free(&heading);
        }
}

static void write_item_cells(Text *out, const json_t *ledger, const json_t *row) {
    if (ledger_item(ledger, 0)) write_cell(out, json_object_get(row, "use"), false);
    const char *name;
    for (int item = 0; (name = ledger_item(ledger, item)); item++)
        for (int i = 0; i < ITEM_COLUMN_COUNT; i++)
            write_cell(out, json_object_get(json_object_get(row, ITEM_COLUMNS[i].key), name), false);
}

/* `player` is 0 if there is no such column. */
static void write_ledger(Text *out, const json_t *owner, size_t player) {
    const json_t *ledger = json_object_get(owner, "ledger");
    for (size_t day = 0; day < json_array_size(ledger); day++) {
        if (player) text_format(out, "%zu,", player);
        for (int i = 0; i < COLUMN_COUNT; i++) {
            const json_t *cell = json_object_get(json_array_get(ledger, day), COLUMNS[i].key);
            write_cell(out, COLUMNS[i].member ? json_object_get(cell, COLUMNS[i].member) : cell, i == 0);
        }
        write_item_cells(out, ledger, json_array_get(ledger, day));
        text_add(out, "\r\n");
    }
}

void csv_ledger(Text *out, const json_t *reply) {
    const json_t *players = json_object_get(reply, "players");
    text_add(out, "\xEF\xBB\xBF"); /* without it, Excel reads the local code page */
    if (json_is_array(players)) text_add(out, "player,");
    for (int i = 0; i < COLUMN_COUNT; i++) text_format(out, "%s%s", i ? "," : "", COLUMNS[i].name);
    write_item_headings(out, json_object_get(reply, "ledger"));
    text_add(out, "\r\n");
    if (!json_is_array(players)) write_ledger(out, reply, 0);
    for (size_t i = 0; i < json_array_size(players); i++)
        write_ledger(out, json_array_get(players, i), i + 1);
}
