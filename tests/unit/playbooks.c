/* Playbooks: scoring a person's rules, and finding short ones. */
#include "support/ask.h"

#include <math.h>

static const char *seven_rules(void) {
    static char text[2048];
    json_t *playbook = json_load_file("tests/cases/playbook.json", 0, NULL);
    assert_true(json_dumpb(playbook, text, sizeof text - 1, JSON_COMPACT) < sizeof text);
    json_decref(playbook);
    return text;
}

TEST(seven_rules_are_scored_exactly) {
    const json_t *reply = ask("simulate", "{'level': 4, 'playbook': %s}", seven_rules());
    expect_near(number_at(reply, "/objective"), 11779.47, 0.01);
    expect_near(number_at(reply, "/shortfall"), 12422.33 - 11779.47, 0.02);
    assert_int_equal(json_array_size(at(reply, "/playbook/text")), 7);
}

/* Level 3 has two kinds of weather, and five days are enough for these rules. */
TEST(a_score_is_the_mean_of_the_games_in_every_weather) {
    enum { DAYS = 5 };
    const char *level =
        "'level': 3, 'rules': {'deadline': 5, 'failure_penalty': 0}, 'playbook': {'buy': {'water': 50, "
        "'food': 70}, "
        "'actions': [{'if': {'weather': ['hot'], 'day': {'max': 2}, 'water': {'min': 42}}, 'do': 'stay'}]}";
    double arrivals = 0, mean = 0;
    for (unsigned hot = 0; hot < 1U << DAYS; hot++) {
        const char *days[DAYS];
        double chance = 1;
        for (int day = 0; day < DAYS; day++) {
            days[day] = hot >> day & 1 ? "hot" : "sunny";
            chance *= hot >> day & 1 ? 0.4 : 0.6;
        }
        const json_t *game = ask("simulate", "{%s, 'options': {'weather': ['%s', '%s', '%s', '%s', '%s']}}",
                                 level, days[0], days[1], days[2], days[3], days[4]);
        if (json_is_true(at(game, "/valid"))) arrivals += chance;
        mean +=
            chance * number_at(game, json_is_true(at(game, "/valid")) ? "/final_funds" : "/ledger/0/funds");
    }
    assert_true(arrivals > 0.1 && arrivals < 0.9);
    const json_t *score = ask("simulate", "{%s}", level);
    expect_near(number_at(score, "/success_probability"), arrivals, 1e-9);
    expect_near(number_at(score, "/objective"), mean, 1e-4);
}

TEST(a_top_up_stops_at_the_funds) {
    const json_t *reply =
        ask("simulate",
            "{'level': 1, 'rules': {'initial_funds': 1800}, 'playbook': {'buy': {'water': 120, 'food': 100}, "
            "'purchases': [{'top_up': {'water': 300, 'food': 300}}], 'actions': [{'do': 'go', 'to': 15}]}}");
    expect(at(reply, "/ledger/8"), "{'region': 15, 'buy': {'water': 20, 'food': 0}, 'funds': 0}");
    expect(reply,
           "{'valid': false, 'success_probability': 0, 'violations': [{'day': 9, 'code': 'out_of_food'}]}");
}

TEST(on_level_3_going_straight_is_the_playbook) {
    expect(ask("solve", "{'level': 3, 'options': {'extras': ['playbook']}}"),
           "{'objective': 9334, 'playbook': {'objective': 9334, 'actions': [], 'success_probability': 1}}");
}

TEST(a_playbook_that_is_found_is_short_and_near_and_can_be_sent_back) {
    ONLY_AT_FULL_SIZE();
    const char *const levels[] = {
        "'level': 3, 'rules': {'mine_income': 1000}",
        "'level': 3, 'rules': {'mine_income': 1000, 'failure_forfeits': true, 'failure_penalty': 0}",
        ("'level': 3, 'rules': {'mine_income': 1500, 'round_trip': true}, 'map': {'end': 1, 'terrains': "
         "{'dunes': {'regions': [4], 'factor': 2}}}"),
        "'level': 3, 'rules': {'mine_income': 1000, 'initial_funds': 2000}",
        "'level': 4, 'rules': {'deadline': 16, 'load_limit': 600, 'failure_penalty': 20000}"};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        const json_t *found = ask("solve", "{%s, 'options': {'extras': ['playbook']}}", levels[i]);
        double earned = number_at(found, "/playbook/objective");
        assert_true(earned <= number_at(found, "/bound") + 0.01 &&
                    earned >= number_at(found, "/objective") - 250);
        size_t rules = json_array_size(at(found, "/playbook/purchases")) +
                       json_array_size(at(found, "/playbook/actions"));
        assert_in_range(rules, 1, 15);
        assert_int_equal(json_array_size(at(found, "/playbook/text")), rules);
        const json_t *scored =
            ask("simulate", "{%s, 'playbook': %s}", levels[i], dumped(at(found, "/playbook")));
        expect_near(number_at(scored, "/objective"), earned, 1e-6);
    }
}

TEST(in_the_worst_case_a_playbook_guarantees_its_poorest_game) {
    enum { DAYS = 6 };
    const char *level = "'level': 3, 'rules': {'mine_income': 2000, 'deadline': 6}, 'weather': {'possible': "
                        "['sunny', 'hot']}";
    const json_t *reply = ask("solve", "{%s, 'options': {'extras': ['playbook']}}", level);
    expect(reply, "{'playbook': {'success_probability': 1, 'objective': %s}}",
           dumped(at(reply, "/objective")));
    double least = INFINITY;
    for (unsigned hot = 0; hot < 1U << DAYS; hot++) {
        const char *days = "";
        for (int day = 0; day < DAYS; day++) days = text_of("%s %s", days, hot >> day & 1 ? "hot" : "sunny");
        const json_t *game = ask("simulate", "{%s, 'playbook': %s, 'options': {'weather': '%s'}}", level,
                                 dumped(at(reply, "/playbook")), days);
        least = fmin(least, number_at(game, "/final_funds"));
    }
    assert_true(least > 10000 && least == number_at(reply, "/playbook/objective"));
}

TEST(a_playbook_survives_the_sandstorms_that_the_worst_case_allows) {
    const json_t *reply =
        ask("solve", "{'level': 3, 'rules': {'mine_income': 1000}, 'options': {'extras': ['playbook']}, "
                     "'weather': {'possible': ['sunny', 'hot', 'sandstorm'], 'max_sandstorms': 1}}");
    expect(reply, "{'objective': 10880, 'playbook': {'success_probability': 1}}");
    assert_in_range((int)number_at(reply, "/playbook/objective"), 10082, 10880);
}

TEST(a_rule_is_said_in_words) {
    const char *request =
        "{'level': 4, 'rules': {'deadline': 12}, 'options': {'language': '%s'}, 'playbook': {'buy': "
        "{'water': 200, 'food': 200}, 'actions': "
        "[{'if': {'regions': [18], 'weather': ['sunny'], 'water': {'min': 88}}, 'do': 'mine'}]}}";
    assert_string_equal(string_at(ask("simulate", request, "en"), "/playbook/text/0"),
                        "At the mine (region 18), in sunny weather, with at least 88 water: mine.");
    assert_string_equal(string_at(ask("simulate", request, "zh"), "/playbook/text/0"),
                        "在矿山（区域 18），天气为晴朗，水不少于 88 箱：挖矿。");
}

TEST(a_purchase_names_only_what_it_buys) {
    expect(ask("simulate", "{'level': 4, 'rules': {'deadline': 12}, 'playbook': {'buy': {}, 'purchases': ["
                           "{'top_up': {'water': 9}}, {'top_up': {'food': 7}}]}}"),
           "{'playbook': {'text': ['At any village: top up to 9 water.', 'At any village: top up to 7 "
           "food.']}}");
}

TEST(a_wrong_playbook_is_pointed_at) {
    expect_problem(ask("simulate", "{'level': 3, 'playbook': {'buy': {}, 'actions': [{'do': 'go'}]}}"),
                   "bad_value", "/playbook/actions/0/to");
    expect_problem(
        ask("simulate",
            "{'level': 3, 'playbook': {'buy': {}, 'actions': [{'if': {'watr': {}}, 'do': 'stay'}]}}"),
        "unknown_key", "/playbook/actions/0/if/watr");
    expect_problem(ask("simulate", "{'level': 5, 'playbook': {'buy': {}}}"), "unsupported", "/playbook");
    const char *with_items = "{'level': 7, 'playbook': {'buy': {}, %s}}";
    expect_problem(ask("simulate", with_items, "'uses': [{'use': 'hat'}]"), "bad_value",
                   "/playbook/uses/0/use");
    expect_problem(ask("simulate", with_items, "'uses': [{'if': {'items': {'hat': {}}}}]"), "unknown_key",
                   "/playbook/uses/0/if/items/hat");
    expect_problem(ask("simulate", with_items, "'uses': [{'if': {'items': {'tent': {'min': 2, 'max': 1}}}}]"),
                   "bad_value", "/playbook/uses/0/if");
    expect_problem(ask("simulate", with_items, "'purchases': [{'top_up': {'tent': 3}}]"), "bad_value",
                   "/playbook/purchases/0/top_up");
    expect_problem(ask("simulate", "{'level': 3, 'plan': [], 'playbook': {'buy': {}}}"), "ambiguous",
                   "/playbook");
    expect(ask("solve", "{'level': 1, 'options': {'extras': ['playbook']}}"),
           "{'warnings': [{'code': 'ignored'}]}");
}

/* A sledge crosses a frost. There is time to mine three bars, and room for two. */
#define SLEDGE_AND_GOLD                                                                                      \
    "'map': {'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]], 'sites': {'2': {'income': 0, 'yield': "        \
    "{'gold': 1}}}}, "                                                                                       \
    "'weather': {'probabilities': {'sunny': 0.5, 'frost': 0.5}}, 'rules': {'deadline': 5, 'load_limit': "    \
    "29, "                                                                                                   \
    "'initial_funds': 30, 'weather_kinds': {'frost': {'halts': true}}, 'resources': {'water': "              \
    "{'consumption': "                                                                                       \
    "{'sunny': 0, 'frost': 0}}, 'food': {'consumption': {'sunny': 0, 'frost': 0}}}, 'items': {'gold': "      \
    "{'weight': 10, 'value': 100}, "                                                                         \
    "'sledge': {'weight': 1, 'price': 10, 'protects': {'frost': {'halts': false}}}}}"

TEST(a_playbook_buys_tests_and_uses_items) {
    const json_t *reply =
        ask("simulate",
            "{" SLEDGE_AND_GOLD ", 'playbook': {'buy': {'sledge': 2}, 'actions': [{'if': {'regions': [2], "
            "'items': {'gold': {'max': 1}}}, 'do': 'mine'}], 'uses': [{'if': {'regions': [2], 'items': "
            "{'gold': {'max': 1}}}}, {'use': 'sledge'}]}}");
    expect(reply, "{'objective': 210, 'success_probability': 1, 'playbook': {'buy': {'sledge': 2}, 'text': ["
                  "'At the mine (region 2), holding at most 1 gold: mine.', 'At the mine (region 2), holding "
                  "at most 1 gold: use no item.', "
                  "'Anywhere: use one sledge, if one is left and it protects.']}}");
    expect_text(rendered(reply, "markdown").body, "also buy 2 of the item sledge");
    expect(ask("solve", "{" SLEDGE_AND_GOLD ", 'options': {'extras': ['playbook']}}"),
           "{'objective': 210, 'playbook': {'objective': 210}}");
}

TEST(a_class_gets_a_playbook_near_its_optimum) {
    ONLY_AT_FULL_SIZE();
    const json_t *reply =
        ask("solve", "{'level': 8, 'weather': {'probabilities': {'sunny': 0.9, 'sandstorm': 0.1}}, 'rules': "
                     "{'deadline': 19}, 'options': {'extras': ['playbook']}}");
    assert_true(number_at(reply, "/playbook/objective") > 0.9 * number_at(reply, "/players/0/objective"));
    assert_true(json_array_size(at(reply, "/playbook/uses")) > 0);
}

static const json_t *worst_case_playbook(const char *level, int storms, const char *options) {
    return ask("solve",
               "{%s, 'weather': {'possible': ['sunny', 'hot', 'sandstorm'], 'max_sandstorms': %d}, "
               "'options': {'extras': ['playbook']%s}}",
               level, storms, options);
}

static size_t rule_count(const json_t *reply) {
    return json_array_size(at(reply, "/playbook/text"));
}

TEST(by_counting_sandstorms_a_playbook_nears_the_guarantee) {
    ONLY_AT_FULL_SIZE();
    expect(worst_case_playbook("'level': 4", 2, ""), "{'objective': 8810, 'playbook': {'objective': 8810}}");
    const struct {
        const char *level;
        int storms;
    } cases[] = {{"'level': 4", 0},
                 {"'level': 4", 4},
                 {"'level': 4, 'rules': {'mine_income': 2000}", 2},
                 {"'level': 2", 2}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const json_t *reply = worst_case_playbook(cases[i].level, cases[i].storms, "");
        expect(reply, "{'playbook': {'success_probability': 1}}");
        assert_true(number_at(reply, "/playbook/objective") >= 0.98 * number_at(reply, "/objective"));
    }
}

TEST(a_rule_counts_the_sandstorms_gone_and_the_calm_days) {
    const char *level = "'level': 3, 'rules': {'deadline': 6, 'failure_penalty': 0}, 'weather': "
                        "{'probabilities': {'sunny': 0.75, 'sandstorm': 0.25}}, "
                        "'playbook': {'buy': {'water': 80, 'food': 80}, 'actions': [{'if': {'sandstorms': "
                        "{'min': 1, 'max': 1}, 'calm_day': {'max': 2}}, 'do': 'stay'}]}";
    expect(ask("simulate", "{%s, 'options': {'weather': 'sandstorm sunny sunny sunny sunny sunny'}}", level),
           "{'arrival_day': 6, 'playbook': {'text': ['Anywhere, up to day 2 (not counting sandstorm days), "
           "after exactly one sandstorm: stay.']}}");
    double mean = 0;
    for (unsigned storms = 0; storms < 1U << 6; storms++) {
        const char *days = "";
        for (int day = 0; day < 6; day++)
            days = text_of("%s %s", days, storms >> day & 1 ? "sandstorm" : "sunny");
        const json_t *game = ask("simulate", "{%s, 'options': {'weather': '%s'}}", level, days);
        int count = __builtin_popcount(storms);
        mean += pow(0.25, count) * pow(0.75, 6 - count) *
                number_at(game, json_is_true(at(game, "/valid")) ? "/final_funds" : "/ledger/0/funds");
    }
    expect_near(number_at(ask("simulate", "{%s}", level), "/objective"), mean, 1e-4);
}

TEST(a_playbook_keeps_to_the_rules_that_were_asked_for) {
    const char *level = "'level': 3, 'rules': {'mine_income': 1000}";
    double before = -INFINITY;
    for (int most = 0; most <= 4; most += 2) {
        const json_t *reply = ask("solve", "{%s, 'options': {'max_rules': %d}}", level, most);
        assert_in_range(rule_count(reply), most / 2, most);
        assert_true(number_at(reply, "/playbook/objective") > before);
        before = number_at(reply, "/playbook/objective");
        assert_in_range(rule_count(worst_case_playbook(level, 1, text_of(", 'max_rules': %d", most))), 0,
                        most);
    }
    expect_problem(ask("solve", "{'level': 3, 'options': {'max_rules': -1}}"), "bad_value",
                   "/options/max_rules");
    expect(ask("solve", "{'level': 1, 'options': {'max_rules': 3}}"),
           "{'warnings': [{'code': 'ignored', 'pointer': '/options/max_rules'}]}");
}

TEST(eight_rules_lose_little_on_level_4) {
    ONLY_AT_FULL_SIZE();
    const json_t *reply = ask("solve", "{'level': 4, 'options': {'extras': ['playbook'], 'max_rules': 8}}");
    assert_in_range(rule_count(reply), 1, 8);
    assert_true(number_at(reply, "/objective") - number_at(reply, "/playbook/objective") <= 500);
}

TEST(a_limit_on_rules_takes_fewer_trips_in_the_worst_case) {
    ONLY_AT_FULL_SIZE();
    const json_t *reply =
        worst_case_playbook("'level': 4, 'rules': {'mine_income': 2000}", 2, ", 'max_rules': 8");
    assert_in_range(rule_count(reply), 1, 8);
    assert_true(number_at(reply, "/playbook/objective") >= 14255);
}

/* The scorer forgets the funds of games that have enough, so this has both kinds. */
TEST(a_score_is_exact_where_the_funds_cut_some_purchases_short) {
    enum { DAYS = 7 };
    const char *level = "'map': {'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]], 'villages': [2]}, "
                        "'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.5}}, "
                        "'rules': {'deadline': 7, 'initial_funds': 1665, 'failure_penalty': 0}, 'playbook': "
                        "{'buy': {'water': 20, 'food': 20}, "
                        "'purchases': [{'top_up': {'water': 20, 'food': 20}}], 'actions': [{'if': {'day': "
                        "{'max': 6}}, 'do': 'go', 'to': 2}]}";
    double mean = 0;
    int full = 0;
    for (unsigned hot = 0; hot < 1U << DAYS; hot++) {
        const char *days = "";
        for (int day = 0; day < DAYS; day++) days = text_of("%s %s", days, hot >> day & 1 ? "hot" : "sunny");
        const json_t *game = ask("simulate", "{%s, 'options': {'weather': '%s'}}", level, days);
        mean += number_at(game, json_is_true(at(game, "/valid")) ? "/final_funds" : "/ledger/6/funds") /
                (1 << DAYS);
        full += number_at(game, "/ledger/6/stock/food") == 20;
    }
    assert_in_range(full, 10, (1 << DAYS) - 10);
    expect_near(number_at(ask("simulate", "{%s}", level), "/objective"), mean, 1e-4);
}
