#include "cli/views.h"

#include "cli/locale.h"
#include "cli/show.h"
#include "cli/view_sweep.h"
#include "report/write.h"
#include "wire/pointer.h"

#include <string.h>

static void view_ledger(const json_t *play) {
    show_table(
        pointer_get(play, "/ledger"),
        COLUMNS(
            {.title = tr("day"), .cell = "{/day}"}, {.title = tr("weather"), .cell = "{weather:/weather}"},
            {.title = tr("action"), .cell = "{action:/action}"}, {.title = tr("region"), .cell = "{/region}"},
            {.title = tr("toward"), .cell = "{/toward} ({/progress})"},
            {.title = tr("use"), .cell = "{/use}"}, {.title = tr("+water"), .cell = "{/buy/water}"},
            {.title = tr("+food"), .cell = "{/buy/food}"}, {.title = "+", .items = "buy"},
            {.title = tr("income"), .cell = "{/income}"}, {.title = tr("spent"), .cell = "{/spent}"},
            {.title = tr("funds"), .cell = "{/funds}"}, {.title = tr("water"), .cell = "{/stock/water}"},
            {.title = tr("food"), .cell = "{/stock/food}"}, {.title = "", .items = "stock"},
            {.title = tr("kg"), .cell = "{/load}"}));
}

static void view_play(const json_t *play) {
    view_ledger(play);
    show_table(pointer_get(play, "/strategy/legs"),
               COLUMNS({.title = tr("days"), .cell = "{/first_day}-{/last_day}"},
                       {.title = tr("leg"), .cell = "{leg:/kind}"}, {.title = tr("from"), .cell = "{/from}"},
                       {.title = tr("region"), .cell = "{/region}"},
                       {.title = tr("toward"), .cell = "{/toward} ({/progress})"},
                       {.title = tr("money"), .cell = "{/money}"}, {.title = "+", .items = "mined"},
                       {.title = tr("visit"), .cell = "{visit:/visit}"}));
    show(play, tr("Route: {/strategy/route}"));
    show(play,
         tr("Going straight to the end gives {/strategy/direct_funds}, so this gains {/strategy/gain}."));
    show(play, tr("Arrives on day {/arrival_day} with final funds of {/final_funds}."));
}

/* The least likely plans are left out, up to this probability in all. */
#define NEGLIGIBLE_SHARE 0.01

static void view_mixture(const json_t *reply) {
    json_t *shown = json_copy(json_object_get(reply, "mixture"));
    int folded = 0;
    double share = 0;
    for (size_t count = json_array_size(shown); count > 1; count--, folded++) {
        double probability = json_number_value(pointer_get(json_array_get(shown, count - 1), "/probability"));
        if (share + probability > NEGLIGIBLE_SHARE) break;
        share += probability;
        json_array_remove(shown, count - 1);
    }
    show_table(shown, COLUMNS({.title = tr("probability"), .cell = "{/probability}"},
                              {.title = tr("water"), .cell = "{/plan/0/buy/water}"},
                              {.title = tr("food"), .cell = "{/plan/0/buy/food}"},
                              {.title = tr("route"), .cell = "{/route}"},
                              {.title = tr("waits on days"), .cell = "{/waiting_days}"},
                              {.title = tr("crowding"), .cell = "{/crowding_probability}"},
                              {.title = tr("success"), .cell = "{/success_probability}"}));
    json_t *rest = json_pack("{sisf}", "count", folded, "probability", share);
    if (folded)
        show(rest,
             tr("Plans not shown: {/count}, with probability {/probability} in all. --json lists them."));
    if (show(reply, tr("A player meets a crowd with probability {/crowding_probability}.")))
        show(reply,
             tr("Each player draws one plan, and can expect {/objective}: the objective is one player's."));
    json_decref(rest);
    json_decref(shown);
}

static void view_players(const json_t *reply) {
    const json_t *players = pointer_get(reply, "/players");
    for (size_t i = 0; i < json_array_size(players); i++) {
        show(json_array_get(players, i), tr("Player {/player}"));
        view_ledger(json_array_get(players, i));
    }
    show_table(pointer_get(reply, "/crowding"),
               COLUMNS({.title = tr("day"), .cell = "{/day}"},
                       {.title = tr("crowded"), .cell = "{crowding:/kind}"},
                       {.title = tr("from"), .cell = "{/from}"}, {.title = tr("region"), .cell = "{/region}"},
                       {.title = tr("players"), .cell = "{/players}"}));
    show_table(players, COLUMNS({.title = tr("player"), .cell = "{/player}"},
                                {.title = tr("final funds"), .cell = "{/final_funds}"},
                                {.title = tr("objective"), .cell = "{/objective}"},
                                {.title = tr("success"), .cell = "{/success_probability}"},
                                {.title = tr("regret"), .cell = "{/regret}"}));
    view_mixture(reply);
    show(
        reply,
        tr("This is player {/replying_player}'s best reply to the other plans. The objective is the total."));
    show(reply, tr("Regret: {/regret}. It covers: {/regret_covers}"));
}

static void view_status(const json_t *reply) {
    show(reply, "{/reason/message}");
    if (json_is_string(pointer_get(reply, "/stopped")))
        show(reply, tr("No plan can end with more than {/bound}."));
    if (!show(reply, tr("Status: {status:/status}, {/objective}")))
        show(reply, tr("Status: {status:/status}"));
}

static void view_forecast(const json_t *reply) {
    show_table(pointer_get(reply, "/policy"),
               COLUMNS({.title = tr("day"), .cell = "{/day}"}, {.title = tr("region"), .cell = "{/region}"},
                       {.title = tr("weather"), .cell = "{weather:/weather}"},
                       {.title = tr("water"), .cell = "{/stock/water/0}-{/stock/water/1}"},
                       {.title = tr("food"), .cell = "{/stock/food/0}-{/stock/food/1}"},
                       {.title = tr("+water"), .cell = "{/buy/water/0}-{/buy/water/1}"},
                       {.title = tr("+food"), .cell = "{/buy/food/0}-{/buy/food/1}"},
                       {.title = tr("action"), .cell = "{action:/action}"},
                       {.title = tr("use"), .cell = "{/use}"}, {.title = tr("to"), .cell = "{/to/region}"},
                       {.title = tr("probability"), .cell = "{/probability}"}));
    /* xgettext:no-c-format */
    show(reply, tr("The ledger is one game of many. Those who arrive end with {/outcomes/mean} on average, "
                   "and 90% of them with {/outcomes/quantiles/1/funds} to {/outcomes/quantiles/5/funds}."));
    show(reply, tr("Knowing the weather would add about {/value_of_information/value}."));
    show(reply, tr("Success probability: {/success_probability}"));
}

static void view_playbook(const json_t *playbook) {
    if (!show(playbook, tr("Playbook: on day 0, buy {/buy/water} water and {/buy/food} food. Each morning, "
                           "follow the first purchase and the first action that apply.")))
        return;
    show_each(pointer_get(playbook, "/text"), "  {}");
    show(playbook, tr("  Otherwise: go to the end."));
}

static void view_items_to_buy(const json_t *buy) {
    const char *name;
    for (int i = 0; (name = item_among(buy, i)); i++) {
        json_t *order = json_pack("{sssO}", "item", name, "count", json_object_get(buy, name));
        if (json_integer_value(json_object_get(buy, name))) show(order, tr("Buy {/count} of {/item}."));
        json_decref(order);
    }
}

static void view_advise(const json_t *reply) {
    show_table(pointer_get(reply, "/alternatives"),
               COLUMNS({.title = tr("instead"), .cell = "{action:/action}"},
                       {.title = tr("region"), .cell = "{/region}"},
                       {.title = tr("toward"), .cell = "{/toward} ({/progress})"},
                       {.title = tr("+water"), .cell = "{/buy/water}"},
                       {.title = tr("+food"), .cell = "{/buy/food}"}, {.title = "+", .items = "buy"},
                       {.title = tr("use"), .cell = "{/use}"},
                       {.title = tr("objective"), .cell = "{/objective}"},
                       {.title = tr("cost"), .cell = "{/cost}"}));
    show_table(
        pointer_get(reply, "/players"),
        COLUMNS(
            {.title = tr("player"), .cell = "{/player}"}, {.title = tr("status"), .cell = "{status:/status}"},
            {.title = tr("+water"), .cell = "{/buy/water}"}, {.title = tr("+food"), .cell = "{/buy/food}"},
            {.title = tr("action"), .cell = "{action:/action}"}, {.title = tr("region"), .cell = "{/region}"},
            {.title = tr("toward"), .cell = "{/toward} ({/progress})"}));
    show(reply, tr("Buy {/buy/water} water and {/buy/food} food."));
    view_items_to_buy(pointer_get(reply, "/buy"));
    if (!show(reply, tr("Then {action:/action}, toward region {/toward}.")))
        show(reply, tr("Then {action:/action}: region {/region}."));
    show(reply, tr("Use one {/use} today."));
    view_status(reply);
}

static void view_alternatives(const json_t *reply) {
    show_table(pointer_get(reply, "/alternatives"),
               COLUMNS({.title = tr("final funds"), .cell = "{/objective}"},
                       {.title = tr("shortfall"), .cell = "{/shortfall}"},
                       {.title = tr("arrival"), .cell = "{/arrival_day}"},
                       {.title = tr("water"), .cell = "{/plan/0/buy/water}"},
                       {.title = tr("food"), .cell = "{/plan/0/buy/food}"},
                       {.title = tr("itinerary"), .cell = "{/itinerary}"}));
}

static void view_solve(const json_t *reply) {
    view_play(reply);
    view_alternatives(reply);
    view_forecast(reply);
    view_playbook(pointer_get(reply, "/playbook"));
    show(reply, tr("The playbook earns {/playbook/objective}, with success probability "
                   "{/playbook/success_probability}."));
    view_players(reply);
    view_status(reply);
}

static const char *violation_line(const json_t *reply) {
    if (pointer_get(reply, "/players")) return tr("Player {/player}, day {/day}, {/code}: {/message}");
    return tr("Day {/day}, {/code}: {/message}");
}

void view_refutation(const json_t *reply) {
    const json_t *violations = pointer_get(reply, "/violations");
    for (size_t i = 0; i < json_array_size(violations); i++)
        show_complaint(json_array_get(violations, i), violation_line(reply));
    show_complaint(reply, "{/reason/message}");
}

static void view_simulate(const json_t *reply) {
    view_play(reply);
    view_players(reply);
    view_playbook(pointer_get(reply, "/playbook"));
    show_each(pointer_get(reply, "/violations"), violation_line(reply));
    if (pointer_get(reply, "/playbook"))
        show(reply, tr("The best policy earns {/optimum}, so this is {/shortfall} short."));
    else if (!show(reply, tr("The best plan ends with {/optimum}, so this is {/shortfall} short.")))
        show(reply, tr("The best plan ends with {/optimum}."));
    show(reply, tr("Expected payoff {/objective}, with success probability {/success_probability}."));
    show(reply, json_is_true(pointer_get(reply, "/valid")) ? tr("Valid.") : tr("Not valid."));
}

static void view_generate(const json_t *reply) {
    show_table(pointer_get(reply, "/levels"), COLUMNS({.title = tr("objective"), .cell = "{/objective}"},
                                                      {.title = tr("gain"), .cell = "{/gain}"},
                                                      {.title = tr("margin"), .cell = "{/margin}"}));
    show(reply, tr("Levels tried: {/tried}. --json prints those that were kept."));
}

static void view_routes(const json_t *reply) {
    if (!show(reply, tr("Distance: {/distance}. Shortest routes: {/count}.")) &&
        !show(reply, tr("Distance: {/distance}. Shortest routes: 10^{/count_log10}.")))
        show(reply, tr("There is no route."));
    show_each(pointer_get(reply, "/routes"), "{}");
}

static void view_tactics(const json_t *reply) {
    show_table(pointer_get(reply, "/betweenness"), COLUMNS({.title = tr("region"), .cell = "{/region}"},
                                                           {.title = tr("betweenness"), .cell = "{/value}"}));
    show_table(pointer_get(reply, "/timeline"), COLUMNS({.title = tr("time"), .cell = "{/time}"},
                                                        {.title = tr("event"), .cell = "{event:/kind}"},
                                                        {.title = tr("region"), .cell = "{/region}"},
                                                        {.title = tr("toward"), .cell = "{/toward}"},
                                                        {.title = tr("runners"), .cell = "{/runners}"}));
    show(reply, tr("Border of the zone: {/border}"));
    const json_t *cut = pointer_get(reply, "/cut");
    if (json_is_true(pointer_get(reply, "/touching")))
        show(reply, tr("No cut: the two sides touch."));
    else if (json_is_array(cut) && !json_array_size(cut))
        show(reply, tr("No cut is needed: the two sides are already apart."));
    else
        show(reply, tr("Cut: {/cut}"));
}

static void view_games(const json_t *reply) {
    show_table(pointer_get(reply, "/winning_moves"),
               COLUMNS({.title = tr("win in game"), .cell = "{/game}"},
                       {.title = tr("take"), .cell = "{/take}"}, {.title = tr("to"), .cell = "{/to}"}));
    show(reply, tr("Grundy value: {/grundy}, from {/grundies}"));
    show(reply, tr("Value: {/value}, by {/line}"));
    show(reply, tr("Winner: {winner:/winner}"));
}

static void view_puzzles(const json_t *reply) {
    show_each(pointer_get(reply, "/moves"), "{/block} {direction:/direction} {/distance}");
    if (!show(reply, tr("Status: {status:/status}, in {/length} moves"))) view_status(reply);
}

void view_reply(const char *operation, const json_t *reply) {
    static const struct {
        const char *operation;
        void (*view)(const json_t *);
    } views[] = {
        {.operation = "solve", .view = view_solve},       {.operation = "simulate", .view = view_simulate},
        {.operation = "advise", .view = view_advise},     {.operation = "sweep", .view = view_sweep},
        {.operation = "generate", .view = view_generate}, {.operation = "routes", .view = view_routes},
        {.operation = "tactics", .view = view_tactics},   {.operation = "games", .view = view_games},
        {.operation = "puzzles", .view = view_puzzles}};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++)
        if (strcmp(views[i].operation, operation) == 0) views[i].view(reply);
    show(reply, tr("Cut short by: {stopped:/stopped}."));
}
