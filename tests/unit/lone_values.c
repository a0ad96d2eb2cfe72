/* One value stands for a list of one, as MATLAB sends it. */
#include "support/ask.h"

static void expect_same(const char *operation, const char *lone, const char *listed) {
    json_t *replies[] = {ask(operation, "%s", lone), ask(operation, "%s", listed)};
    for (int i = 0; i < 2; i++) assert_int_equal(json_object_del(replies[i], "stats"), 0);
    assert_true(json_equal(replies[0], replies[1]));
}

TEST(in_a_level) {
    expect_same(
        "solve",
        "{'map': {'start': 1, 'end': 2, 'mines': 1, 'villages': 1, 'edges': [1, 2], 'one_way': [1, 2]},"
        " 'weather': 0, 'options': {'extras': 'level'}}",
        "{'map': {'start': 1, 'end': 2, 'mines': [1], 'villages': [1], 'edges': [[1, 2]], 'one_way': [[1, "
        "2]]},"
        " 'weather': [0], 'options': {'extras': ['level']}}");
    expect_same("routes", "{'map': {'neighbours': {'a': 'b c', 'b c': 'a'}}, 'from': 'a', 'to': 'b c'}",
                "{'map': {'edges': [['a', 'b c']]}, 'from': 'a', 'to': 'b c'}");
    expect_same("routes", "{'map': {'matrix': [[false, true], [true, false]]}, 'from': 1, 'to': 2}",
                "{'map': {'matrix': [[0, 1], [1, 0]]}, 'from': 1, 'to': 2}");
}

TEST(in_each_operation) {
    expect_same("simulate", "{'level': 1, 'plan': {'day': 0}}", "{'level': 1, 'plan': [{'day': 0}]}");
    expect_same("tactics", "{'level': 1, 'runners': {'route': 1}}",
                "{'level': 1, 'runners': [{'route': [1]}]}");
    expect_same("games", "{'games': {'heap': 5, 'take': 2}}", "{'games': [{'heap': 5, 'take': [2]}]}");
    expect_same("games", "{'games': {'moves': {'a': 'b', 'c': 'd', 'e': 'f'}, 'position': 'e'}}",
                "{'games': [{'moves': {'a': ['b'], 'c': ['d'], 'e': ['f']}, 'position': 'e'}]}");
    expect(ask("sweep", "{'level': 1, 'vary': {'pointer': '/rules/deadline', 'values': 3}}"),
           "{'points': [{'values': [3]}]}");
}

TEST(several_names_in_one_string_are_refused) {
    expect_problem(ask("routes", "{'map': {'neighbours': {'1': '2, 3'}}}"), "ambiguous", "/map/neighbours/1");
    expect_problem(ask("games", "{'games': {'moves': {'a': 'b c'}, 'position': 'a'}}"), "ambiguous",
                   "/games/moves/a");
    expect_problem(ask("solve", "{'level': 1, 'map': {'mines': '3,7'}}"), "bad_value", "/map/mines");
}
