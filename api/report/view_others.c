/* The reports of the operations that play no game. */
#include "report/views.h"

void view_read(Report *report, Field reply) {
    report_section(report, NULL, NULL, NULL);
    report_say(report, reply.value, "The file holds: {parameter:/holds}");
    report_say(report, reply.value,
               "Start: {/level/map/start}. End: {/level/map/end}. Mines: {/level/map/mines}. Villages: "
               "{/level/map/villages}.");
    report_say(report, reply.value, "Weather: {weather:/weather}");
    report_say(report, reply.value, "Deadline: day {/level/rules/deadline}.");
}

void view_choices(Report *report, Field reply) {
    report_section(report, "shop", N_("Shop"), report_rows(field_get(reply, "shop")));
    report_columns(report, COLUMNS({"name", N_("for sale"), "name:/name"}, {"price", N_("price"), "/price"},
                                   {"pack", N_("pack"), "/pack"}, {"weight", N_("weight"), "/weight"}));
    report_section(report, "steps", N_("Steps"), report_rows(field_get(reply, "steps")));
    report_columns(report,
                   COLUMNS({"action", N_("action"), "action:/action"}, {"region", N_("region"), "/region"},
                           {"toward", N_("toward"), "/toward"}, {"use", N_("use"), "name:/use"},
                           {"weather", N_("weather"), "weather:/weather"},
                           {"used_water", N_("water"), "/used/water"},
                           {"used_food", N_("food"), "/used/food"}, {"income", N_("income"), "/income"},
                           {"violation", N_("fault"), "/violation/message"}));
}

void view_generate(Report *report, Field reply) {
    report_section(report, "levels", N_("Levels"), report_rows(field_get(reply, "levels")));
    report_columns(report, COLUMNS({"objective", N_("objective"), "/objective"},
                                   {"gain", N_("gain"), "/gain"}, {"margin", N_("margin"), "/margin"}));
    report_say(report, reply.value, "Levels tried: {/tried}. --json prints those that were kept.");
}

void view_routes(Report *report, Field reply) {
    report_section(report, NULL, NULL, NULL);
    if (!report_say(report, reply.value, "Distance: {/distance}. Shortest routes: {/count}.") &&
        !report_say(report, reply.value, "Distance: {/distance}. Shortest routes: 10^{/count_log10}."))
        report_say(report, reply.value, "There is no route.");
    const json_t *routes = field_get(reply, "routes").value;
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(routes); i++)
        json_array_append_new(rows, json_pack("{sO}", "route", json_array_get(routes, i)));
    if (report->format == API_TEXT) { /* a bare line each, for scripts to read */
        for (size_t i = 0; i < json_array_size(rows); i++)
            report_say(report, json_array_get(rows, i), "{/route}");
        return;
    }
    report_section(report, "routes", N_("Shortest routes"), rows);
    report_columns(report, COLUMNS({"route", N_("route"), "/route"}));
}

void view_tactics(Report *report, Field reply) {
    report_section(report, "betweenness", N_("Betweenness"), report_rows(field_get(reply, "betweenness")));
    report_columns(report,
                   COLUMNS({"region", N_("region"), "/region"}, {"value", N_("betweenness"), "/value"}));
    report_section(report, "timeline", N_("Timeline"), report_rows(field_get(reply, "timeline")));
    report_columns(report, COLUMNS({"time", N_("time"), "/time"}, {"kind", N_("event"), "event:/kind"},
                                   {"region", N_("region"), "/region"}, {"toward", N_("toward"), "/toward"},
                                   {"runners", N_("runners"), "/runners"}));
    report_section(report, NULL, NULL, NULL);
    report_say(report, reply.value, "Border of the zone: {/border}");
    const json_t *cut = field_get(reply, "cut").value;
    if (field_flag(field_get(reply, "touching")))
        report_say(report, NULL, "No cut: the two sides touch.");
    else if (cut && !json_array_size(cut))
        report_say(report, NULL, "No cut is needed: the two sides are already apart.");
    else
        report_say(report, reply.value, "Cut: {/cut}");
}

void view_games(Report *report, Field reply) {
    report_section(report, "winning_moves", N_("Winning moves"),
                   report_rows(field_get(reply, "winning_moves")));
    report_columns(report, COLUMNS({"game", N_("win in game"), "/game"}, {"take", N_("take"), "/take"},
                                   {"to", N_("to"), "/to"}));
    report_say(report, reply.value, "Grundy value: {/grundy}, from {/grundies}");
    report_say(report, reply.value, "Value: {/value}, by {/line}");
    report_say(report, reply.value, "Winner: {winner:/winner}");
}

void view_puzzles(Report *report, Field reply) {
    report_section(report, "moves", N_("Moves"), report_rows(field_get(reply, "moves")));
    report_columns(report, COLUMNS({"block", N_("block"), "/block"},
                                   {"direction", N_("direction"), "direction:/direction"},
                                   {"distance", N_("distance"), "/distance"}));
    report_say(report, reply.value, "Reason: {/reason/message}");
    if (!report_say(report, reply.value, "Status: {status:/status}, in {/length} moves"))
        report_say(report, reply.value, "Status: {status:/status}");
}
