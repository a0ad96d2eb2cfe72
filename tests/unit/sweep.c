/* /sweep. */
#include "base/budget.h"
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
}

TEST(the_level_as_understood_solves_to_the_same) {
    const json_t *level =
        at(ask("solve", "{'level': 2, 'rules': {'refund_factor': 0.07}, 'options': {'extras': ['level']}}"),
           "/level");
    expect(level, "{'map': {'mines': [30, 55], 'positions': {'2': [1, 0]}}, 'rules': {'refund_factor': 0.07, "
                  "'walk_factor': 2}}");
    expect(ask_json("solve", level), "{'objective': 12730, 'warnings': []}");
}

TEST(one_axis_may_not_hold_the_other) {
    const char *inner = "{'pointer': '/weather/probabilities/hot', 'values': [0.2, 0.4]}",
               *outer = "{'pointer': '/weather/probabilities', 'values': [{'sunny': 0.5, 'hot': 0.5}]}";
    expect_problem(ask("sweep", "{'level': 3, 'vary': [%s, %s]}", inner, outer), "bad_value",
                   "/vary/1/pointer");
    expect_problem(ask("sweep", "{'level': 3, 'vary': [%s, %s]}", outer, inner), "bad_value",
                   "/vary/1/pointer");
}

TEST(a_value_changes_a_level_as_it_would_in_solve) {
    expect(ask("sweep", "{'level': 3, 'vary': {'pointer': '/rules/resources/water', 'values': [{'price': 5}, "
                        "{'prise': 5}]}}"),
           "{'points': [{'objective': 9334}, {'error': {'code': 'unknown_key'}}]}");
    const char *days = "'vary': {'pointer': '/weather', 'values': ['sunny sunny sunny']}";
    expect(ask("sweep", "{'level': 1, %s}", days), "{'points': [{'objective': 9430}]}");
    expect(ask("sweep", "{'level': 1, 'rules': {'deadline': 2}, %s}", days),
           "{'points': [{'status': 'infeasible'}]}");
    expect(ask("sweep", "{'level': 3, 'weather': {'probabilities': {'sunny': 1}}, 'vary': {'pointer': "
                        "'/weather/probabilities/sunny', 'values': [0.5]}}"),
           "{'points': [{'error': {'pointer': '/weather/probabilities'}}]}");
}

TEST(a_levels_warnings_come_once_and_a_points_with_it) {
    expect(ask("sweep",
               "{'map': {'neighbours': {'1': [2], '2': []}, 'start': 1, 'end': 2}, 'weather': ['hot'], "
               "'vary': {'pointer': '/rules/load_limit', 'from': -1, 'to': 300, 'step': 1}}"),
           "{'warnings': [{'code': 'one_way_border'}]}");
    const json_t *reply =
        ask("sweep", "{'level': 3, 'vary': {'pointer': '/rules/failure_penalty', 'values': [0, 1e6]}}");
    expect(reply, "{'warnings': [], 'points': [{'warnings': [{'code': 'fails_on_purpose'}]}, {}]}");
    assert_null(pointer_get(reply, "/points/1/warnings"));
    expect_problem(
        ask("sweep",
            "{'level': 1, 'map': {'mine': [3]}, 'vary': {'pointer': '/rules/deadline', 'values': [9]}}"),
        "unknown_key", "/map/mine");
}

TEST(a_point_that_is_not_proven_has_its_bound) {
    ONLY_AT_FULL_SIZE();
    CaravanBudget *budget = new_budget();
    budget->switches = LITTLE_EFFORT;
    const char *body =
        "{\"level\": 4, \"vary\": {\"pointer\": \"/rules/initial_funds\", \"values\": [4000]}}";
    const json_t *point = at(parsed(run_request(request_for("sweep", body), budget).body), "/points/0");
    expect(point, "{'status': 'feasible', 'warnings': [{'code': 'funds_bind'}]}");
    assert_true(number_at(point, "/objective") < 6112 && number_at(point, "/bound") > 6113);
}

TEST(varies_the_purchase) {
    expect(ask("sweep", "{'level': 1, 'buy': {'food': 330}, 'vary': [{'pointer': '/buy/water', 'values': "
                        "[180, 181, 1]}]}"),
           "{'warnings': [], 'points': [{'objective': 10450, 'buy': {'water': 180, 'food': 330}, "
           "'success_probability': 1, "
           "'mean_final_funds': 10450}, {'buy': null, 'reason': {'code': 'over_load'}}, {'reason': {'code': "
           "'purchase'}}]}");
    expect(ask("sweep",
               "{'level': 3, 'vary': [{'pointer': '/buy/water', 'values': [54]}, {'pointer': '/buy/food', "
               "'from': 54, 'to': 56, 'step': 2}]}"),
           "{'points': [{'objective': 9334}, {'buy': {'water': 54, 'food': 56}}]}");
}

TEST(the_penalty_trades_risk_for_return) {
    const json_t *points =
        at(ask("sweep",
               "{'level': 3, 'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.4, 'sandstorm': 0.1}}, "
               "'vary': [{'pointer': '/rules/failure_penalty', 'values': [2000, 1000000]}]}"),
           "/points");
    assert_true(number_at(points, "/0/success_probability") < number_at(points, "/1/success_probability"));
    assert_true(number_at(points, "/0/mean_final_funds") > number_at(points, "/1/mean_final_funds"));
    assert_true(number_at(points, "/0/buy/water") < number_at(points, "/1/buy/water"));
}

TEST(a_point_with_several_players_is_their_solve) {
    const json_t *points =
        at(ask("sweep", "{'level': 5, 'vary': [{'pointer': '/players', 'values': [2, 1, 0]}]}"), "/points");
    const json_t *alone = ask("solve", "{'level': 5}");
    expect(points,
           "[{'status': 'equilibrium', 'objective': 19045, 'success_probability': 1, 'mean_final_funds': "
           "9522.5, "
           "'players': [{'buy': %s}, {'player': 2}]}, {'status': 'optimal'}, {'error': {'pointer': "
           "'/players'}}]",
           dumped(at(alone, "/players/0/strategy/buy")));
}

/* Keeps the points that were streamed, and cancels the sweep after the first few. */
typedef struct {
    CaravanBudget *budget;
    char first[1024];
    int count;
} Heard;

static void hear_point(void *context, const char *name, const char *data) {
    Heard *heard = context;
    if (strcmp(name, "point") != 0) return;
    if (!heard->count++) snprintf(heard->first, sizeof heard->first, "%s", data);
    caravan_budget_cancel(heard->budget);
}

TEST(points_are_streamed_as_they_finish_and_a_missing_one_says_why) {
    Heard heard = {.budget = new_budget()};
    ApiRequest request = request_for(
        "sweep", "{\"level\": 3, \"vary\": [{\"pointer\": \"/rules/mine_income\", \"values\": [200, 300]}]}");
    request.listener = hear_point;
    request.listener_context = &heard;
    ApiResponse response = run_request(request, heard.budget);
    assert_int_equal(heard.count, 2);
    expect(parsed(heard.first),
           "{'fraction': 0.5, 'index': 0, 'count': 2, 'point': {'values': [200], 'objective': 9334}}");
    expect(parsed(response.body), "{'points': [{'objective': 9334}, {'status': 'unknown', 'stopped': "
                                  "'shutdown', 'reason': {'code': 'stopped'}}]}");
}
