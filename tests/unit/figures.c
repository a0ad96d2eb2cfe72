/* Replies whose figures could mislead, each with its right value. tests/combinations looks for more of each
 * kind. */
#include "support/ask.h"
#include "wire/dump.h"

#define LINE "'map': {'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]]%s}"
#define EVEN_ODDS "'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.5}}"

static const char *as_table(const char *operation, const char *body, ApiFormat format) {
    char *request = text_of("%s", body);
    for (char *quote = request; (quote = strchr(quote, '\''));) *quote = '"';
    ApiRequest asked = request_for(operation, request);
    asked.format = format;
    return run_request(asked, NULL).body;
}

TEST(forfeits_may_come_with_no_income_and_a_fixed_purchase) {
    const char *level =
        text_of(LINE ", " EVEN_ODDS ", 'rules': {'deadline': 4, 'mine_income': 0, 'failure_forfeits': true}",
                ", 'mines': [1]");
    expect(ask("solve", "{%s, 'buy': {'water': 60, 'food': 20}}", level),
           "{'status': 'optimal', 'objective': -1000000}");
    expect(
        ask("sweep", "{%s, 'buy': {'food': 20}, 'vary': [{'pointer': '/buy/water', 'values': [60]}]}", level),
        "{'points': [{'status': 'optimal', 'objective': -1000000}]}");
    expect(ask("advise", "{%s, 'state': {'stock': {'water': 60, 'food': 20}, 'funds': 9500}}", level),
           "{'status': 'optimal', 'success_probability': 1}");
}

TEST(a_purchase_may_be_fixed_in_a_game_of_no_days) {
    expect(ask("solve", "{" LINE ", " EVEN_ODDS ", 'rules': {'deadline': 0}, 'buy': {'water': 2, 'food': 0}}",
               ""),
           "{'status': 'optimal', 'objective': -990010}");
}

TEST(a_price_that_no_funds_reach_takes_no_memory) {
    const json_t *reply = ask("solve",
                              "{" LINE ", " EVEN_ODDS
                              ", 'rules': {'deadline': 2, 'initial_funds': 300, 'failure_forfeits': true}}",
                              ", 'sites': {'2': {'prices': {'water': 1000000000}}}");
    expect(reply, "{'status': 'optimal', 'stopped': null, 'objective': -1000000}");
}

TEST(items_are_bought_for_their_value_even_if_the_game_is_over_at_once) {
    expect(ask("solve",
               "{'map': {'start': 1, 'end': 1, 'edges': [[1, 2]]}, " EVEN_ODDS ", 'rules': {'deadline': 1, "
               "'items': {'gold': {'weight': 500, 'price': 1, 'value': 12}}}}"),
           "{'status': 'optimal', 'objective': 10022}");
}

TEST(every_form_of_ledger_has_the_weather_that_was_charged) {
    const char *level = text_of("{" LINE ", 'weather': ['sandstorm', 'sunny']}",
                                ", 'terrains': {'t': {'regions': [2], 'weather': ['hot', 'sandstorm']}}");
    expect(at(parsed(as_table("solve", level, API_JSON)), "/ledger"),
           "[{}, {'weather': 'hot'}, {'weather': 'sunny'}]");
    const ApiFormat formats[] = {API_CSV, API_MARKDOWN, API_LATEX};
    for (int i = 0; i < 3; i++) {
        const char *table = as_table("solve", level, formats[i]);
        expect_text(table, "hot");
        assert_null(strstr(table, "sandstorm"));
    }
    expect(at(ask("solve", "{'level': 7}"), "/ledger/12"),
           "{'weather': 'sandstorm', 'action': 'mine', 'use': 'tent'}");
}

TEST(a_leg_of_mining_counts_its_items) {
    const json_t *reply = ask("solve",
                              "{" LINE ", 'weather': ['hot', 'hot', 'hot', 'hot'], 'rules': {'items': "
                              "{'gold': {'weight': 1, 'value': 500}}}}",
                              ", 'sites': {'2': {'yield': {'gold': 3}}}");
    expect(at(reply, "/strategy/legs/2"), "{'kind': 'mine', 'days': 2, 'mined': {'gold': 6}}");
}

TEST(an_alternative_that_needs_credit_earns_what_it_can_without) {
    const json_t *advice =
        ask("advise",
            "{'map': {'start': 1, 'end': 4, 'edges': [[1, 2], [2, 3], [3, 4]], 'villages': [1, 3]}, "
            "'rules': {'deadline': 6}, " EVEN_ODDS ", 'day': 1, 'today': 'sunny', 'state': {'region': 2, "
            "'stock': {'water': 10, 'food': 14}, 'funds': 0}}");
    expect(advice,
           "{'objective': -1000000, 'alternatives': [{'objective': -1000000}, {'objective': -1000000}]}");
}

/* The table on credit opens otherwise than the exact one, so its figure for one weather bounds nothing. */
TEST(a_blind_purchase_is_best_before_the_weather_and_the_bound_counts_on_it) {
    const json_t *advice =
        ask("advise", "{'map': {'start': 1, 'end': 2, 'edges': [[1, 2]], 'sites': {'1': {'income': 19}}}, "
                      "'weather': {'probabilities': {'sunny': 0.2, 'hot': 0.7, 'sandstorm': 0.1}}, 'today': "
                      "'sandstorm', 'rules': {'deadline': 2, "
                      "'load_limit': 8, 'initial_funds': 30, 'failure_penalty': 23, 'mine_factor': 2, "
                      "'refund_factor': 0, 'failure_forfeits': true, "
                      "'weather_kinds': {'hot': {'halts': true}}, 'resources': {'water': {'weight': 2, "
                      "'price': 1, 'consumption': {'sunny': 0, 'hot': 1, "
                      "'sandstorm': 1}}, 'food': {'weight': 2, 'price': 2, 'consumption': {'sunny': 1, "
                      "'hot': 1, 'sandstorm': 0}}}}}");
    expect(advice,
           "{'status': 'optimal', 'buy': {'water': 1, 'food': 3}, 'action': 'stay', 'objective': -13.8}");
    expect_near(number_at(advice, "/bound"), -13.775, 0.025);
}

/* Failing at once keeps 5 coins, which is within the tolerance of failing later with none. */
TEST(a_bound_is_not_lowered_to_an_objective_that_is_merely_close) {
    const json_t *advice =
        ask("advise",
            "{" LINE ", " EVEN_ODDS ", 'rules': {'deadline': 3}, 'day': 1, 'today': 'hot', "
            "'state': {'region': 1, 'stock': {'water': 0, 'food': 0}, 'funds': 5}}",
            "");
    assert_true(number_at(advice, "/bound") > -999995 && number_at(advice, "/bound") < -999985);
    assert_true(bound_rounded(0.12341) == 0.1235 && bound_rounded(-0.12349) == -0.1234 &&
                bound_rounded(9334 + 2e-12) == 9334);
}

TEST(a_plan_or_playbook_that_is_not_valid_says_why) {
    expect(ask("simulate", "{'level': 3, 'playbook': {'buy': {'water': 6000, 'food': 60}}}"),
           "{'valid': false, 'violations': [{'day': 0, 'code': 'over_load'}]}");
    expect(ask("simulate", "{'level': 3, 'plan': [{'buy': {'water': 6000}}, {'region': 13}]}"),
           "{'valid': false, 'violations': [{'day': 0, 'code': 'over_load'}]}");
    expect(ask("simulate", "{'level': 3, 'playbook': {'buy': {'water': 60, 'food': 7}}}"),
           "{'valid': false, 'violations': [{'day': 1, 'code': 'out_of_food'}]}");
    expect(ask("simulate",
               "{'level': 3, 'rules': {'deadline': 2}, 'playbook': {'buy': {'water': 60, 'food': 60}}}"),
           "{'valid': false, 'violations': [{'day': 2, 'code': 'deadline'}]}");
}

TEST(each_option_that_an_operation_does_not_take_is_named) {
    expect(ask("advise", "{'level': 5, 'players': 1, 'options': {'method': 'milp', 'alternatives': 3, "
                         "'concept': 'nash'}}"),
           "{'warnings': [{'code': 'ignored', 'pointer': '/options/method'}, {'pointer': "
           "'/options/alternatives'}, {'pointer': '/options/concept'}]}");
    const json_t *reply = ask("games", "{'games': [{'heap': 1}], 'options': {'language': 'en', "
                                       "'time_limit_ms': 900, 'extras': ['policy']}}");
    expect(reply, "{'warnings': [{'pointer': '/options/extras', 'message': 'policy was ignored. /games does "
                  "not take it. Leave it out.'}]}");
    expect(ask("solve", "{'level': 1, 'options': {'extras': ['rows', 'level']}}"),
           "{'warnings': [{'code': 'ignored'}], 'level': {}}");
    expect(ask("solve", "{'level': 1, 'options': {'seed': 1}}"),
           "{'warnings': [{'pointer': '/options/seed'}]}");
    expect(ask("solve", "{'level': 1, 'options': {'table': 'ledger'}}"),
           "{'warnings': [{'code': 'ignored', 'pointer': '/options/table'}]}");
    reply = ask("solve", "{'level': 3, 'options': {'table': 'policy'}}");
    assert_true(json_array_size(json_object_get(reply, "policy")) > 0);
    assert_int_equal(json_array_size(json_object_get(reply, "warnings")), 0);
    expect(ask("sweep", "{'level': 1, 'vary': [{'pointer': '/rules/deadline', 'values': [9]}], 'options': "
                        "{'concept': 'nash'}}"),
           "{'warnings': [{'pointer': '/options/concept'}]}");
    expect(ask("sweep", "{'level': 5, 'vary': [{'pointer': '/players', 'values': [1]}], 'options': "
                        "{'concept': 'nash', 'seed': 1}}"),
           "{'warnings': []}");
}

/* With a millisecond, a refusal that came after the solve would never be reached. */
TEST(an_extra_that_will_be_refused_is_refused_before_the_solve) {
    expect_problem(ask("solve", "{'level': 4, 'route': [1, 2, 3, 4, 5, 10, 15, 20, 25], 'options': "
                                "{'time_limit_ms': 1, 'extras': ['playbook']}}"),
                   "unsupported", "/options/extras");
    expect_problem(ask("solve", "{'level': 4, 'weather': {'possible': ['hot']}, 'options': {'time_limit_ms': "
                                "1, 'extras': ['value_of_information']}}"),
                   "unsupported", "/options/extras");
}

TEST(a_chance_never_reads_as_a_certainty) {
    char text[NUMBER_TEXT_BYTES];
    assert_string_equal(probability_text(0.9999999, 6, text), "0.9999999");
    assert_string_equal(probability_text(nextafter(1, 0), 3, text), "0.9999999999999999");
    assert_string_equal(probability_text(0.123456789, 6, text), "0.123457");
    assert_string_equal(probability_text(1, 6, text), "1");
    /* Only three sandstorms in a row would stop this player, and 1 less that chance is 1 in doubles. */
    const char *level = text_of(
        "{" LINE
        ", 'rules': {'deadline': 4}, 'weather': {'probabilities': {'sunny': 0.9999999, 'sandstorm': 1e-7}}}",
        "");
    assert_true(number_at(parsed(as_table("solve", level, API_JSON)), "/success_probability") < 1);
}

TEST(a_sweep_breaks_a_tie_as_solve_does) {
    const json_t *reply =
        ask("sweep", "{'map': {'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3], [1, 3]], 'mines': [2]}, "
                     "'weather': ['hot', 'hot', 'hot'], 'rules': {'resources': {'water': {'price': 0}, "
                     "'food': {'price': 0}}}, "
                     "'vary': [{'pointer': '/rules/mine_income', 'values': [100, 0]}]}");
    expect(reply, "{'points': [{'route': [1, 2, 3], 'arrival_day': 3}, {'route': [1, 3], 'arrival_day': 1, "
                  "'route_changed': false}]}");
}

/* The table on credit is worth a billion, beside which floats would do. The answer is near -1000. */
TEST(a_bound_holds_where_vast_funds_are_forfeited) {
    const json_t *reply =
        ask("solve",
            "{" LINE ", " EVEN_ODDS ", 'buy': {'water': 1, 'food': 1}, 'rules': {'deadline': 3, "
            "'initial_funds': 1000000000, 'failure_penalty': 999.99, 'failure_forfeits': true}}",
            "");
    expect(reply, "{'status': 'optimal', 'objective': -999.99}");
    expect_near(number_at(reply, "/bound"), -999.98, 0.01);
}

/* The last row would also add up with a box of food bought, the tent handed in and the refund shown. */
TEST(a_table_is_read_in_the_way_that_keeps_the_rules_and_needs_no_refund) {
    expect(
        ask("simulate",
            "{'map': {'start': 1, 'end': 2, 'edges': [[1, 2]], 'villages': [1]}, 'weather': ['hot', 'hot'], "
            "'rules': {'walk_factor': 1, 'refund_factor': 1, 'village_price_factor': 1, 'resources': "
            "{'water': {'consumption': {'hot': 0}}, "
            "'food': {'consumption': {'hot': 1}}}, 'items': {'tent': {'weight': 600, 'price': 0, 'protects': "
            "{'hot': {'water': 0, 'food': 0}}}}}, "
            "'table': "
            "'day,region,funds,water,food,tent\\n0,1,9980,0,2,1\\n1,1,9980,0,1,1\\n2,2,9980,0,1,0'}"),
        "{'valid': true, 'final_funds': 9990}");
}

/* Regions 3 and 5 share their planes, since the mine is as good a way as region 2. Only 5 borders on 2. */
TEST(a_step_to_a_place_that_best_play_never_needs_has_its_figure) {
    const json_t *advice = ask(
        "advise",
        "{'map': {'start': 1, 'end': 4, 'mines': [1], 'edges': [[1, 3], [1, 5], [2, 5], [1, 4], [2, 4]]}, "
        "'weather': ['sunny', 'sunny', 'sunny'], 'rules': {'items': {'gold': {'weight': 1}}}, 'day': 1, "
        "'state': {'region': 5, 'stock': {'water': 20, 'food': 28}, 'funds': 100}}");
    expect(advice, "{'objective': 100, 'alternatives': [{'action': 'move', 'objective': 100}, {'action': "
                   "'stay', 'objective': null}]}");
}

TEST(an_alternative_that_might_earn_more_is_said_to) {
    const char *request = "{'level': 4, 'day': 19, 'today': 'sunny', 'state': {'region': 18, 'stock': "
                          "{'water': 80, 'food': 100}, 'funds': %d}}";
    expect(ask("advise", request, 800),
           "{'status': 'optimal', 'warnings': [{'code': 'alternatives_not_proven'}]}");
    expect(ask("advise", request, 9000), "{'status': 'optimal', 'warnings': []}");
}

/* The simpler game's mixture already has the best replies, but not their odds. */
TEST(a_mixture_is_balanced_even_if_no_plan_joins_it) {
    expect(
        ask("solve",
            "{'level': 5, 'players': 3, 'rules': {'load_limit': 280}, 'options': {'concept': 'symmetric'}}"),
        "{'status': 'equilibrium', 'objective': -44112.07}");
}

/* Alone, staying and buying would give day 1's row. */
TEST(a_table_may_hide_a_shared_mine_behind_a_crowded_shop) {
    const char *rows = "%d,0,1,2,0,0\\n%d,1,1,0,0,2\\n%d,2,2,0,0,2\\n";
    expect(
        ask("simulate",
            "{'players': 2, 'map': {'start': 1, 'end': 2, 'edges': [[1, 2]], 'mines': [1], 'sites': {'1': "
            "{'prices': {'food': 1}}}}, 'weather': ['sunny', 'sunny'], 'rules': {'initial_funds': 2, "
            "'mine_income': 4, 'resources': {'water': {'consumption': {'sunny': 0}}, 'food': {'consumption': "
            "{'sunny': 0}}}}, 'table': 'player,day,region,funds,water,food\\n%s%s'}",
            text_of(rows, 1, 1, 1), text_of(rows, 2, 2, 2)),
        "{'valid': true}");
}

/* Alone, day 2 of the second player could be read as mining where there is no mine. */
TEST(a_table_is_read_with_the_crowd_that_keeps_it_legal) {
    expect(ask("simulate", "{'players': 2, 'map': {'start': 1, 'end': 2, 'edges': [[1, 2]], 'villages': "
                           "[1]}, 'weather': ['sunny', 'sunny', 'sunny', 'sunny'], "
                           "'rules': {'initial_funds': 25, 'mine_income': 0, 'mine_factor': 2, "
                           "'village_price_factor': 1.5, 'crowded_price_factor': 3, 'resources': {'water': "
                           "{'price': 2, 'consumption': {'sunny': 1}}, 'food': {'consumption': {'sunny': "
                           "0}}}}, 'table': 'player,day,region,funds,water,food\\n"
                           "1,0,1,21,2,0\\n1,1,1,18,2,0\\n1,2,1,12,2,0\\n1,3,2,12,0,0\\n2,0,1,21,2,0\\n2,1,1,"
                           "21,1,0\\n2,2,1,15,1,0\\n2,3,1,9,2,0\\n2,4,2,9,0,0\\n'}"),
           "{'valid': true}");
}

/* Alone, each player could have bought day 2's water the day before, at what is also the crowded price. */
TEST(a_table_that_adds_up_only_in_a_crowd_is_read_so) {
    const char *table =
        "player,day,region,funds,water,food\\n1,0,1,21,1,0\\n1,1,1,18,0,2\\n1,2,2,10,2,0\\n1,3,3,10,0,0\\n"
        "2,0,1,17,1,2\\n2,1,1,18,0,2\\n2,2,2,10,2,0\\n2,3,3,10,0,0\\n";
    expect(ask("simulate",
               "{'players': 2, 'map': {'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]], 'mines': [1], "
               "'villages': [1], 'sites': {'2': {'prices': {'water': 2}}}}, 'weather': ['sandstorm', "
               "'sunny', 'hot'], 'rules': {'initial_funds': 25, 'mine_income': 2, 'walk_factor': 1, "
               "'mine_factor': 1, 'village_price_factor': 1, 'crowded_price_factor': 2, 'resources': "
               "{'water': {'consumption': {'sunny': 0, 'hot': 1, 'sandstorm': 1}, 'price': 4}, 'food': "
               "{'consumption': {'sunny': 1, 'hot': 0, 'sandstorm': 0}, 'price': 2}}}, 'table': '%s'}",
               table),
           "{'valid': true}");
}

/* Only a sandstorm, which need not come, lets the player mine. */
TEST(an_income_beyond_all_spending_does_not_prevent_a_proof) {
    for (int forfeits = 0; forfeits < 2; forfeits++)
        expect(
            ask("solve",
                "{'buy': {'water': 1, 'food': 5}, 'map': {'start': 1, 'end': 1, 'edges': [[1, 2]], 'mines': "
                "[1], 'villages': [2]}, 'weather': {'possible': ['hot', 'sandstorm'], 'max_sandstorms': 1}, "
                "'rules': {'deadline': 3, 'load_limit': 6, 'initial_funds': 17, 'mine_income': 1000000000, "
                "'walk_factor': 1, 'mine_factor': 100, 'round_trip': true, 'resources': {'water': "
                "{'consumption': {'hot': 1, 'sandstorm': 0}, 'weight': 1, 'price': 3}, 'food': "
                "{'consumption': {'hot': 1, 'sandstorm': 0}, 'weight': 1, 'price': 2}}, 'failure_forfeits': "
                "%s}}",
                forfeits ? "true" : "false"),
            "{'status': 'infeasible'}");
}

TEST(an_exact_bound_of_billions_is_not_rounded_up) {
    assert_true(bound_rounded(2499996996.03) == 2499996996.03);
    assert_true(bound_rounded(2499996996.03004) == 2499996996.0301);
}

TEST(a_regret_of_exactly_1_is_an_equilibrium) {
    expect(ask("solve",
               "{'options': {'concept': 'symmetric'}, 'players': 8, 'map': {'start': 1, 'end': 3, 'edges': "
               "[[1, 2], [2, 3]], 'sites': {'1': {'prices': {'water': 5, 'food': 5}, 'income': 12}}}, "
               "'weather': ['hot', 'sunny', 'hot', 'sunny'], 'rules': {'load_limit': 5, 'initial_funds': "
               "100, 'failure_penalty': 6, 'walk_factor': 1, 'mine_factor': 1, 'village_price_factor': 3, "
               "'crowded_price_factor': 1, 'refund_factor': 0, 'village_purchase': 'evening', 'resources': "
               "{'water': {'consumption': {'sunny': 1, 'hot': 0}, 'weight': 2, 'price': 3}, 'food': "
               "{'consumption': {'sunny': 1, 'hot': 1}, 'weight': 1, 'price': 4}}}}"),
           "{'status': 'equilibrium', 'regret': 1}");
}

TEST(a_price_or_a_use_beyond_all_reach_does_not_upset_the_integer_program) {
    expect(ask("solve",
               "{" LINE ", 'weather': ['hot', 'sunny', 'sunny'], 'options': {'method': 'milp'}, 'rules': "
               "{'load_limit': 700000, 'initial_funds': 20, "
               "'resources': {'water': {'weight': 100000, 'price': 100000000, 'consumption': {'sunny': 0, "
               "'hot': 0}}, 'food': {'weight': 100000, "
               "'price': 3, 'consumption': {'sunny': 1, 'hot': 1}}}, 'village_price_factor': 1, "
               "'refund_factor': 1, 'items': {'tent': {'weight': 200000, 'price': 7, "
               "'protects': {'hot': {'water': 1000000, 'food': 0}}}}}}",
               ""),
           "{'status': 'optimal', 'objective': 8}");
}
