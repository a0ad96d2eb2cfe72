/* Lost days, mines that give out, opening days, milder terrain and borders with two lengths. */
#include "support/ask.h"

/* A sunny stay costs 95, a walk 190 and a day's mining 285. A stay in a sandstorm costs 150. */
#define LINE "'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]]"
#define STORMS_LOSE_THE_WAY "'weather_kinds': {'sandstorm': {'halts': false, 'lost_days': 2}}"
#define COMPASS "'items': {'compass': {'weight': 1, 'price': 100, 'protects': {'sandstorm': {}}}}"
#define STORM_FIRST "'weather': ['sandstorm', 'sunny', 'sandstorm', 'sunny', 'sunny']"
#define FIVE_DAYS "'weather': ['sunny', 'sunny', 'sunny', 'sunny', 'sunny']"

TEST(a_storm_loses_the_way_unless_an_item_is_used) {
    const json_t *lost =
        ask("solve", "{'map': {" LINE "}, 'rules': {" STORMS_LOSE_THE_WAY "}, " STORM_FIRST "}");
    expect(lost,
           "{'objective': %d, 'ledger': [{'lost': 0}, {'lost': 2, 'region': 2}, {'lost': 1}, {'lost': 0}, "
           "{'region': 3}]}",
           10000 - 300 - 95 - 150 - 190);
    expect(
        ask("solve", "{'map': {" LINE "}, 'rules': {" STORMS_LOSE_THE_WAY ", " COMPASS "}, " STORM_FIRST "}"),
        "{'objective': %d, 'arrival_day': 2}", 10000 - 100 - 300 - 190);
    assert_null(pointer_get(ask("solve", "{'level': 7}"), "/ledger/0/lost"));
}

TEST(each_broken_rule_has_its_code_and_says_until_when) {
    static const char *const cases[][3] = {
        {"{'region': 2}, {'region': 3}", "lost", "up to day 3"},
        {"{'region': 2, 'buy': {'water': 1}}", "lost", "until the end of day 3"},
        {"{'region': 2}, {}, {'use': 'compass'}", "lost", "with no item"},
        {"{'region': 2, 'use': 'compass'}, {'action': 'mine'}", "closed", "does not open until day 3"},
        {"{'region': 2}, {}, {}, {}, {'buy': {'food': 1}}", "closed", "closed after day 4"},
        {"{'region': 2, 'use': 'compass'}, {}, {'action': 'mine', 'use': 'compass'}, {'action': 'mine'}",
         "worked_out", "given out"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const json_t *verdict =
            ask("simulate",
                "{'map': {" LINE
                ", 'mines': [2], 'villages': [2], 'sites': {'2': {'lasts': 1, 'open': {'min': 3, "
                "'max': 4}}}}, 'rules': {" STORMS_LOSE_THE_WAY ", " COMPASS "}, " STORM_FIRST
                ", 'plan': [{'buy': {'water': 100, 'food': 100, 'compass': 2}}, %s]}",
                cases[i][0]);
        expect(verdict, "{'violations': [{'code': '%s'}]}", cases[i][1]);
        expect_text(string_at(verdict, "/violations/0/message"), cases[i][2]);
    }
}

TEST(a_table_that_breaks_an_event_gets_its_code) {
    const char *request =
        "{'map': {" LINE ", 'sites': {'2': %s}}, " FIVE_DAYS
        ", 'table': 'day,region,funds,water,food\\n0,1,8500,100,100\\n1,2,8500,90,86\\n%s'}";
    expect(ask("simulate", request, "{'income': 500, 'lasts': 1}", "2,2,9000,75,65\\n3,2,9500,60,44"),
           "{'violations': [{'code': 'worked_out', 'day': 3, 'line': 5}]}");
    expect(at(ask("simulate", request, "{'prices': {'water': 3}, 'open': {'min': 4}}", "2,2,8470,95,79"),
              "/violations/0"),
           "{'code': 'closed', 'day': 2}");
}

TEST(advice_knows_the_days_lost_and_worked) {
    const char *request =
        "{'map': {" LINE ", 'sites': {'2': {'income': 900, 'lasts': 2}}}, 'rules': {" STORMS_LOSE_THE_WAY
        "}, " FIVE_DAYS ", 'day': 2, 'state': {'region': 2, 'stock': {'water': 100, 'food': 100}, "
        "'funds': 0, %s}}";
    expect(ask("advise", request, "'lost': 1"), "{'action': 'stay', 'alternatives': []}");
    expect(ask("advise", request, "'worked': [{'region': 2, 'days': 1}]"),
           "{'action': 'mine', 'plan': [{}, {}, {}]}");
    expect(ask("advise", request, "'worked': [{'region': 2, 'days': 2}]"), "{'action': 'move'}");
    expect_problem(ask("advise", request, "'lost': 3"), "bad_value", "/state/lost");
    expect_problem(ask("advise", request, "'worked': [{'region': 2, 'days': 3}]"), "bad_value",
                   "/state/worked/0/days");
    expect_problem(ask("advise", request, "'worked': [{'region': 1, 'days': 1}]"), "bad_value",
                   "/state/worked/0/region");
    expect_problem(ask("advise", request, "'worked': [{'region': 2, 'days': 1}, {'region': 2, 'days': 1}]"),
                   "bad_value", "/state/worked/1");
}

TEST(a_fixed_plan_waits_while_lost_and_buys_afterwards) {
    const char *request =
        "{'map': {" LINE ", 'villages': [2]}, 'rules': {'deadline': 5, " STORMS_LOSE_THE_WAY "}, 'weather': "
        "{'probabilities': {'sunny': 1}, 'known': ['sandstorm']}, 'plan': [{'buy': {'water': 30, 'food': "
        "34}}, %s, {'region': 3}]}";
    for (const char *const *rows =
             (const char *[]){"{'region': 2, 'buy': {'water': 10, 'food': 14}}",
                              "{'region': 2}, {}, {'buy': {'water': 10, 'food': 14}}", NULL};
         *rows; rows++)
        expect(ask("simulate", request, *rows), "{'success_probability': 1, 'objective': %d}",
               10000 - 490 - 380);
}

TEST(lost_days_that_leave_no_way_are_blamed) {
    for (const char *const *weather = (const char *[]){"['sandstorm', 'sunny', 'sunny']",
                                                       "{'possible': ['sunny', 'sandstorm']}", NULL};
         *weather; weather++) {
        const json_t *reply = ask(
            "solve", "{'map': {" LINE "}, 'rules': {'deadline': 3, " STORMS_LOSE_THE_WAY "}, 'weather': %s}",
            *weather);
        expect(reply, "{'status': 'infeasible', 'reason': {'code': 'sandstorms'}}");
        expect_text(string_at(reply, "/reason/message"), "loses the way");
    }
}

TEST(a_border_has_a_length_each_way) {
    const char *hill =
        "'map': {'start': 1, 'mines': [2], 'edges': [[1, 2]], 'one_way': [[1, 2, 3], [2, 1, 1]]}";
    const json_t *reply =
        ask("solve", "{%s, 'rules': {'round_trip': true}, " FIVE_DAYS ", 'options': {'extras': ['level']}}",
            hill);
    expect(reply, "{'objective': %d, 'level': {'map': {'one_way': [[1, 2, 3], [2, 1, 1]]}}}",
           10000 - 4 * 190 - 285 + 1000);
    expect(at(reply, "/ledger/2"), "{'region': 1, 'toward': 2, 'progress': 2}");
    expect(ask("routes", "{%s, 'from': 2, 'to': 1}", hill), "{'distance': 1}");
    expect(at(ask("tactics", "{%s, 'runners': [{'route': [1, 2]}, {'route': [2, 1]}]}", hill), "/timeline/2"),
           "{'time': 0.75}");
    expect(ask("routes", "{'map': {'matrix': [[0, 3], [1, 0]]}, 'from': 1, 'to': 2}"),
           "{'distance': 3, 'warnings': [{'code': 'two_lengths'}]}");
}

static const char *prizes(int count) {
    const char *sites = "";
    for (int i = 0; i < count; i++)
        sites = text_of("%s%s'%d': {'income': %d, 'lasts': 1}", sites, i ? ", " : "", 2 + i * 17 % 61,
                        700 + 100 * i);
    return sites;
}

TEST(twelve_prizes_are_proven) {
    ONLY_AT_FULL_SIZE();
    const json_t *reply = ask("solve", "{'level': 2, 'map': {'sites': {%s}}}", prizes(12));
    expect(reply, "{'status': 'optimal', 'stopped': null}");
    assert_true(number_at(reply, "/objective") > 12730 && number_at(reply, "/stats/peak_bytes") < 400e6);
}

TEST(too_many_prizes_are_refused_before_any_table) {
    for (int count = 14; count <= 56; count *= 2)
        expect_problem(ask("solve", "{'level': 2, 'map': {'sites': {%s}}}", prizes(count)), "limit",
                       "/map/sites");
}

TEST(bad_events_are_pointed_at) {
    static const char *const cases[][3] = {
        {"'rules': {'weather_kinds': {'hot': {'lost_days': 11}}}", "limit",
         "/rules/weather_kinds/hot/lost_days"},
        {"'rules': {'weather_kinds': {'hot': {'lost_days': -1}}}", "bad_value",
         "/rules/weather_kinds/hot/lost_days"},
        {"'players': 2, 'rules': {'weather_kinds': {'hot': {'lost_days': 1}}}", "unsupported",
         "/rules/weather_kinds/hot/lost_days"},
        {"'players': 2, 'map': {'sites': {'12': {'lasts': 1}}}", "unsupported", "/map/sites/12/lasts"},
        {"'map': {'sites': {'12': {'lasts': 0}}}", "bad_value", "/map/sites/12/lasts"},
        {"'map': {'sites': {'12': {'open': {'min': 5, 'max': 4}}}}", "bad_value", "/map/sites/12/open"},
        {"'map': {'sites': {'12': {'open': {'min': -1}}}}", "bad_value", "/map/sites/12/open/min"},
        {"'map': {'sites': {'12': {'open': {'from': 1}}}}", "unknown_key", "/map/sites/12/open/from"},
        {"'map': {'terrains': {'t': {'regions': [2], 'instead': {'hot': 'rain'}}}}", "bad_value",
         "/map/terrains/t/instead/hot"},
        {"'map': {'terrains': {'t': {'regions': [2], 'instead': {'rain': 'hot'}}}}", "unknown_key",
         "/map/terrains/t/instead/rain"},
        {"'map': {'terrains': {'t': {'regions': [2], 'weather': ['hot'], 'instead': {'hot': 'sunny'}}}}",
         "bad_value", "/map/terrains/t/instead"},
        {"'map': {'one_way': [[1, 2, 0]]}", "bad_value", "/map/one_way/0"},
        {"'map': {'one_way': [[1, 2, 1.5]]}", "bad_value", "/map"},
        {"'map': {'one_way': [[1, 2, 2], [1, 2, 3]]}", "bad_value", "/map"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_problem(ask("solve", "{'level': 1, %s}", cases[i][0]), cases[i][1], cases[i][2]);
    expect(ask("solve", "{'level': 1, 'map': {'sites': {'2': {'lasts': 1, 'open': {'max': 3}}}}}"),
           "{'objective': 10470, 'warnings': [{'pointer': '/map/sites/2/lasts'}, {'pointer': "
           "'/map/sites/2/open'}]}");
}
