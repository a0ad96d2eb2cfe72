/* /solve with `buy` and `route`. */
#include "support/ask.h"

#define MINE_ROUTE "[1, 2, 3, 8, 13, 14, 19, 18, 19, 20, 25]"
#define SMALL_MAP                                                                                            \
    "'map': {'edges': [[1, 2], [2, 3], [3, 4], [1, 4]], 'start': 1, 'end': 4, 'mines': [2], 'villages': "    \
    "[3]}"
#define SMALL_RULES "'rules': {'deadline': 7, 'load_limit': 300}"
#define ODDS "'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.4, 'sandstorm': 0.1}}"

TEST(a_fixed_purchase_is_made_exactly) {
    expect(ask("solve", "{'level': 1, 'buy': {'water': 180, 'food': 330}}"),
           "{'status': 'optimal', 'objective': 10450, 'strategy': {'buy': {'water': 180, 'food': 330}}}");
    /* Going straight needs 42 water and 38 food. The rest loses half its price. */
    expect(ask("solve", "{'level': 1, 'buy': {'water': 50, 'food': 50}, 'route': [1, 25, 26, 27]}"),
           "{'objective': 9330, 'strategy': {'route': [1, 25, 26, 27]}}");
    expect(ask("solve", "{'level': 1, 'buy': {'water': 50, 'food': 50}, 'plan': [{'day': 1, 'region': 25}, "
                        "{'region': 26}, {'region': 27}]}"),
           "{'objective': 9330}");
}

TEST(fixing_the_best_purchase_or_route_loses_nothing) {
    const char *levels[] = {"'level': 1", "'level': 3", "'level': 7", SMALL_MAP ", " SMALL_RULES ", " ODDS,
                            "'level': 3, 'weather': {'possible': ['sunny', 'hot']}"};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        const json_t *best = ask("solve", "{%s}", levels[i]);
        const json_t *fixed = ask("solve", "{%s, 'buy': %s}", levels[i], dumped(at(best, "/strategy/buy")));
        expect(fixed, "{'status': 'optimal', 'strategy': {'buy': %s}}", dumped(at(best, "/strategy/buy")));
        expect_near(number_at(fixed, "/objective"), number_at(best, "/objective"), 0.1);
    }
}

TEST(a_game_that_is_over_at_once_refunds_the_purchase) {
    for (int level = 1; level <= 3; level += 2)
        expect(ask("solve", "{'level': %d, 'map': {'end': 1}, 'buy': {'water': 2, 'food': 2}}", level),
               "{'status': 'optimal', 'objective': 9985, 'final_funds': 9985}");
}

#define TENTS "'level': 7, " ODDS ", 'rules': {'deadline': 6}, 'route': [1, 2, 1]"

TEST(items_are_bought_as_given_on_a_round_trip) {
    const json_t *reply = ask("solve", "{" TENTS ", 'buy': {'water': 8, 'food': 8, 'tent': 3}}");
    expect(reply, "{'status': 'optimal', 'strategy': {'route': [1, 2, 1], 'buy': {'water': 8, 'tent': 3}}}");
    assert_true(number_at(reply, "/objective") < number_at(ask("solve", "{" TENTS "}"), "/objective") + 0.1);
    expect(ask("solve", "{'level': 7, 'buy': {'water': 6, 'food': 8, 'tent': 1}}"),
           "{'status': 'infeasible', 'reason': {'code': 'not_sold'}}");
}

TEST(a_purchase_that_cannot_serve_is_explained) {
    for (int level = 1; level <= 3; level += 2) {
        expect(ask("solve", "{'level': %d, 'buy': {'water': 400, 'food': 1}}", level),
               "{'status': 'infeasible', 'reason': {'code': 'over_load'}}");
        expect(ask("solve", "{'level': %d, 'rules': {'initial_funds': 9}, 'buy': {'water': 0, 'food': 1}}",
                   level),
               "{'status': 'infeasible', 'reason': {'code': 'out_of_funds'}}");
    }
    expect(ask("solve", "{'level': 1, 'buy': {'water': 100}}"),
           "{'reason': {'code': 'purchase'}, 'warnings': [{'code': 'none_bought'}]}");
    expect(ask("solve", "{'level': 3, 'weather': {'possible': ['hot']}, 'buy': {'water': 9, 'food': 9}}"),
           "{'status': 'infeasible', 'reason': {'code': 'purchase'}}");
    expect(ask("solve", "{'level': 3, 'buy': {'water': 1, 'food': 1}}"),
           "{'success_probability': 0, 'warnings': [{'code': 'never_arrives'}]}");
    expect_problem(ask("solve", "{'level': 1, 'buy': {'water': -1}}"), "bad_value", "/buy/water");
    expect_problem(ask("solve", "{'level': 5, 'buy': {'water': 1}}"), "unsupported", "/buy");
    expect_problem(ask("solve", "{'level': 3, 'buy': {}, 'options': {'extras': ['playbook']}}"),
                   "unsupported", "/options/extras");
}

/* A route is worth what a map of nothing but that route is worth. */
TEST(a_route_in_unknown_weather_is_a_map_of_its_own) {
    const char *purchases[] = {"", ", 'buy': {'water': 55, 'food': 60}"};
    for (size_t i = 0; i < 2; i++) {
        const json_t *along =
            ask("solve", "{" SMALL_MAP ", " SMALL_RULES ", " ODDS ", 'route': [1, 2, 3, 2, 3, 4]%s}",
                purchases[i]);
        const json_t *line =
            ask("solve",
                "{'map': {'edges': [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6]], 'one_way': [[1, 2], "
                "[2, 3], [3, 4], [4, 5], [5, 6]], 'start': 1, 'end': 6, 'mines': [2, 4], "
                "'villages': [3, 5]}, " SMALL_RULES ", " ODDS "%s}",
                purchases[i]);
        expect_near(number_at(along, "/objective"), number_at(line, "/objective"), 0.1);
        expect_near(number_at(along, "/success_probability"), number_at(line, "/success_probability"), 1e-9);
    }
    expect(ask("solve", "{'level': 4, 'rules': {'deadline': 9}, 'route': " MINE_ROUTE "}"),
           "{'status': 'infeasible', 'reason': {'code': 'deadline'}}");
}

TEST(the_extras_describe_the_restricted_play) {
    const json_t *reply =
        ask("solve", "{'level': 3, 'route': [1, 4, 6, 13], 'buy': {'water': 60, 'food': 60}, "
                     "'options': {'extras': ['policy', 'value_of_information']}}");
    expect(reply,
           "{'strategy': {'route': [1, 4, 6, 13], 'buy': {'water': 60, 'food': 60}}, 'arrived': true}");
    expect(at(reply, "/policy/0"), "{'day': 1, 'region': 1, 'stock': {'water': [60, 60]}}");
    const json_t *policy = at(reply, "/policy");
    for (size_t i = 0; i < json_array_size(policy); i++) {
        double region = number_at(json_array_get(policy, i), "/region");
        assert_true(region == 1 || region == 4 || region == 6);
    }
    /* The purchase costs 900, and no more than half of that comes back. */
    assert_true(number_at(reply, "/value_of_information/known_weather_optimum") < 9550 - 100);
    assert_true(number_at(reply, "/outcomes/quantiles/6/funds") < 9550 - 100);
}
