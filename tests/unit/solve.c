/* /solve and /simulate in known weather, as a client sees them. */
#include "support/ask.h"

#define LINE "'map': {'start': 1, 'end': 4, 'mines': [2], 'villages': [3], 'edges': [[1, 2], [2, 3], [3, 4]]}"
#define DAYS "'weather': ['sunny', 'sandstorm', 'hot', 'hot', 'sunny']"
#define STOCKED "{'buy': {'water': 100, 'food': 100}}"

static const char *paper_plan(void) {
    return dumped(at(parsed(file_text("tests/cases/paper.json")), "/printed_plan"));
}

TEST(proves_the_contests_levels) {
    const json_t *reply = ask("solve", "{'level': 1}");
    expect(reply,
           "{'kind': 'known', 'status': 'optimal', 'stopped': null, 'objective': 10470, 'bound': 10470, "
           "'arrived': true, 'arrival_day': 24, 'final_funds': 10470, 'warnings': [], "
           "'strategy': {'buy': {'water': 178, 'food': 333}, 'direct_funds': 9410, 'gain': 1060}}");
    expect(at(reply, "/ledger/0"),
           "{'day': 0, 'weather': null, 'action': 'start', 'region': 1, 'income': 0, 'load': 1200, "
           "'spent': 4220, 'funds': 5780, 'used': {'water': 0, 'food': 0}}");
    expect(ask("solve", "{'level': 2}"), "{'status': 'optimal', 'final_funds': 12730}");
}

TEST(legs_add_up_and_class_the_village_visits) {
    const json_t *legs = at(ask("solve", "{'level': 1, 'plan': %s}", paper_plan()), "/strategy/legs");
    const char *visits = "";
    double money = 10000, days = 0;
    for (size_t i = 0; i < json_array_size(legs); i++) {
        const json_t *leg = json_array_get(legs, i);
        money += number_at(leg, "/money");
        days += number_at(leg, "/days");
        if (json_object_get(leg, "visit")) visits = text_of("%s%s ", visits, string_at(leg, "/visit"));
    }
    assert_string_equal(visits, "front cycle terminal ");
    expect_near(money, 9800, 0);
    expect_near(days, 30, 0);
}

TEST(a_plan_fixes_the_actions_and_a_route_the_path) {
    expect(ask("solve", "{'level': 1, 'plan': %s}", paper_plan()),
           "{'status': 'optimal', 'final_funds': 9800, 'warnings': [{'code': 'purchases_ignored'}]}");
    expect(ask("solve", "{'level': 1, 'route': [1, 25, 26, 27]}"),
           "{'final_funds': 9410, 'strategy': {'route': [1, 25, 26, 27]}}");
    expect(ask("solve", "{'level': 1, 'plan': [{}, {'region': 27}]}"),
           "{'status': 'infeasible', 'reason': {'code': 'not_adjacent'}}");
    expect_problem(ask("solve", "{'level': 1, 'route': [1, 26, 27]}"), "bad_value", "/route/1");
    expect_problem(ask("solve", "{'level': 1, 'route': [1, 25]}"), "bad_value", "/route/1");
    expect_problem(ask("solve", "{'level': 1, 'route': []}"), "bad_value", "/route");
}

TEST(a_fixed_part_that_fails_is_blamed_and_not_the_level) {
    const char *route = "'route': [1, 2, 3, 4, 5, 6, 7, 8, 22, 21, 27]";
    const char *const cases[][3] = {
        {"load_limit", "'load_limit': 400", route},
        {"load_limit", "'load_limit': 700", text_of("'plan': %s", paper_plan())},
        {"funds", "'initial_funds': 700", route},
        {"funds", "'initial_funds': 700", text_of("'plan': %s", paper_plan())},
        {"deadline", "'deadline': 5", route},
        {"sandstorms", "'deadline': 11", route},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect(ask("solve", "{'level': 1, 'rules': {%s}}", cases[i][1]), "{'status': 'optimal'}");
        const json_t *reply = ask("solve", "{'level': 1, 'rules': {%s}, %s}", cases[i][1], cases[i][2]);
        expect(reply, "{'status': 'infeasible', 'reason': {'code': '%s'}}", cases[i][0]);
        expect_text(string_at(reply, "/reason/message"), "that was given");
    }
}

TEST(an_infeasible_level_says_why) {
    static const char *const cases[][2] = {
        {"no_path", "'map': {'start': 1, 'end': 4, 'edges': [[1, 2], [3, 4]]}"},
        {"deadline", "'rules': {'deadline': 2}"},
        {"sandstorms", "'weather': ['sandstorm', 'hot', 'sandstorm', 'hot']"},
        {"load_limit", "'rules': {'load_limit': 201}"},
        {"funds", "'rules': {'initial_funds': 589.99}"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect(ask("solve", "{'level': 1, %s}", cases[i][1]),
               "{'status': 'infeasible', 'arrived': false, 'final_funds': null, 'reason': {'code': '%s'}}",
               cases[i][0]);
    expect(ask("solve", "{'level': 1, 'rules': {'load_limit': 202, 'initial_funds': 590}}"),
           "{'final_funds': 0}");
}

TEST(the_second_method_and_its_model_are_on_the_wire) {
    expect(ask("solve", "{" LINE ", " DAYS ", 'options': {'method': 'milp'}}"),
           "{'status': 'optimal', 'final_funds': 10670}");
    expect_problem(ask("solve", "{'level': 2, 'map': {'start': 4000, 'end': 4010, 'grid': {'rows': 90, "
                                "'columns': 90, 'moves': 'king'}}, "
                                "'options': {'method': 'milp'}}"),
                   "limit", "/options/method");
    expect_text(run_request(request_for("export", "{\"level\": 1, \"format\": \"lp\"}"), NULL).body,
                "Subject To\n cash_0:");
    expect_problem(ask("export", "{'level': 3}"), "unsupported", "/weather");
}

TEST(a_game_that_starts_at_the_end_is_over_on_day_0) {
    expect(ask("solve", "{'level': 1, 'map': {'end': 1}}"),
           "{'arrival_day': 0, 'final_funds': 10000, 'ledger': [{}]}");
    expect(ask("solve", "{'map': {'start': 1, 'end': 1, 'edges': []}, 'weather': []}"),
           "{'final_funds': 10000}");
}

TEST(a_long_border_is_walked_through_waypoints) {
    const json_t *reply =
        ask("solve", "{'map': {'start': 'b', 'end': 'a', 'edges': [['a', 'b', 3]]}, " DAYS "}");
    expect(
        at(reply, "/strategy"),
        "{'route': ['b', 'a'], 'plan': [{'region': 'b'}, "
        "{'action': 'move', 'region': 'b', 'toward': 'a', 'progress': 1}, {'action': 'stay', 'progress': 1}, "
        "{'progress': 2}, {'region': 'a'}]}");
    expect(ask("simulate",
               "{'map': {'start': 'b', 'end': 'a', 'edges': [['a', 'b', 3]]}, " DAYS ", 'plan': %s}",
               dumped(at(reply, "/strategy/plan"))),
           "{'valid': true, 'final_funds': 9260, 'shortfall': 0}");
}

TEST(the_simulator_names_each_broken_rule) {
    static const struct {
        const char *code, *plan;
        int day;
    } cases[] = {
        {"not_adjacent", STOCKED ", {'region': 3}", 1},
        {"not_adjacent", STOCKED ", {'action': 'stay', 'region': 2}", 1},
        {"sandstorm", STOCKED ", {}, {'region': 2}", 2},
        {"not_a_mine", STOCKED ", {'action': 'mine'}", 1},
        {"not_a_village", STOCKED ", {'region': 2, 'buy': {'food': 1}}", 1},
        {"out_of_water", "{'buy': {'water': 9, 'food': 14}}, {'region': 2}", 1},
        {"out_of_food", "{'buy': {'water': 10, 'food': 13}}, {'region': 2}", 1},
        {"over_load", "{'buy': {'water': 400, 'food': 1}}", 0},
        {"out_of_funds", "{'buy': {'food': 501}}", 0},
        {"deadline", STOCKED ", {}, {}, {}, {}, {}, {'region': 2}", 5},
        {"not_arrived", "{'buy': {'water': 10, 'food': 14}}, {'region': 2}", 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect(ask("simulate", "{" LINE ", " DAYS ", 'rules': {'initial_funds': 5000}, 'plan': [%s]}",
                   cases[i].plan),
               "{'valid': false, 'final_funds': null, 'violations': [{'day': %d, 'code': '%s'}]}",
               cases[i].day, cases[i].code);
    const json_t *paper = ask("simulate", "{'level': 1, 'plan': %s}", paper_plan());
    expect(paper, "{'violations': [{'day': 8, 'code': 'over_load'}], 'optimum': 10470, 'shortfall': null}");
    expect_text(string_at(paper, "/violations/0/message"), "1343 kg");
}

TEST(the_simulator_mines_in_a_storm_buys_and_refunds) {
    const json_t *reply =
        ask("simulate", "{" LINE ", " DAYS ", 'plan': [" STOCKED ", {'region': 2}, {'action': 'mine'}, "
                        "{'region': 3, 'buy': {'water': 1}}, {'region': 4}, {}]}");
    expect(at(reply, "/ledger/2"), "{'income': 1000, 'used': {'water': 30, 'food': 30}, 'funds': 9500}");
    expect(at(reply, "/ledger/3"), "{'spent': 10, 'stock': {'water': 45, 'food': 44}, 'load': 223}");
    expect(
        reply,
        "{'valid': true, 'refund': 232.5, 'final_funds': 9722.5, 'warnings': [{'code': 'after_arrival'}]}");
}
