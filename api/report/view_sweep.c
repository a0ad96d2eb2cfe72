/* The report of /sweep. */
#include "report/parameters.h"
#include "report/views.h"

enum { MOST_PARAMETERS = 2 };

/* The first columns of a table whose rows have their point under this pointer. */
static void add_parameters(Report *report, Field pointers, Section *section, const char *point) {
    section->key_count = field_count(pointers, "Send the reply as it came.");
    if (section->key_count < 1 || section->key_count > MOST_PARAMETERS)
        FIELD_FAIL(pointers, "bad_value", "A sweep has one or two pointers. Send the reply as it came.");
    for (int i = 0; i < section->key_count; i++) {
        const char *pointer = field_string(field_at(pointers, i));
        report_columns(report, COLUMNS({pointer, parameter_in_words(report->call, pointer),
                                        call_text(report->call, "exact:%s/values/%d", point, i)}));
    }
}

static json_t *with_player_objectives(json_t *points) {
    for (size_t i = 0; i < json_array_size(points); i++) {
        json_t *point = json_array_get(points, i), *players = json_object_get(point, "players");
        json_t *objectives = json_array();
        for (size_t j = 0; j < json_array_size(players); j++)
            json_array_append(objectives, json_object_get(json_array_get(players, j), "objective"));
        if (players) json_object_set(point, "player_objectives", objectives);
    }
    return points;
}

void view_sweep(Report *report, Field reply) {
    Field pointers = field_get(reply, "pointers"), points = field_get(reply, "points"),
          name = field_get(reply, "name");
    Section *section =
        report_section(report, "points", N_("Sweep"), with_player_objectives(report_rows(points)));
    if (report->format == API_XLSX && name.value) section->title = report_clean(report, field_string(name));
    add_parameters(report, pointers, section, "");
    report_columns(
        report,
        COLUMNS({"status", N_("status"), "status:/status"}, {"objective", N_("objective"), "/objective"},
                {"arrival_day", N_("arrival"), "/arrival_day"},
                {"success_probability", N_("success"), "/success_probability"}, {"route", NULL, "/route"},
                {"route_changed", N_("new route"), "boolean:/route_changed"},
                {"error", NULL, "/error/detail"}, {"warning", N_("warning"), "/warnings/0/code"},
                {"mean_final_funds", N_("mean funds"), "/mean_final_funds"},
                {"buy_water", N_("+water"), "/buy/water"}, {"buy_food", N_("+food"), "/buy/food"},
                {"regret", N_("regret"), "/regret"},
                {"player_objectives", N_("by player"), "/player_objectives"},
                {"buy_", "+", "/buy", EACH_ITEM}, {"reason", N_("reason"), "/reason/message"}));
    if (report_has(report, "/playbook"))
        report_columns(report, COLUMNS({"playbook_objective", N_("playbook"), "/playbook/objective"},
                                       {"playbook_success_probability", N_("playbook's success"),
                                        "/playbook/success_probability"}));
    /* A spreadsheet has this column further up. */
    if (report->format != API_XLSX) report_columns(report, COLUMNS({NULL, N_("error"), "/error/detail"}));
    add_parameters(report, pointers,
                   report_section(report, "players", N_("Players"), report_rows_within(points, "players")),
                   "/parent");
    report_columns(report,
                   COLUMNS({"player", N_("player"), "/number"}, {"objective", N_("objective"), "/objective"},
                           {"success_probability", N_("success"), "/success_probability"},
                           {"mean_final_funds", N_("mean funds"), "/mean_final_funds"},
                           {"buy_water", N_("+water"), "/buy/water"}, {"buy_food", N_("+food"), "/buy/food"},
                           {"buy_", "+", "/buy", EACH_ITEM}));
}
