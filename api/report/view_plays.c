/* The reports of /solve, /simulate and /advise. */
#include "report/views.h"
#include "wire/pointer.h"

/* People are spared a mixture's least likely plans, up to this probability in all. */
#define NEGLIGIBLE_SHARE 0.01

/* Runs of columns that several tables share. A range is one column for people, and two in CSV. */
/* clang-format off */
#define PLACE \
    {"region", N_("region"), "/region"}, {"toward", N_("toward"), "/toward"}, \
    {"progress", N_("progress"), "/progress"}
#define PURCHASE(pointer) \
    {"buy_water", N_("+water"), pointer "/water"}, {"buy_food", N_("+food"), pointer "/food"}
#define RANGE(name, title, pointer) \
    {NULL, title, "range:" pointer}, {name "_min", NULL, pointer "/0"}, {name "_max", NULL, pointer "/1"}
/* clang-format on */

static bool all_play_alike(const json_t *players) {
    for (size_t i = 1; i < json_array_size(players); i++)
        if (!json_equal(pointer_get(json_array_get(players, i), "/ledger"),
                        pointer_get(players, "/0/ledger")))
            return false;
    return json_array_size(players) > 1 && pointer_get(players, "/0/rank");
}

void view_ledger(Report *report, Field reply) {
    Field players = field_get(reply, "players");
    /* People need see only one of a class's equal ledgers. */
    if (report->format != API_CSV && all_play_alike(players.value)) {
        view_ledger(report,
                    (Field){.call = reply.call,
                            .value = json_pack("{sO*}", "ledger", pointer_get(players.value, "/0/ledger"))});
        report_say(report, NULL, "Every team plays this ledger.");
        return;
    }
    json_t *rows =
        players.value ? report_rows_within(players, "ledger") : report_rows(field_get(reply, "ledger"));
    report_section(report, "ledger", N_("Ledger"), rows)->key_count = players.value ? 2 : 1;
    if (players.value) report_columns(report, COLUMNS({"player", N_("player"), "/parent/number"}));
    report_columns(report, COLUMNS({"day", N_("day"), "/day"}, {"weather", N_("weather"), "weather:/weather"},
                                   {"action", N_("action"), "action:/action"}, PLACE, PURCHASE("/buy"),
                                   {"used_water", NULL, "/used/water"}, {"used_food", NULL, "/used/food"},
                                   {"income", N_("income"), "/income"}, {"spent", N_("spent"), "/spent"},
                                   {"funds", N_("funds"), "/funds"}, {"water", N_("water"), "/stock/water"},
                                   {"food", N_("food"), "/stock/food"}, {"load", N_("kg"), "/load"}));
    if (json_object_size(report_items(report, "/stock")))
        report_columns(report, COLUMNS({"use", N_("use"), "name:/use"}, {"buy_", "+", "/buy", EACH_ITEM},
                                       {"used_", NULL, "/used", EACH_ITEM},
                                       {STOCK_HEADING, "", "/stock", EACH_ITEM}));
    if (pointer_get(rows, "/0/lost")) report_columns(report, COLUMNS({"lost", N_("lost"), "/lost"}));
    report_say(report, reply.value, "Arrives on day {/arrival_day} with final funds of {/final_funds}.");
    report_say(report, reply.value,
               /* xgettext:no-c-format */
               "The ledger is one game of many. Those who arrive end with {/outcomes/mean} on average, "
               "and 90% of them with {/outcomes/quantiles/1/funds} to {/outcomes/quantiles/5/funds}.");
}

static void view_legs(Report *report, Field strategy) {
    report_section(report, "legs", N_("Legs"), report_rows(field_get(strategy, "legs")));
    report_columns(report,
                   COLUMNS({"first_day", N_("first day"), "/first_day"},
                           {"last_day", N_("last day"), "/last_day"}, {"kind", N_("leg"), "leg:/kind"},
                           {"from", N_("from"), "/from"}, PLACE, {"money", N_("money"), "/money"},
                           {"visit", N_("visit"), "visit:/visit"}, {"mined_", "+", "/mined", EACH_ITEM}));
    report_say(report, strategy.value, "Route: {/route}");
    report_say(report, strategy.value,
               "Going straight to the end gives {/direct_funds}, so this gains {/gain}.");
}

static void view_alternatives(Report *report, Field reply) {
    report_section(report, "alternatives", N_("Best itineraries"),
                   report_rows(field_get(reply, "alternatives")));
    report_columns(
        report, COLUMNS({"rank", N_("rank"), "/number"}, {"objective", N_("objective"), "/objective"},
                        PURCHASE("/plan/0/buy"), {"itinerary", N_("itinerary"), "/itinerary"},
                        {"buy_", "+", "/plan/0/buy", EACH_ITEM}, {"shortfall", N_("shortfall"), "/shortfall"},
                        {"arrival_day", N_("arrival"), "/arrival_day"}));
}

static void view_policy(Report *report, Field reply) {
    Field policy = field_get(reply, "policy");
    json_t *rules =
        policy.value ? report_rows(policy) : report_rows_within(field_get(reply, "players"), "policy");
    report_section(report, "policy", N_("Policy"), rules)->key_count = policy.value ? 2 : 3;
    if (!policy.value) report_columns(report, COLUMNS({"player", N_("player"), "/parent/number"}));
    report_columns(
        report,
        COLUMNS({"day", N_("day"), "/day"}, PLACE, {"weather", N_("weather"), "weather:/weather"},
                RANGE("water", N_("water"), "/stock/water"), RANGE("food", N_("food"), "/stock/food"),
                RANGE("buy_water", N_("+water"), "/buy/water"), RANGE("buy_food", N_("+food"), "/buy/food"),
                {"action", N_("action"), "action:/action"}, {"use", N_("use"), "name:/use"},
                {"to_region", N_("to"), "/to/region"}, {"to_toward", N_("toward"), "/to/toward"},
                {"to_progress", N_("progress"), "/to/progress"},
                {"probability", N_("probability"), "/probability"}));
    if (report_has(report, "/lost")) report_columns(report, COLUMNS({"lost", N_("lost"), "/lost"}));
    report_section(report, "value_of_information", NULL, NULL);
    report_say(report, reply.value, "Knowing the weather would add about {/value_of_information/value}.");
}

static void add_rule(json_t *rows, const char *list, const char *text) {
    json_array_append_new(rows, json_pack("{sIssss?}", "number", (json_int_t)json_array_size(rows) + 1,
                                          "list", list, "text", text));
}

/* A reply has a sentence for each rule, purchases first. The other rows complete the strategy. */
static json_t *playbook_rows(Field playbook) {
    Call *call = playbook.call;
    Field text = field_get(playbook, "text"), buy = field_need(playbook, "buy", "Send the reply as it came.");
    int count = field_count(text, "Send the reply as it came."), rule = 0;
    size_t purchases = json_array_size(report_rows(field_get(playbook, "purchases")));
    int uses = (int)json_array_size(report_rows(field_get(playbook, "uses")));
    json_t *rows = json_array();
    add_rule(rows, "start",
             call_message(call,
                          "On day 0, buy %lld water and %lld food. Each morning, follow the first purchase "
                          "and the first action that apply.",
                          (long long)field_whole(field_need(buy, "water", "Send the reply as it came.")),
                          (long long)field_whole(field_need(buy, "food", "Send the reply as it came."))));
    FOR_EACH_MEMBER (item, buy)
        if (strcmp(item.key, "water") != 0 && strcmp(item.key, "food") != 0 && field_whole(item))
            add_rule(rows, "start",
                     call_message(call, "On day 0, also buy %lld of the item %s.",
                                  (long long)field_whole(item), item.key));
    for (; rule < count && (size_t)rule < purchases; rule++)
        add_rule(rows, "purchases", field_string(field_at(text, rule)));
    add_rule(rows, "purchases", call_translate(call, "Otherwise: buy nothing."));
    for (; rule < count - uses; rule++) add_rule(rows, "actions", field_string(field_at(text, rule)));
    add_rule(rows, "actions", call_translate(call, "Otherwise: go to the end."));
    add_rule(rows, "actions", call_translate(call, "If the rules forbid that action on the day: stay."));
    for (; rule < count; rule++) add_rule(rows, "uses", field_string(field_at(text, rule)));
    if (uses) add_rule(rows, "uses", call_translate(call, "Otherwise: use no item."));
    return rows;
}

static void view_playbook(Report *report, Field playbook) {
    if (!playbook.value) return;
    report_section(report, "playbook", N_("Playbook"), playbook_rows(playbook));
    report_columns(report, COLUMNS({"number", N_("line"), "/number"}, {NULL, N_("list"), "list:/list"},
                                   {"text", N_("what to do"), "/text"}, {"list", NULL, "/list"}));
    report_say(report, playbook.value,
               "The playbook earns {/objective}, with success probability {/success_probability}.");
}

static void view_players(Report *report, Field reply) {
    report_section(report, "crowding", N_("Crowding"), report_rows(field_get(reply, "crowding")));
    report_columns(report,
                   COLUMNS({"day", N_("day"), "/day"}, {"kind", N_("crowded"), "crowding:/kind"},
                           {"from", N_("from"), "/from"}, PLACE, {"players", N_("players"), "/players"}));
    report_section(report, "players", N_("Players"), report_rows(field_get(reply, "players")));
    report_columns(report, COLUMNS({"player", N_("player"), "/number"},
                                   {"final_funds", N_("final funds"), "/final_funds"},
                                   {"objective", N_("objective"), "/objective"},
                                   {"success_probability", N_("success"), "/success_probability"},
                                   {"regret", N_("regret"), "/regret"}));
    if (pointer_get(reply.value, "/players/0/rank"))
        report_columns(report, COLUMNS({"arrival_day", N_("day home"), "/arrival_day"},
                                       {"rank", N_("order home"), "/rank"}));
}

/* Takes the least likely plans off the end, and returns their `count`, if any, and `probability`. */
static json_t *fold(json_t *plans) {
    int folded = 0;
    double share = 0;
    for (size_t count = json_array_size(plans); count > 1; count--, folded++) {
        double probability = json_number_value(pointer_get(json_array_get(plans, count - 1), "/probability"));
        if (share + probability > NEGLIGIBLE_SHARE) break;
        share += probability;
        json_array_remove(plans, count - 1);
    }
    return folded ? json_pack("{sisf}", "count", folded, "probability", share) : NULL;
}

static void view_mixture(Report *report, Field reply) {
    json_t *plans = report_rows(field_get(reply, "mixture")),
           *folded = report->format == API_CSV ? NULL : fold(plans);
    report_section(report, "mixture", N_("Mixture of plans"), plans);
    report_columns(report, COLUMNS({"probability", N_("probability"), "/probability"},
                                   PURCHASE("/plan/0/buy"), {"route", N_("route"), "/route"},
                                   {"waiting_days", N_("waits on days"), "/waiting_days"},
                                   {"crowding_probability", N_("crowding"), "/crowding_probability"},
                                   {"success_probability", N_("success"), "/success_probability"},
                                   {"buy_", "+", "/plan/0/buy", EACH_ITEM}));
    report_say(report, folded,
               "Plans not shown: {/count}, with probability {/probability} in all. JSON and CSV list them.");
    if (report_say(report, reply.value, "A player meets a crowd with probability {/crowding_probability}."))
        report_say(report, reply.value,
                   "Each player draws one plan, and can expect {/objective}: the objective is one player's.");
}

static void view_status(Report *report, const json_t *reply) {
    report_say(report, reply, "Reason: {/reason/message}");
    if (json_is_string(json_object_get(reply, "stopped")))
        report_say(report, reply, "No plan can end with more than {/bound}.");
    if (!report_say(report, reply, "Status: {status:/status}, {/objective}"))
        report_say(report, reply, "Status: {status:/status}");
}

void view_solve(Report *report, Field reply) {
    view_ledger(report, reply);
    view_legs(report, field_get(reply, "strategy"));
    view_alternatives(report, reply);
    view_policy(report, reply);
    view_playbook(report, field_get(reply, "playbook"));
    view_players(report, reply);
    view_mixture(report, reply);
    view_analysis(report, reply);
    /* These sum up the answer itself, and would mislead under an extra's table alone. */
    report_section(report, field_get(reply, "mixture").value ? "mixture" : "ledger", NULL, NULL);
    Field text = field_get(reply, "text");
    for (int i = 0; i < field_count(text, "Send the reply as it came."); i++)
        report_say(report, field_at(text, i).value, "{}");
    report_say(report, reply.value, "Success probability: {/success_probability}");
    report_say(
        report, reply.value,
        "This is player {/replying_player}'s best reply to the other plans. The objective is the total.");
    report_say(report, reply.value, "Regret: {/regret}. It covers: {/regret_covers}");
    view_status(report, reply.value);
}

const char *violation_sentence(const json_t *reply) {
    if (json_object_get(reply, "players")) return N_("Player {/player}, day {/day}, {/code}: {/message}");
    return N_("Day {/day}, {/code}: {/message}");
}

void view_simulate(Report *report, Field reply) {
    const json_t *verdict = reply.value, *violations = report_rows(field_get(reply, "violations"));
    view_ledger(report, reply);
    view_legs(report, field_get(reply, "strategy"));
    view_players(report, reply);
    view_playbook(report, field_get(reply, "playbook"));
    report_section(report, NULL, NULL, NULL);
    for (size_t i = 0; i < json_array_size(violations); i++)
        report_say(report, json_array_get(violations, i), violation_sentence(verdict));
    if (field_get(reply, "playbook").value)
        report_say(report, verdict, "The best policy earns {/optimum}, so this is {/shortfall} short.");
    else if (!report_say(report, verdict,
                         "The best plan ends with {/optimum}, so this is {/shortfall} short."))
        report_say(report, verdict, "The best plan ends with {/optimum}.");
    report_say(report, verdict,
               "Expected payoff {/objective}, with success probability {/success_probability}.");
    report_say(report, verdict, field_flag(field_get(reply, "valid")) ? N_("Valid.") : N_("Not valid."));
}

void view_advise(Report *report, Field reply) {
    const ColumnSpec *choice = COLUMNS(PLACE, PURCHASE("/buy"), {"use", N_("use"), "name:/use"},
                                       {"objective", N_("objective"), "/objective"},
                                       {"cost", N_("cost"), "/cost"}, {"buy_", "+", "/buy", EACH_ITEM});
    report_section(report, "alternatives", N_("Other actions"),
                   report_rows(field_get(reply, "alternatives")));
    report_columns(report, COLUMNS({"action", N_("instead"), "action:/action"}));
    report_columns(report, choice);
    report_section(report, "players", N_("Players"), report_rows(field_get(reply, "players")));
    report_columns(report,
                   COLUMNS({"player", N_("player"), "/number"}, {"status", N_("status"), "status:/status"},
                           {"action", N_("action"), "action:/action"}));
    report_columns(report, choice);
    report_section(report, NULL, NULL, json_pack("[O]", reply.value));
    report_say(report, reply.value, "Buy {/buy/water} water and {/buy/food} food.");
    FOR_EACH_MEMBER (item, ((Field){.call = reply.call, .value = report_items(report, "/buy")}))
        if (json_number_value(item.value) > 0)
            report_say(report, json_pack("{sssO}", "item", item.key, "count", item.value),
                       "Buy {/count} of {name:/item}.");
    if (!report_say(report, reply.value, "Then {action:/action}, toward region {/toward}."))
        report_say(report, reply.value, "Then {action:/action}: region {/region}.");
    report_say(report, reply.value, "Use one {name:/use} today.");
    view_status(report, reply.value);
}
