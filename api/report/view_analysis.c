/* The tables of /solve that say why: sensitivity, scores in other weather, payoffs, and players' strategies.
 */
#include "report/views.h"
#include "report/words.h"
#include "wire/pointer.h"

#include <caravan/solution.h>

/* clang-format off */
#define SIDE(name, value_title, objective_title) \
    {name "_value", value_title, "exact:/" name "/value"}, {name "_objective", objective_title, "/" name "/objective"}, \
    {name "_status", NULL, "/" name "/status"}, {name "_route_changed", NULL, "/" name "/route_changed"}
/* clang-format on */

static void view_sensitivity(Report *report, Field list) {
    json_t *rows = report_rows(list);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        json_t *lower = pointer_get(row, "/lower/route_changed"),
               *higher = pointer_get(row, "/higher/route_changed");
        json_object_set(row, "route_changed",
                        json_is_true(higher) || !json_is_boolean(lower) ? higher : lower);
    }
    report_section(report, "sensitivity", N_("Sensitivity"), rows);
    report_columns(report,
                   COLUMNS({"pointer", NULL, "/pointer"}, {"name", N_("parameter"), "/name"},
                           {"value", N_("value"), "exact:/value"}, SIDE("lower", N_("lower"), N_("at lower")),
                           SIDE("higher", N_("higher"), N_("at higher")), {"slack", N_("slack"), "/slack"},
                           {NULL, N_("new route"), "boolean:/route_changed"}, {"text", NULL, "/text"}));
    for (size_t i = 0; i < json_array_size(rows); i++)
        report_say(report, json_object_get(json_array_get(rows, i), "text"), "{}");
}

/* Such as "sunny 0.4", "hot 0.6". The other forms of weather are named by their form. */
static json_t *weather_in_words(Report *report, const json_t *weather) {
    Call *call = report->call;
    json_t *words = json_array();
    FOR_EACH_MEMBER (odds, ((Field){.call = call, .value = json_object_get(weather, "probabilities")}))
        json_array_append(
            words, json_string_nocheck(call_text(call, "%s %g", term(call->language, "weather", odds.key),
                                                 field_number(odds))));
    const char *form = json_array_size(words) ? NULL : N_("known days");
    if (json_object_get(weather, "transitions")) form = N_("a Markov chain");
    if (json_object_get(weather, "possible")) form = N_("the worst case");
    if (form) json_array_append(words, json_string_nocheck(call_translate(call, form)));
    Field cap = {.call = call, .value = json_object_get(weather, "max_sandstorms")};
    if (cap.value && !json_is_null(cap.value))
        json_array_append(words,
                          json_string_nocheck(call_message(call, "sandstorms up to %g", field_number(cap))));
    return words;
}

static void view_scores(Report *report, Field list) {
    json_t *rows = report_rows(list);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        json_object_set(row, "weather", weather_in_words(report, json_object_get(row, "weather")));
        if (json_is_number(json_object_get(row, "optimum"))) json_object_del(row, "best_found");
    }
    report_section(report, "scores", N_("The policy in other weather"), rows);
    report_columns(
        report,
        COLUMNS({"model", N_("model"), "/number"}, {"weather", N_("weather"), "/weather"},
                {"objective", N_("objective"), "/objective"},
                {"success_probability", N_("success"), "/success_probability"},
                {"optimum", N_("optimum"), "/optimum"}, {"best_found", N_("best found"), "/best_found"},
                {"playbook_objective", N_("playbook"), "/playbook/objective"},
                {"playbook_success_probability", N_("playbook's success"), "/playbook/success_probability"}));
    if (json_array_size(rows))
        report_say(report, NULL,
                   "The optimum is what a player who knew that model could earn. In known days or the worst "
                   "case, that player must arrive.");
}

/* A column for each plan follows the plan's own name. */
static void view_payoffs(Report *report, Field payoffs) {
    json_t *rows = report_rows(field_get(payoffs, "plans"));
    if (json_array_size(rows) > CARAVAN_MAX_PAYOFF_PLANS)
        FIELD_FAIL(payoffs, "limit", "A payoff matrix has at most %d plans. Send the reply as it came.",
                   CARAVAN_MAX_PAYOFF_PLANS);
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_object_set(json_array_get(rows, i), "against",
                        json_array_get(json_object_get(payoffs.value, "matrix"), i));
    report_section(report, "payoffs", N_("Payoff matrix"), rows);
    report_columns(report, COLUMNS({"plan", N_("plan"), "/name"}));
    for (int i = 0; i < (int)json_array_size(rows); i++) {
        const char *name = call_text(report->call, "%c", 'A' + i);
        report_columns(report, COLUMNS({name, name, call_text(report->call, "/against/%d", i)}));
    }
    report_columns(report, COLUMNS({"route", NULL, "/route"}, {"waiting_days", NULL, "/waiting_days"},
                                   {"buy_water", NULL, "/plan/0/buy/water"},
                                   {"buy_food", NULL, "/plan/0/buy/food"}, {"text", NULL, "/text"}));
    if (json_array_size(rows))
        report_say(report, NULL,
                   "Each entry is what the plan of its row earns against the plan of its column.");
    if (report->format == API_CSV) return;
    report_section(report, "payoffs", N_("Plans of the payoff matrix"), rows);
    report_columns(report,
                   COLUMNS({NULL, N_("plan"), "/name"}, {NULL, N_("+water"), "/plan/0/buy/water"},
                           {NULL, N_("+food"), "/plan/0/buy/food"}, {NULL, N_("route"), "/route"},
                           {NULL, N_("waits on days"), "/waiting_days"}, {NULL, N_("what it is"), "/text"}));
}

/* Teams all play alike, so one stands for them. */
static void view_strategies(Report *report, Field reply) {
    Field players = field_get(reply, "players");
    json_t *rows = json_array();
    int count = (int)json_array_size(report_rows(players));
    for (int i = 0; i < count && !(i && field_get(reply, "policy").value); i++) {
        Field text = field_get(field_at(players, i), "text");
        for (int j = 0; j < field_count(text, "Send the reply as it came."); j++)
            json_array_append(rows, json_pack("{sisO}", "player", i + 1, "text", field_at(text, j).value));
    }
    report_section(report, "strategies", N_("What each player does"), rows);
    report_columns(report,
                   COLUMNS({"player", N_("player"), "/player"}, {"text", N_("what it does"), "/text"}));
}

void view_analysis(Report *report, Field reply) {
    view_sensitivity(report, field_get(reply, "sensitivity"));
    view_scores(report, field_get(reply, "scores"));
    view_payoffs(report, field_get(reply, "payoffs"));
    view_strategies(report, reply);
}
