/* /choices and /read, which let a client play a level without knowing its rules. */
#include "support/ask.h"
#include "wire/field.h"

TEST(each_step_has_the_weather_that_it_meets) {
    const char *at_mine = "'region': 36, 'funds': 0, 'stock': {'water': 3, 'food': 9, 'tent': 1}";
    json_t *reply = ask("choices", "{'level': 7, 'day': 11, 'state': {%s}}", at_mine);
    expect(reply, "{'shop': []}");
    expect(at(reply, "/steps/2"),
           "{'action': 'mine', 'weather': 'sandstorm', 'used': {'water': 4, 'food': 10}, "
           "'violation': {'code': 'out_of_water'}}");
    expect(at(reply, "/steps/3"), "{'action': 'mine', 'use': 'tent', 'used': {'water': 1, 'food': 1}, "
                                  "'yield': {'gold': 1}, 'violation': null}");
    expect(at(reply, "/steps/4"), "{'action': 'move', 'weather': 'sunny', 'violation': null}");
}

TEST(a_shop_has_its_own_prices_and_may_come_before_the_weather) {
    expect(ask("choices", "{'level': 8}"),
           "{'buys_blind': false, 'shop': [{'name': 'water', 'price': 25, 'crowded_price': 25}, {}, "
           "{'name': 'tent', 'pack': 3, 'price': 350}, {'name': 'compass'}]}");
    expect(ask("choices", "{'level': 4}"), "{'buys_blind': true, 'steps': []}");
    const char *village = "'day': 5, 'today': 'hot', 'state': {'region': 14, 'funds': 9, 'stock': {}";
    expect(ask("choices", "{'level': 6, %s}}", village),
           "{'buys_blind': false, 'shop': [{'price': 10, 'crowded_price': 20}, {'price': 20}]}");
    expect(ask("choices", "{'level': 4, 'rules': {'village_purchase': 'evening'}, %s}}", village),
           "{'buys_blind': true}");
    expect(ask("choices", "{'level': 4, %s, 'bought': true}}", village), "{'shop': []}");
    expect(ask("choices", "{'level': 7, 'day': 4, 'state': {'region': 16, 'funds': 0, 'stock': {}}}"),
           "{'shop': [{'name': 'water', 'price': 0}]}");
}

static json_t *state_after(const json_t *row) {
    json_t *state = json_pack("{sb}", "bought", true);
    for (const char *const *key = NAMES("region", "toward", "progress", "stock", "funds", "lost"); *key;
         key++)
        json_object_set(state, *key, json_object_get(row, *key));
    return state;
}

static bool is_same(const json_t *step, const json_t *row, const char *pointer) {
    const json_t *a = pointer_get(step, pointer), *b = pointer_get(row, pointer);
    return a == b || json_equal(a, b);
}

TEST(each_day_of_a_best_plan_is_a_legal_step_with_the_ledgers_figures) {
    for (const int *level = (int[]){1, 7, 8, 0}; *level; level++) {
        const json_t *ledger = at(ask("solve", "{'level': %d, 'players': 1}", *level), "/ledger");
        for (size_t day = 1; day < json_array_size(ledger); day++) {
            json_t *request = parsed(text_of("{\"level\": %d, \"day\": %zu}", *level, day - 1));
            json_object_set_new(request, "state", state_after(json_array_get(ledger, day - 1)));
            const json_t *row = json_array_get(ledger, day),
                         *steps = at(ask_json("choices", request), "/steps");
            int found = 0;
            for (size_t i = 0; i < json_array_size(steps); i++) {
                const json_t *step = json_array_get(steps, i);
                if (!is_same(step, row, "/action") || !is_same(step, row, "/region") ||
                    !is_same(step, row, "/use"))
                    continue;
                found++;
                expect(step, "{'violation': null}");
                for (const char *const *key = NAMES("/weather", "/used/water", "/used/food", "/income"); *key;
                     key++)
                    assert_true(is_same(step, row, *key));
            }
            assert_int_equal(found, 1);
        }
    }
}

TEST(a_player_who_is_lost_can_only_stay) {
    const json_t *steps =
        at(ask("choices", "{'level': 8, 'day': 5, 'state': {'region': 9, 'lost': 3, 'funds': 0, "
                          "'stock': {'water': 5, 'food': 5, 'tent': 1}}}"),
           "/steps");
    expect(json_array_get(steps, 0), "{'action': 'stay', 'lost': 2, 'violation': null}");
    assert_true(json_array_size(steps) > 2);
    for (size_t i = 1; i < json_array_size(steps); i++)
        expect(json_array_get(steps, i), "{'violation': {'code': 'lost'}}");
}

TEST(read_gives_the_level_and_the_weather_that_solve_plays_on) {
    json_t *read = ask("read", "{'level': 3, 'options': {'seed': 7}}"),
           *solved = ask("solve", "{'level': 3, 'options': {'seed': 7}}");
    assert_true(json_equal(at(read, "/weather"), at(solved, "/weather")));
    assert_true(
        json_equal(at(ask_json("solve", at(read, "/level")), "/objective"), at(solved, "/objective")));
    expect(read, "{'level': {'name': 'Level 3', 'players': 1}, 'warnings': []}");
    expect_problem(ask("read", "{'level': 3, 'rules': {'load_limit': -1}}"), "bad_value",
                   "/rules/load_limit");
}

static void expect_holding(const char *kind, const char *const *texts) {
    for (; *texts; texts++) expect(ask("read", "{'file': {'text': '%s'}}", *texts), "{'holds': '%s'}", kind);
}

TEST(read_tells_weather_from_a_map) {
    expect_holding("weather",
                   NAMES("1 1 0 2", "1 2 1 1 2 2", "2\\n2\\n1", "sunny,hot", "day,weather\\n1,2\\n2,1\\n3,3",
                         "1,2\\n2,2\\n3,1\\n4,3\\n5,1\\n6,1\\n7,2\\n8,2\\n9,1\\n10,3",
                         "1,2,3,4,5\\n2,2,1,3,1", "Sunny\\nHigh temperature\\nstorm",
                         "Our forecast for May\\n1,晴\\n2,高温", "hot,sunny,rian,hot"));
    expect_holding("map", NAMES("1,2", "1,2\\n2,3", "1 2\\n1 3\\n2 3", "1,2\\n2,3\\n3,4\\n4,5\\n5,6",
                                "0,1,0\\n1,0,1\\n0,1,0", ",1\\n1,,1\\n,1,,1\\n,,1,,1\\n,,,1",
                                "0 1 0 0 0\\n0 1 0 0\\n0 1 0\\n0 1\\n0", "Camp,Sand\\nSand,Well\\nWell,Gate",
                                "start: 1\\nend: 3\\n1,2\\n2,3", "1: 2 3\\n2: 1 3\\n3: 1 2", ""));
    expect_holding("either", NAMES("1,2\\n2,3\\n3,1\\n4,3\\n5,2", "0,1\\n1,2\\n2,3\\n0,2\\n1,3",
                                   "1 0 2 1 1\\n0 0 1 2 1"));
}

TEST(built_in_names_are_words_in_messages) {
    const char *plan = "'plan': [{}, {'region': 2, 'use': 'tent'}]";
    expect_text(json_string_value(at(ask("simulate", "{'level': 7, %s, 'options': {'language': 'zh'}}", plan),
                                     "/violations/0/message")),
                "帐篷");
    expect_text(rendered(ask("solve", "{'level': 7}"), "markdown").body, "hot storm");
}

TEST(weather_that_was_shown_in_words_reads_back) {
    for (const char *const *text = NAMES("Sunny, Hot storm, Hot", "晴朗, 高温沙暴, 高温"); *text; text++)
        expect(ask("read", "{'level': 8, 'weather': '%s'}", *text),
               "{'weather': ['sunny', 'hot_storm', 'hot']}");
    expect(ask("read", "{'level': 8, 'weather': 'hot storm'}"), "{'weather': ['hot', 'sandstorm']}");
}
