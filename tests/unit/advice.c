/* Advice for one player, against the plain program and brute force. */
#include "support/ask.h"
#include "support/brute.h"
#include "support/levels.h"
#include "support/plain.h"

static CaravanAdvice *advised(CaravanBudget *budget, CaravanLevel *level, Dice *dice,
                              CaravanSituation *situation) {
    CaravanAdvice *advice;
    CaravanState *state = caravan_budget_alloc(budget, sizeof *state);
    *state = (CaravanState){.funds = level->rules->initial_funds};
    *situation = (CaravanSituation){.states = state};
    situation->day = roll(dice, 0, (int)level->rules->deadline - 1);
    state->place = roll(dice, 0, level->end - 1);
    if (!situation->day) level->start = state->place;
    state->stock.water = roll(dice, 0, (int)(level->rules->load_limit / level->rules->weight.water));
    state->stock.food =
        roll(dice, 0,
             (int)((level->rules->load_limit - state->stock.water * level->rules->weight.water) /
                   level->rules->weight.food));
    /* A morning's purchase is made in sight of the day's weather, or may wait for it. */
    situation->knows_today = situation->day && !level->rules->evening_purchase && roll(dice, 0, 1);
    situation->today = situation->day < level->weather->known_days ? level->weather->known[situation->day]
                                                                   : (CaravanSky)roll(dice, 0, 2);
    if (caravan_advise(budget, level, NULL, situation, &advice))
        give_up("%s", caravan_budget_problem(budget)->message);
    return advice;
}

TEST(advice_in_known_weather_matches_the_plain_program_from_any_state) {
    for (int seed = 0; seed < scaled(800); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Dice dice = {seed};
        CaravanLevel *level = small_level(budget, &dice, 8, 14, 50);
        CaravanSituation now;
        const CaravanAdvice *advice = advised(budget, level, &dice, &now);
        PlainAnswer wanted =
            plain_resume(level, now.day, now.states->place, now.states->stock, now.states->funds);
        if (advice->status != (wanted.arrives ? CARAVAN_OPTIMAL : CARAVAN_INFEASIBLE))
            give_up("seed %d: status %d", seed, advice->status);
        if (wanted.arrives) expect_near(advice->best->objective, caravan_coins(wanted.funds), 0);
        if (wanted.arrives) assert_int_equal(now.day + advice->plan->length - 1, wanted.day);
        caravan_budget_free(budget);
    }
}

TEST(advice_in_unknown_weather_matches_brute_force_from_any_state) {
    for (int seed = 0; seed < scaled(600); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        CaravanLevel *level = tiny_level(budget, seed);
        level->weather->chain = false;
        level->weather->form = CARAVAN_WEATHER_CHANCE;
        CaravanSituation now;
        const CaravanAdvice *advice = advised(budget, level, &(Dice){seed}, &now);
        const CaravanState *held = now.states;
        double best = brute_resume(budget, level,
                                   (Situation){now.day, held->place, held->stock.water, held->stock.food,
                                               held->funds, .sky = now.knows_today ? (int)now.today : -1,
                                               .may_buy = !now.day || level->village[held->place]});
        if (advice->status == CARAVAN_OPTIMAL)
            expect_near(advice->best->objective, best, fmax(0.05, fabs(best) / 1e5));
        assert_true(advice->best->objective <= best + 1e-6 &&
                    advice->bound >= best - fmax(0.05, fabs(best) / 1e5));
        caravan_budget_free(budget);
    }
}

TEST(advice_has_alternatives_and_checks_its_state) {
    expect(ask("advise", "{'level': 3}"),
           "{'status': 'optimal', 'buy': {'water': 54, 'food': 54}, 'objective': 9334}");
    expect(ask("advise", "{'level': 3, 'day': 9, 'today': 'hot', 'state': {'region': 12, 'stock': {'water': "
                         "20, 'food': 20}, 'funds': 100}}"),
           "{'action': 'move', 'region': 13, 'objective': 115, 'alternatives': [{'cost': 1000015}, {}, {}, "
           "{}]}");
    expect(ask("advise", "{'level': 1, 'day': 28, 'state': {'region': 21, 'stock': {'water': 24, 'food': "
                         "18}, 'funds': 0}}"),
           "{'region': 27, 'objective': 50, 'plan': [{'day': 28}, {'day': 29}]}");
    expect_problem(ask("advise", "{'level': 3, 'day': 10, 'state': {'region': 1, 'stock': {}, 'funds': 0}}"),
                   "bad_value", "/day");
    expect_problem(ask("advise", "{'level': 3, 'state': {'stock': {'water': 401}}}"), "bad_value",
                   "/state/stock");
    expect_problem(
        ask("advise",
            "{'level': 3, 'weather': {'possible': ['hot', 'sandstorm'], 'max_sandstorms': 1}, 'day': 1, "
            "'state': {'region': 1, 'stock': {}, 'funds': 0}}"),
        "bad_value", "/past");
}

TEST(a_player_in_debt_is_never_told_that_arrival_is_guaranteed) {
    expect(ask("advise", "{'map': {'edges': [[1, 2], [2, 3]], 'start': 1, 'end': 3, 'villages': [1, 2]}, "
                         "'weather': {'possible': ['hot']}, "
                         "'day': 1, 'today': 'hot', 'state': {'region': 1, 'stock': {'water': 16, 'food': "
                         "12}, 'funds': 0}}"),
           "{'status': 'infeasible', 'reason': {'code': 'stranded'}}");
    expect(ask("solve", "{'map': {'edges': [[1, 2], [2, 3], [3, 4]], 'start': 1, 'end': 4, 'villages': [2]}, "
                        "'weather': {'possible': ['sunny', 'hot']}, "
                        "'rules': {'deadline': 3, 'load_limit': 150, 'initial_funds': 650}}"),
           "{'status': 'infeasible', 'reason': {'code': 'funds'}}");
    expect(ask("advise",
               "{'level': 3, 'day': 9, 'today': 'hot', 'state': {'region': 1, 'stock': {}, 'funds': 100}}"),
           "{'objective': -999900, 'success_probability': 0, 'warnings': [{'code': 'never_arrives'}]}");
}

TEST(advice_keeps_its_precision_and_checks_the_past) {
    expect(ask("advise", "{'map': {'edges': [[1, 2], [2, 3]], 'start': 1, 'end': 3}, 'weather': "
                         "{'probabilities': {'hot': 0.25, 'sunny': 0.25, 'sandstorm': 0.5}}, "
                         "'rules': {'deadline': 3, 'initial_funds': 5e8, 'failure_penalty': 1e9}}"),
           "{'status': 'optimal', 'warnings': []}");
    expect_problem(
        ask("advise", "{'level': 1, 'past': ['sunny'], 'state': {'region': 1, 'stock': {}, 'funds': 0}}"),
        "bad_value", "/past");
}

TEST(a_mornings_purchase_may_wait_for_the_weather) {
    static const char village[] =
        "{'map': {'edges': [[1, 2]], 'start': 1, 'end': 2, 'villages': [1]}, 'day': 1, 'state': "
        "{'region': 1, 'stock': {}, 'funds': 1000}, 'weather': %s, 'rules': {'deadline': 2, %s}}";
    const char *odds = "{'probabilities': {'sunny': 0.5, 'hot': 0.5}}";
    expect(ask("advise", village, odds, "'load_limit': 99"),
           "{'status': 'optimal', 'objective': 610, 'bound': 610.025, 'buy': {'water': 10, 'food': 12}, "
           "'warnings': [{'code': 'buy_more_later'}]}");
    expect(ask("advise", village, odds, "'village_purchase': 'evening'"),
           "{'objective': 572.5, 'warnings': []}");
    expect(ask("advise", village, "{'possible': ['sunny', 'hot']}", "'load_limit': 72"),
           "{'status': 'optimal', 'objective': 600, 'success_probability': 1}");
}

TEST(advice_is_only_for_a_state_that_can_be) {
    expect_problem(ask("advise", "{'level': 1, 'state': {'region': 26}}"), "bad_value", "/day");
    expect_problem(ask("advise", "{'level': 5, 'states': [{}, {'region': 4}]}"), "bad_value", "/day");
    expect_problem(ask("advise", "{'level': 1, 'state': {'status': 'failed'}}"), "bad_value",
                   "/state/status");
    expect(ask("advise", "{'level': 3, 'today': 'sandstorm'}"), "{'warnings': [{'code': 'ruled_out'}]}");
    expect(
        ask("solve", "{'level': 3, 'options': {'weather': 'hot storm storm hot hot hot hot hot hot hot'}}"),
        "{'warnings': [{'code': 'ruled_out', 'pointer': '/options/weather'}]}");
    expect(ask("sweep", "{'level': 3, 'options': {'weather': 'hot storm storm hot hot hot hot hot hot hot'}, "
                        "'vary': [{'pointer': '/rules/load_limit', 'values': [1200]}]}"),
           "{'warnings': [], 'points': [{'warnings': [{'code': 'ruled_out'}]}]}");
}

TEST(advice_after_the_purchase_buys_nothing) {
    expect(ask("advise", "{'level': 1, 'state': {'bought': true}}"), "{'status': 'infeasible'}");
    expect(
        ask("advise",
            "{'level': 1, 'state': {'bought': true, 'stock': {'water': 180, 'food': 330}, 'funds': 5800}}"),
        "{'buy': {'water': 0, 'food': 0}, 'objective': 10450}");
    expect(ask("advise", "{'level': 3, 'today': 'hot', 'state': {'bought': true, 'stock': {'water': 60, "
                         "'food': 60}, 'funds': 9100}}"),
           "{'status': 'optimal', 'buy': {'water': 0, 'food': 0}, 'action': 'move'}");
    expect(ask("advise", "{'level': 5, 'states': [{'bought': true, 'stock': {'water': 90, 'food': 90}, "
                         "'funds': 8650}, {}]}"),
           "{'players': [{'buy': {'water': 0, 'food': 0}}, {}]}");
}

TEST(a_purchase_that_is_made_needs_the_funds_that_it_left) {
    expect_problem(
        ask("advise", "{'level': 1, 'state': {'bought': true, 'stock': {'water': 180, 'food': 330}}}"),
        "bad_value", "/state/funds");
}

TEST(an_alternative_that_fails_forfeits_the_funds) {
    const char *last_day =
        "{'level': 3, 'rules': {'failure_forfeits': true, 'failure_penalty': 100}, 'day': 9, "
        "'today': 'hot', 'state': {'region': 12, 'stock': {'water': 20, 'food': 20}, 'funds': 1000}}";
    const json_t *reply = ask("advise", "%s", last_day);
    expect(reply, "{'objective': 1015, 'alternatives': [{'objective': -100, 'cost': 1115}, {}, {}, "
                  "{'objective': -100}]}");
}

TEST(alternatives_with_forfeits_are_the_same_from_a_table_that_does_not_fit) {
    const char *body = "{\"level\": 4, \"today\": \"hot\", \"rules\": {\"load_limit\": 800, \"deadline\": "
                       "20, \"failure_forfeits\": true}, "
                       "\"weather\": {\"probabilities\": {\"sunny\": 0.5, \"hot\": 0.5}}}";
    ApiResponse lean =
        run_request(request_for("advise", body), keep_budget(caravan_budget_new(NULL, 12 << 20)));
    assert_string_equal(dumped(at(parsed(lean.body), "/alternatives")),
                        dumped(at(ask("advise", "%s", body), "/alternatives")));
}
