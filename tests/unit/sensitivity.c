/* The extra `sensitivity`. */
#include "support/ask.h"

#include <math.h>
#include <string.h>

static const json_t *study(const char *level) {
    return ask("solve", "{%s, 'options': {'extras': ['sensitivity']}}", level);
}

static const json_t *row_of(const json_t *reply, const char *pointer) {
    const json_t *rows = at(reply, "/sensitivity");
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (strcmp(string_at(json_array_get(rows, i), "/pointer"), pointer) == 0)
            return json_array_get(rows, i);
    give_up("There is no row for %s.", pointer);
}

TEST(level_1_says_what_binds_and_what_is_spare) {
    const json_t *reply = study("'level': 1");
    expect(row_of(reply, "/rules/load_limit"),
           "{'value': 1200, 'slack': 0, 'lower': {'value': 1080, 'objective': 9670}, 'higher': {'value': "
           "1320, 'objective': 11270, 'route_changed': false}}");
    expect_text(string_at(row_of(reply, "/rules/load_limit"), "/text"),
                "The load limit binds: 120 kg more earns 800.");
    expect(row_of(reply, "/rules/deadline"), "{'slack': 6, 'higher': null, 'text': 'The deadline has 6 days "
                                             "to spare. 3 days less changes nothing.'}");
    expect(row_of(reply, "/rules/resources/water/price"),
           "{'slack': null, 'lower': {'value': 4.5}, 'higher': {'value': 5.5}}");
    expect(row_of(reply, "/rules/resources/food/weight"),
           "{'lower': {'value': 1, 'route_changed': false}, 'higher': {'value': 3, 'route_changed': true}}");
    expect_text(string_at(row_of(reply, "/rules/initial_funds"), "/text"), "do not bind");
    expect_text(
        string_at(row_of(study("'level': 1, 'rules': {'initial_funds': 5000}"), "/rules/initial_funds"),
                  "/text"),
        "funds bind.");
}

/* A sweep changes the request as it was sent, and not as the service writes it out. */
TEST(each_figure_is_that_of_a_solve_and_the_widest_swing_comes_first) {
    const char *const levels[] = {
        "'level': 2",
        "'level': 1, 'buy': {'water': 180, 'food': 320}",
        "'level': 3, 'rules': {'mine_income': 1000}",
        "'level': 3, 'weather': {'possible': ['sunny', 'hot', 'sandstorm'], 'max_sandstorms': 1}",
        ("'level': 3, 'rules': {'deadline': 6}, 'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.5}, "
         "'transitions': "
         "{'sunny': {'sunny': 0.8, 'hot': 0.2}, 'hot': {'sunny': 0.3, 'hot': 0.7}}}"),
        ("'map': {'start': 'a', 'end': 'c', 'edges': [['a', 'b/1'], ['b/1', 'c']], 'sites': {'b/1': "
         "{'income': 300, 'yield': {'gold': 1}, "
         "'prices': {'water': 2}}}}, 'weather': ['hot', 'sunny', 'hot', 'sunny'], 'rules': {'items': "
         "{'gold': {'weight': 10, 'value': 200}}}")};
    const size_t counts[] = {16, 16, 20, 17, 23, 20};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        const json_t *reply = study(levels[i]), *rows = at(reply, "/sensitivity");
        assert_int_equal(json_array_size(rows), counts[i]);
        double widest = INFINITY;
        for (size_t j = 0; j < counts[i]; j++) {
            const json_t *row = json_array_get(rows, j), *sides[] = {at(row, "/lower"), at(row, "/higher")};
            double least = number_at(reply, "/objective"), most = least;
            for (int k = 0; k < 2; k++) {
                if (json_is_null(sides[k])) continue;
                const json_t *objective = at(sides[k], "/objective");
                expect(ask("sweep", "{%s, 'vary': [{'pointer': '%s', 'values': [%s]}]}", levels[i],
                           string_at(row, "/pointer"), dumped(at(sides[k], "/value"))),
                       "{'points': [{'status': '%s', 'objective': %s}]}", string_at(sides[k], "/status"),
                       dumped(objective));
                least = json_is_null(objective) ? -INFINITY : fmin(least, json_number_value(objective));
                most = fmax(most, json_number_value(objective));
            }
            assert_true(most - least <= widest + 1e-3);
            widest = most - least;
        }
    }
}

TEST(the_slack_is_the_most_that_costs_nothing) {
    const char *const rules[] = {"'mine_income': 100", "'mine_income': 500", "'load_limit': 2400",
                                 "'load_limit': 600", "'refund_factor': 1"};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        for (const char *const *limit = (const char *const[]){"/rules/load_limit", "/rules/deadline", NULL};
             *limit; limit++) {
            const char *level = text_of("'level': 1, 'rules': {%s}", rules[i]);
            const json_t *reply = study(level), *row = row_of(reply, *limit);
            double least = number_at(row, "/value") - number_at(row, "/slack"),
                   best = number_at(reply, "/objective");
            const json_t *sweep = ask("sweep", "{%s, 'vary': [{'pointer': '%s', 'values': [%g, %g]}]}", level,
                                      *limit, least, least - 1);
            assert_true(number_at(sweep, "/points/0/objective") == best);
            assert_true(json_number_value(at(sweep, "/points/1/objective")) < best);
        }
}

TEST(a_level_with_no_way_through_is_told_what_would_open_one) {
    const json_t *reply = study("'level': 1, 'rules': {'load_limit': 200}");
    expect(reply, "{'status': 'infeasible'}");
    expect(row_of(reply, "/rules/load_limit"), "{'slack': null, 'lower': {'status': 'infeasible', "
                                               "'objective': null}, 'higher': {'objective': 9410}}");
    expect_text(string_at(row_of(reply, "/rules/load_limit"), "/text"),
                "makes arrival possible and ends with 9410");
}

TEST(a_limits_text_agrees_with_its_slack) {
    expect(row_of(study("'level': 2"), "/rules/deadline"),
           "{'text': 'The deadline has nothing to spare. 3 days less loses 710.'}");
    expect_text(string_at(row_of(study("'level': 1, 'rules': {'deadline': 20}"), "/rules/deadline"), "/text"),
                "has 17 days to spare. 2 days more earns");
    expect_text(
        string_at(row_of(study("'level': 1, 'buy': {'water': 178, 'food': 333}"), "/rules/load_limit"),
                  "/text"),
        "no way to arrive with what was fixed");
}

TEST(a_value_that_the_level_cannot_have_is_null) {
    const json_t *reply = study("'level': 3, 'rules': {'refund_factor': 1, 'mine_income': 0}");
    expect(row_of(reply, "/rules/refund_factor"), "{'higher': null, 'lower': {'value': 0.9}}");
    expect(row_of(reply, "/rules/mine_income"), "{'lower': null, 'higher': {'value': 1}}");
    expect(row_of(reply, "/weather/probabilities/sandstorm"), "{'lower': null, 'higher': {'value': 0.01}}");
}

TEST(a_solve_that_is_cut_short_gives_no_figure) {
    const json_t *reply = ask("solve", "{'level': 4, 'rules': {'deadline': 60}, 'options': {'extras': "
                                       "['sensitivity'], 'time_limit_ms': 300}}");
    expect(reply, "{'stopped': 'time'}");
    if (json_is_null(at(reply, "/sensitivity"))) return;
    expect(row_of(reply, "/rules/failure_penalty"), "{'lower': {'status': 'unknown', 'objective': null}}");
}

TEST(it_is_for_one_player) {
    expect(study("'level': 5"), "{'warnings': [{'code': 'ignored'}]}");
    expect(row_of(study("'level': 3, 'players': 4, 'rules': {'crowding': false}"), "/rules/initial_funds"),
           "{'higher': {'objective': 10334}}");
}

TEST(it_is_a_table_in_each_format_and_language) {
    const json_t *reply = study("'level': 1");
    expect_text(
        rendered(reply, "csv").body,
        "/rules/load_limit,load limit,1200,1080,9670,optimal,false,1320,11270,optimal,false,0,The load");
    expect_text(rendered(reply, "markdown").body,
                "| load limit | 1200 | 1080 | 9670 | 1320 | 11270 | 0 | false |");
    expect_text(rendered(reply, "latex").body, "load limit & 1200 & 1080 & 9670 & 1320 & 11270");
    expect_text(rendered(reply, "text").body, "The deadline has 6 days to spare.");
    const json_t *chinese =
        ask("solve", "{'level': 1, 'options': {'table': 'sensitivity', 'language': 'zh'}}");
    expect_text(string_at(row_of(chinese, "/rules/load_limit"), "/text"),
                "负重上限是紧约束：增加 120 千克，收益增加 800。");
}
