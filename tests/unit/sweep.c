/* /sweep. */
#include "support/ask.h"

TEST(each_point_is_the_solve_of_its_level_with_the_last_axis_fastest) {
    const json_t *points =
        at(ask("sweep", "{'level': 1, 'vary': [{'pointer': '/weather/0', 'values': ['hot', 'sandstorm']}, "
                        "{'pointer': '/rules/load_limit', 'from': 200, 'to': 1300, 'step': 11}]}"),
           "/points");
    assert_int_equal(json_array_size(points), 202);
    for (size_t i = 0; i < 101; i += 10) {
        const json_t *alone = ask("solve", "{'level': 1, 'rules': {'load_limit': %zu}}", 200 + 11 * i);
        expect(json_array_get(points, i), "{'values': ['hot', %zu], 'status': '%s', 'objective': %s}",
               200 + 11 * i, string_at(alone, "/status"), dumped(at(alone, "/objective")));
    }
    expect(json_array_get(points, 101), "{'values': ['sandstorm', 200], 'route_changed': false}");
    expect(ask("solve", "{'level': 1}"), "{'objective': 10470}");
}

TEST(marks_where_the_route_changes_and_lets_wrong_points_pass) {
    expect(
        ask("sweep",
            "{'level': 1, 'vary': [{'pointer': '/rules/mine_income', 'values': [0, 100, 1000, 1001, -1]}]}"),
        "{'points': [{'objective': 9410, 'route_changed': false}, {'route_changed': false}, {'objective': "
        "10470, 'route_changed': true}, "
        "{'route_changed': false}, {'objective': null, 'route_changed': false, 'error': {'code': "
        "'bad_value', 'pointer': "
        "'/rules/mine_income'}}]}");
}

TEST(a_probability_rescales_the_others) {
    const json_t *reply =
        ask("sweep", "{'level': 3, 'vary': [{'pointer': '/weather/probabilities/sandstorm', 'from': 0, 'to': "
                     "0.3, 'step': 0.1}]}");
    expect(reply, "{'points': [{'objective': 9334}, {}, {}, {'values': [0.3]}]}");
    const json_t *alone =
        ask("solve",
            "{'level': 3, 'weather': {'probabilities': {'sunny': 0.42, 'hot': 0.28, 'sandstorm': 0.3}}}");
    expect_near(number_at(reply, "/points/3/objective"), number_at(alone, "/objective"), 0.01);
}

TEST(a_wrong_axis_is_pointed_at) {
    expect_problem(ask("sweep", "{'level': 1, 'vary': [{'pointer': '/rules/load_limt', 'values': [1]}]}"),
                   "unknown_key", "/vary/0/pointer");
    expect_problem(ask("sweep", "{'level': 1, 'vary': [{'pointer': '/weather/99', 'values': ['hot']}]}"),
                   "unknown_key", "/vary/0/pointer");
    expect_problem(
        ask("sweep", "{'level': 1, 'vary': [{'pointer': '/rules/deadline', 'from': 9, 'to': 1, 'step': 1}]}"),
        "bad_value", "/vary/0/step");
    expect_problem(
        ask("sweep",
            "{'level': 1, 'vary': [{'pointer': '/rules/deadline', 'from': 0, 'to': 10000, 'step': 1}]}"),
        "limit", "/vary/0/step");
    expect_problem(ask("sweep", "{'level': 5, 'vary': [{'pointer': '/rules/deadline', 'values': [1]}]}"),
                   "unsupported", "/players");
}

TEST(the_level_as_understood_solves_to_the_same) {
    const json_t *level =
        at(ask("solve", "{'level': 2, 'rules': {'refund_factor': 0.07}, 'options': {'extras': ['level']}}"),
           "/level");
    expect(level, "{'map': {'mines': [30, 55], 'positions': {'2': [1, 0]}}, 'rules': {'refund_factor': 0.07, "
                  "'walk_factor': 2}}");
    expect(ask_json("solve", level), "{'objective': 12730, 'warnings': []}");
}
