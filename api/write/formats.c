#include "write/formats.h"

#include "sheet/write.h"
#include "wire/dump.h"
#include "wire/pointer.h"
#include "write/values.h"

void add_ledgers(const json_t *reply, const char *title, json_t *ledgers, json_t *titles) {
    const json_t *players = json_object_get(reply, "players");
    for (size_t i = 0; i < (players ? json_array_size(players) : 1); i++) {
        json_t *ledger = json_object_get(players ? json_array_get(players, i) : reply, "ledger");
        if (!json_array_size(ledger)) continue;
        json_array_append(ledgers, ledger);
        char numbered[4096]; /* json_sprintf() would refuse a file's name that is not UTF-8 */
        snprintf(numbered, sizeof numbered, "%.4000s, player %zu", title, i + 1);
        json_array_append_new(titles, json_string_nocheck(players ? numbered : title));
    }
}

bool write_ledger_csv(Text *out, const json_t *reply) {
    if (!pointer_get(reply, "/ledger/0") && !pointer_get(reply, "/players/0/ledger")) return false;
    csv_ledger(out, reply);
    return true;
}

bool write_ledger_workbook(Call *call, const json_t *reply) {
    const char *name = json_string_value(json_object_get(call->root, "name"));
    json_t *ledgers = json_array(), *titles = json_array();
    add_ledgers(reply, name ? name : "Caravan", ledgers, titles);
    if (!json_array_size(ledgers)) return false;
    if (workbook_of_ledgers(&call->out, ledgers, titles)) return true;
    call_fail(call, "internal", "",
              "The workbook could not be written. The server needs a writable $TMPDIR or /tmp.");
}

/* A list becomes its items with spaces between. */
static json_t *as_cell(json_t *value) {
    if (!json_is_array(value) && !json_is_object(value)) return json_incref(value);
    Text text = {0};
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *item = json_array_get(value, i);
        if (i) text_add(&text, " ");
        if (json_is_string(item))
            text_add(&text, json_string_value(item));
        else
            dump_json(&text, item);
    }
    if (json_is_object(value)) dump_json(&text, value);
    char cell[32768]; /* all that a spreadsheet's cell holds */
    snprintf(cell, sizeof cell, "%s", text.bytes ? text.bytes : "");
    text_free(&text);
    return write_text(cell);
}

bool write_sweep_csv(Text *out, const json_t *reply) {
    static const char *const columns[][2] = {{"status", "/status"},
                                             {"objective", "/objective"},
                                             {"arrival_day", "/arrival_day"},
                                             {"success_probability", "/success_probability"},
                                             {"route", "/route"},
                                             {"route_changed", "/route_changed"},
                                             {"error", "/error/detail"},
                                             {"warning", "/warnings/0/code"}};
    const json_t *points = json_object_get(reply, "points");
    json_t *header = json_copy(json_object_get(reply, "pointers"));
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) append(header, write_text(columns[i][0]));
    text_add(out, "\xEF\xBB\xBF");
    csv_row(out, header);
    json_decref(header);
    for (size_t row = 0; row < json_array_size(points); row++) {
        const json_t *point = json_array_get(points, row), *values = json_object_get(point, "values");
        json_t *cells = json_array();
        for (size_t i = 0; i < json_array_size(values); i++)
            append(cells, as_cell(json_array_get(values, i)));
        for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
            append(cells, as_cell(pointer_get(point, columns[i][1])));
        csv_row(out, cells);
        json_decref(cells);
    }
    return true;
}
