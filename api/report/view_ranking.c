/* The report of /simulate for teams. */
#include "report/views.h"

/* Teams with equal funds share a place, unless the reply gives places of its own. */
static json_t *ranking_rows(Field reply) {
    Field ranking = field_get(reply, "ranking");
    json_t *teams = report_rows(field_get(reply, "players")), *rows = json_array(), *last = NULL;
    for (int i = 0, count = field_count(ranking, "Send the reply as it came."); i < count; i++) {
        int64_t number = field_between(field_at(ranking, i), 1, (int64_t)json_array_size(teams));
        json_t *team = json_array_get(teams, (size_t)number - 1),
               *funds = json_object_get(team, "final_funds");
        if (json_is_number(funds) && !json_object_get(team, "place"))
            json_object_set(team, "place",
                            json_equal(funds, json_object_get(last, "final_funds"))
                                ? json_object_get(last, "place")
                                : json_integer(i + 1));
        if (!json_object_get(team, "name")) json_object_set_new(team, "name", json_integer(number));
        json_array_append(rows, last = team);
    }
    return rows;
}

void view_ranking(Report *report, Field reply) {
    json_t *rows = ranking_rows(reply);
    report_section(report, "ranking", N_("Ranking"), rows)->key_count = 2;
    report_columns(
        report,
        COLUMNS({"place", N_("place"), "/place"}, {"team", N_("team"), "/name"},
                {"arrival_day", N_("day home"), "/arrival_day"}, {"rank", N_("order home"), "/rank"},
                {"final_funds", N_("final funds"), "/final_funds"},
                {"best_reply", N_("best reply"), "/best_reply"}, {"shortfall", N_("shortfall"), "/shortfall"},
                {"fault_day", NULL, "/violations/0/day"}, {"fault", NULL, "/violations/0/message"},
                {"fault_line", NULL, "/violations/0/line"},
                {"fault_column", NULL, "parameter:/violations/0/column"}));
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!report_say(report, json_array_get(rows, i),
                        "Team {/name} has a fault on day {/violations/0/day}: {/violations/0/message}"))
            report_say(report, json_array_get(rows, i), "Team {/name} was not read: {/violations/0/message}");
    if (report->only) view_ledger(report, reply);
}
