#include "cli/views.h"

#include "cli/show.h"
#include "wire/pointer.h"

#include <string.h>

static void view_ledger(const json_t *play) {
    show_table(pointer_get(play, "/ledger"),
               HEADINGS({"day", "{/day}"}, {"weather", "{/weather}"}, {"action", "{/action}"},
                        {"region", "{/region}"}, {"toward", "{/toward} ({/progress})"},
                        {"+water", "{/buy/water}"}, {"+food", "{/buy/food}"}, {"income", "{/income}"},
                        {"spent", "{/spent}"}, {"funds", "{/funds}"}, {"water", "{/stock/water}"},
                        {"food", "{/stock/food}"}, {"kg", "{/load}"}));
}

static void view_play(const json_t *play) {
    view_ledger(play);
    show_table(pointer_get(play, "/strategy/legs"),
               HEADINGS({"days", "{/first_day}-{/last_day}"}, {"leg", "{/kind}"}, {"from", "{/from}"},
                        {"region", "{/region}"}, {"toward", "{/toward} ({/progress})"}, {"money", "{/money}"},
                        {"visit", "{/visit}"}));
    show(play, "Route: {/strategy/route}");
    show(play, "Going straight to the end gives {/strategy/direct_funds}, so this gains {/strategy/gain}.");
    show(play, "Arrives on day {/arrival_day} with final funds of {/final_funds}.");
}

static void view_players(const json_t *reply) {
    const json_t *players = pointer_get(reply, "/players");
    for (size_t i = 0; i < json_array_size(players); i++) {
        show(json_array_get(players, i), "Player {/player}");
        view_ledger(json_array_get(players, i));
    }
    show_table(pointer_get(reply, "/crowding"),
               HEADINGS({"day", "{/day}"}, {"crowded", "{/kind}"}, {"from", "{/from}"},
                        {"region", "{/region}"}, {"players", "{/players}"}));
    show_table(players, HEADINGS({"player", "{/player}"}, {"final funds", "{/final_funds}"},
                                 {"objective", "{/objective}"}, {"success", "{/success_probability}"},
                                 {"regret", "{/regret}"}));
    show_table(pointer_get(reply, "/mixture"),
               HEADINGS({"probability", "{/probability}"}, {"water", "{/plan/0/buy/water}"},
                        {"food", "{/plan/0/buy/food}"}, {"route", "{/route}"}));
    show(reply, "Regret: {/regret}. It covers: {/regret_covers}");
}

static void view_status(const json_t *reply) {
    show(reply, "{/reason/message}");
    if (json_is_string(pointer_get(reply, "/stopped")))
        show(reply, "No plan can end with more than {/bound}.");
    if (!show(reply, "Status: {/status}, {/objective}")) show(reply, "Status: {/status}");
}

static void view_forecast(const json_t *reply) {
    show_table(pointer_get(reply, "/policy"),
               HEADINGS({"day", "{/day}"}, {"region", "{/region}"}, {"weather", "{/weather}"},
                        {"water", "{/stock/water/0}-{/stock/water/1}"},
                        {"food", "{/stock/food/0}-{/stock/food/1}"},
                        {"+water", "{/buy/water/0}-{/buy/water/1}"}, {"+food", "{/buy/food/0}-{/buy/food/1}"},
                        {"action", "{/action}"}, {"to", "{/to/region}"}, {"probability", "{/probability}"}));
    show(reply, "The ledger is one game of many. Those who arrive end with {/outcomes/mean} on average, "
                "and 90% of them with {/outcomes/quantiles/1/funds} to {/outcomes/quantiles/5/funds}.");
    show(reply, "Knowing the weather would add about {/value_of_information/value}.");
    show(reply, "Success probability: {/success_probability}");
}

static void view_advise(const json_t *reply) {
    show_table(pointer_get(reply, "/alternatives"),
               HEADINGS({"instead", "{/action}"}, {"region", "{/region}"},
                        {"toward", "{/toward} ({/progress})"}, {"+water", "{/buy/water}"},
                        {"+food", "{/buy/food}"}, {"objective", "{/objective}"}, {"cost", "{/cost}"}));
    show_table(pointer_get(reply, "/players"),
               HEADINGS({"player", "{/player}"}, {"status", "{/status}"}, {"+water", "{/buy/water}"},
                        {"+food", "{/buy/food}"}, {"action", "{/action}"}, {"region", "{/region}"},
                        {"toward", "{/toward} ({/progress})"}));
    show(reply, "Buy {/buy/water} water and {/buy/food} food.");
    if (!show(reply, "Then {/action}, toward region {/toward}."))
        show(reply, "Then {/action}: region {/region}.");
    view_status(reply);
}

static void view_solve(const json_t *reply) {
    view_play(reply);
    view_forecast(reply);
    view_players(reply);
    view_status(reply);
}

static void view_simulate(const json_t *reply) {
    view_play(reply);
    view_players(reply);
    show_each(pointer_get(reply, "/violations"), pointer_get(reply, "/players")
                                                     ? "Player {/player}, day {/day}, {/code}: {/message}"
                                                     : "Day {/day}, {/code}: {/message}");
    if (!show(reply, "The best plan ends with {/optimum}, so this is {/shortfall} short."))
        show(reply, "The best plan ends with {/optimum}.");
    show(reply, "Expected payoff {/objective}, with success probability {/success_probability}.");
    show(reply, json_is_true(pointer_get(reply, "/valid")) ? "Valid." : "Not valid.");
}

static void view_sweep(const json_t *reply) {
    const char *second = json_string_value(pointer_get(reply, "/pointers/1"));
    show_table(pointer_get(reply, "/points"),
               HEADINGS({json_string_value(pointer_get(reply, "/pointers/0")), "{/values/0}"},
                        {second ? second : "", "{/values/1}"}, {"status", "{/status}"},
                        {"objective", "{/objective}"}, {"arrival", "{/arrival_day}"},
                        {"success", "{/success_probability}"}, {"new route", "{/route_changed}"},
                        {"warning", "{/warnings/0/code}"}, {"error", "{/error/detail}"}));
}

static void view_routes(const json_t *reply) {
    if (!show(reply, "Distance: {/distance}. Shortest routes: {/count}.") &&
        !show(reply, "Distance: {/distance}. Shortest routes: 10^{/count_log10}."))
        show(reply, "There is no route.");
    show_each(pointer_get(reply, "/routes"), "{}");
}

static void view_tactics(const json_t *reply) {
    show_table(pointer_get(reply, "/betweenness"),
               HEADINGS({"region", "{/region}"}, {"betweenness", "{/value}"}));
    show_table(pointer_get(reply, "/timeline"),
               HEADINGS({"time", "{/time}"}, {"event", "{/kind}"}, {"region", "{/region}"},
                        {"toward", "{/toward}"}, {"runners", "{/runners}"}));
    show(reply, "Border of the zone: {/border}");
    const json_t *cut = pointer_get(reply, "/cut");
    show(reply, json_is_true(pointer_get(reply, "/touching")) ? "No cut: the two sides touch."
                : json_is_array(cut) && !json_array_size(cut)
                    ? "No cut is needed: the two sides are already apart."
                    : "Cut: {/cut}");
}

static void view_games(const json_t *reply) {
    show_table(pointer_get(reply, "/winning_moves"),
               HEADINGS({"win in game", "{/game}"}, {"take", "{/take}"}, {"to", "{/to}"}));
    show(reply, "Grundy value: {/grundy}, from {/grundies}");
    show(reply, "Value: {/value}, by {/line}");
    show(reply, "Winner: {/winner}");
}

static void view_puzzles(const json_t *reply) {
    show_each(pointer_get(reply, "/moves"), "{/block} {/direction} {/distance}");
    if (!show(reply, "Status: {/status}, in {/length} moves")) view_status(reply);
}

void view_reply(const char *operation, const json_t *reply) {
    static const struct {
        const char *operation;
        void (*view)(const json_t *);
    } views[] = {{"solve", view_solve}, {"simulate", view_simulate}, {"advise", view_advise},
                 {"sweep", view_sweep}, {"routes", view_routes},     {"tactics", view_tactics},
                 {"games", view_games}, {"puzzles", view_puzzles}};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++)
        if (strcmp(views[i].operation, operation) == 0) views[i].view(reply);
    show(reply, "Cut short by: {/stopped}.");
}
