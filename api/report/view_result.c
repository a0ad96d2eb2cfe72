/* Ledgers in the layout of the contest's Result.xlsx, which /simulate reads back. */
#include "report/views.h"
#include "report/words.h"

enum { CONTEST_DAYS = 30 };

static void add_table(Report *report, const char *title, json_t *rows) {
    Call *call = report->call;
    for (size_t day = 0; day <= CONTEST_DAYS || day < json_array_size(rows); day++) {
        if (day == json_array_size(rows)) json_array_append_new(rows, json_object());
        json_t *row = json_array_get(rows, day);
        json_object_set_new(row, "day", json_integer((json_int_t)day));
        if (add_sentence(&call->out, call->language, row, "{/region}>{/toward}:{/progress}"))
            json_object_set_new(row, "region", json_string(call_take_out(report->call)));
    }
    Section *section = report_section(report, "ledger", NULL, rows);
    section->title = report_clean(report, title);
    section->is_plain = true;
    report_columns(report,
                   COLUMNS({"日期", NULL, "/day"}, {"所在区域", NULL, "/region"},
                           {"剩余资金数", NULL, "/funds"}, {"剩余水量", NULL, "/stock/water"},
                           {"剩余食物量", NULL, "/stock/food"}, {STOCK_HEADING, NULL, "/stock", EACH_ITEM}));
    if (json_object_size(report_items(report, "/stock")))
        report_columns(report, COLUMNS({"use", NULL, "/use"}));
}

void view_result(Report *report, Field reply) {
    Field players = field_get(reply, "players"), name = field_get(reply, "name");
    const char *title = name.value ? field_string(name) : "Caravan";
    for (int i = 0; i < (players.value ? field_count(players, "Send the reply as it came.") : 1); i++) {
        json_t *rows = report_rows(field_get(players.value ? field_at(players, i) : reply, "ledger"));
        if (!json_array_size(rows)) continue;
        text_format(&report->call->out, players.value ? "%s, player %d" : "%s", title, i + 1);
        add_table(report, call_take_out(report->call), rows);
    }
}

void view_blank_result(Report *report) {
    add_table(report, "", json_array());
}
