#include "write/formats.h"

#include "report/write.h"
#include "write/renderers.h"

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

bool write_ledger_workbook(Call *call, const json_t *reply) {
    const char *name = json_string_value(json_object_get(call->root, "name"));
    json_t *ledgers = json_array(), *titles = json_array();
    add_ledgers(reply, name ? name : "Caravan", ledgers, titles);
    if (!json_array_size(ledgers)) return false;
    if (workbook_of_ledgers(&call->out, ledgers, titles)) return true;
    call_fail(call, "internal", "",
              "The workbook could not be written. The server needs a writable $TMPDIR or /tmp.");
}

/* Fills in the next chosen table of this kind or a later one, and steps past it. False if there is none. */
static bool next_table(const json_t *reply, TableChoice choice, int *kind, Table *table) {
    if (choice.format == API_JSON || choice.format == API_XLSX) return false;
    while (*kind < TABLE_KINDS) {
        if (!table_of(reply, (*kind)++, choice.language, table) ||
            (choice.only && strcmp(choice.only, table->name) != 0))
            continue;
        if (choice.format == API_CSV) *kind = TABLE_KINDS;
        return true;
    }
    return false;
}

bool write_tables(Text *out, const json_t *reply, TableChoice choice) {
    Table table;
    int count = 0;
    for (int kind = 0; next_table(reply, choice, &kind, &table); count++) {
        if (count) text_add(out, "\n");
        if (choice.format == API_CSV) render_csv(out, &table);
        if (choice.format == API_MARKDOWN) render_markdown(out, &table, choice.language);
        if (choice.format == API_LATEX) render_latex(out, &table, choice.language);
    }
    return count > 0;
}

bool writes_table(const json_t *reply, TableChoice choice, const char *name) {
    Table table;
    for (int kind = 0; next_table(reply, choice, &kind, &table);)
        if (strcmp(table.name, name) == 0) return true;
    return false;
}
