/* Unknown weather against brute force that tracks funds, and the policy played through the simulator. */
#include "solo/forecast/policy.h"
#include "solo/table/build.h"
#include "solo/table/survey.h"
#include "support/ask.h"
#include "support/brute.h"
#include "support/levels.h"

#include <caravan/own_rules.h>

TEST(is_optimal_only_when_brute_force_with_funds_agrees) {
    int counts[CARAVAN_EQUILIBRIUM] = {0};
    for (int seed = 0; seed < scaled(750); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = tiny_level(budget, seed);
        const CaravanSolution *forecast = solved(budget, level, NULL);
        double best = brute_optimum(budget, level);
        double slack = fmax(0.05, fabs(best) / 1e5);
        bool is_right =
            forecast->status == CARAVAN_OPTIMAL ? fabs(forecast->objective.value - best) <= slack
            : forecast->status == CARAVAN_INFEASIBLE
                ? isinf(best)
                : !(forecast->objective.value > best + 1e-6) && forecast->upper_bound >= best - slack;
        if (!is_right)
            give_up("seed %d: status %d, %f to %f, but the best is %f", seed, forecast->status,
                    forecast->objective.value, forecast->upper_bound, best);
        counts[forecast->status]++;
        caravan_budget_free(budget);
    }
    assert_in_range(counts[CARAVAN_FEASIBLE] + counts[CARAVAN_UNKNOWN], 0, counts[CARAVAN_OPTIMAL] / 100);
    assert_true(counts[CARAVAN_INFEASIBLE] > 0);
}

/* Plays every weather of a short game. */
static void expect_stated_worth(CaravanBudget *budget, const CaravanLevel *level) {
    int days = (int)level->rules->deadline;
    const Weather weather = weather_compile(level);
    double mean = 0, success = 0;
    for (int code = 0; code < pow(CARAVAN_SKIES, days); code++) {
        CaravanSky skies[8];
        double chance = 1, odds[CARAVAN_MAX_SKIES];
        for (int day = 0, rest = code, memory = 0; day < days; day++, rest /= CARAVAN_SKIES) {
            weather_odds(&weather, day + 1, memory, odds);
            chance *= odds[skies[day] = (CaravanSky)(rest % CARAVAN_SKIES)];
            memory = weather_after(&weather, memory, skies[day]);
        }
        if (chance == 0) continue;
        const CaravanPlay *play = solved(budget, level, skies)->play;
        if (!play->arrived) assert_string_not_equal(play->violations[0]->code, "out_of_funds");
        mean += chance * caravan_coins(play->payoff);
        success += chance * play->arrived;
    }
    expect_near(solved(budget, level, NULL)->objective.value, mean, 1e-6);
    expect_near(solved(budget, level, NULL)->success_probability, success, 1e-12);
}

TEST(the_policy_earns_what_is_stated_even_when_funds_bind) {
    for (int seed = 0, plain = 0, bound = 0; bound < scaled(4); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = tiny_level(budget, seed);
        bool binds = solved(budget, level, NULL)->funds_bind;
        if (!is_worst_case(level) && level->rules->deadline <= 5 && (binds ? ++bound : ++plain <= scaled(8)))
            expect_stated_worth(budget, level);
        caravan_budget_free(budget);
    }
}

TEST(the_policy_never_uses_weather_that_it_has_not_seen) {
    for (int seed = 0; seed < scaled(75); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Dice dice = {seed};
        CaravanLevel *level = small_level(budget, &dice, 8, 14, 70);
        hide_weather(&dice, level);
        const CaravanSky *first, *other;
        caravan_draw_weather(budget, level, 1, &first);
        caravan_draw_weather(budget, level, 2, &other);
        int seen = roll(&dice, 0, (int)level->rules->deadline);
        memcpy((CaravanSky *)other, first, (size_t)seen * sizeof *first);
        const CaravanPlay *a = solved(budget, level, first)->play, *b = solved(budget, level, other)->play;
        for (int day = 0; a && day <= seen && day < a->plan->length; day++) {
            const CaravanStep *x = &a->plan->steps[day], *y = &b->plan->steps[day];
            assert_true(x->action == y->action && x->place == y->place);
            if (day < seen || !day || level->rules->evening_purchase)
                assert_memory_equal(&x->buy, &y->buy, sizeof x->buy);
        }
        caravan_budget_free(budget);
    }
}

static Decision opened;

/* With `parts` of 0 the table allows credit. Otherwise its step is about that part of what a full load costs.
 */
static void open_table(CaravanBudget *budget, const CaravanLevel *level, bool precise, Rounding rounding,
                       int parts) {
    const Model *model = model_compile(budget, level);
    Scope scope = {.root = first_state(model), .precise = precise};
    Policy policy =
        policy_of(budget, model,
                  parts ? table_survey(budget, model, scope) : table_obtain(budget, model, scope, false));
    Layers layers = {rounding,
                     parts ? layers_step(model, layers_unit(model, &scope.root, false), 1.0 / parts) : 0};
    if (rounding == INTERPOLATED && model_income_unit(model))
        layers.step = gcd64(layers.step, model_income_unit(model));
    if (parts) policy.funded = funded_build(budget, model, policy.table, layers, (Strip){0}, INFINITY);
    opened = policy_open(&policy, &scope.root);
}

static CaravanError guarded_table(CaravanBudget *budget, const CaravanLevel *level, bool precise,
                                  Rounding rounding, int parts) {
    RETURN_GUARDED(budget, open_table(budget, level, precise, rounding, parts));
}

/* The payoff that one table promises from day 0. */
static double table_payoff(CaravanBudget *budget, const CaravanLevel *level, bool precise, Rounding rounding,
                           int parts) {
    assert_int_equal(guarded_table(budget, level, precise, rounding, parts), CARAVAN_OK);
    return caravan_coins(level->rules->initial_funds) + opened.value;
}

TEST(rounded_tables_lie_on_either_side_of_the_optimum) {
    int apart = 0, tighter = 0;
    for (int seed = 1; seed < scaled(1200); seed += 2) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = tiny_level(budget, seed);
        double best = brute_optimum(budget, level);
        bool forfeits = level->own->failure_forfeits;
        for (int parts = 1; parts <= 64; parts *= 4) {
            double low = table_payoff(budget, level, true, ROUNDED_DOWN, parts);
            double high = table_payoff(budget, level, true, ROUNDED_UP, parts);
            double line = forfeits ? table_payoff(budget, level, true, INTERPOLATED, parts) : INFINITY;
            /* With forfeits, the table rounded down only suggests a policy. */
            if (fmin(high, line) < best - 1e-6 || (low > best + 1e-6 && !forfeits))
                give_up("seed %d, %d parts: %f to %f or %f, but the best is %f", seed, parts, low, high, line,
                        best);
            apart += high > low + 0.01;
            tighter += line < high - 0.01;
        }
        caravan_budget_free(budget);
    }
    assert_covered(apart > 20 && tighter > 5);
}

TEST(portable_and_vector_code_give_the_same_bits) {
    for (int seed = 0; seed < scaled(60); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Dice dice = {seed};
        CaravanLevel *level = small_level(budget, &dice, 8, 14, 90);
        hide_weather(&dice, level);
        Rounding rounding = (Rounding)(seed % 2);
        int parts = seed % 3 * 12;
        budget->switches = WITHOUT_AVX2;
        double portable = table_payoff(budget, level, false, rounding, parts);
        budget->switches = 0;
        Pair buy = opened.buy;
        assert_true(portable == table_payoff(budget, level, false, rounding, parts));
        assert_memory_equal(&buy, &opened.buy, sizeof buy);
        caravan_budget_free(budget);
    }
}

static const char *reply_within(const char *operation, const char *body, size_t megabytes) {
    ApiResponse response =
        run_request(request_for(operation, body), keep_budget(caravan_budget_new(NULL, megabytes << 20)));
    json_t *reply = parsed(response.body);
    expect(reply, "{'status': 'optimal', 'stopped': null}");
    json_object_del(reply, "stats");
    return dumped(reply);
}

TEST(a_table_that_does_not_fit_gives_the_same_answer) {
    const char *body = "{\"level\": 4, \"rules\": {\"load_limit\": 800, \"deadline\": 20}}";
    static const char *const operations[] = {"solve", "advise"};
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++)
        for (size_t megabytes = 12; megabytes <= 20; megabytes += 4)
            assert_string_equal(reply_within(operations[i], body, megabytes),
                                reply_within(operations[i], body, 1000));
}

TEST(proves_the_stored_optima_where_funds_bind) {
    const json_t *cases = read_cases("tight-funds.jsonl");
    assert_true(json_array_size(cases) >= 30);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i), *reply = ask_json("solve", at(entry, "/level"));
        bool arrives = !json_is_null(at(entry, "/optimum"));
        expect(reply, "{'status': '%s'}", arrives ? "optimal" : "infeasible");
        if (arrives) expect_near(number_at(reply, "/objective"), number_at(entry, "/optimum"), 0.05);
    }
}

TEST(finds_the_stored_optima) {
    const json_t *cases = read_cases("forecast.jsonl");
    assert_true(json_array_size(cases) >= 40);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i), *reply = ask_json("solve", at(entry, "/level"));
        expect(reply, "{'status': 'optimal'}");
        expect_near(number_at(reply, "/objective"), number_at(entry, "/optimum"), 0.05);
    }
}

TEST(solves_the_contests_levels) {
    expect(ask("solve", "{'level': 3}"),
           "{'kind': 'forecast', 'status': 'optimal', 'objective': 9334, 'success_probability': 1}");
    const json_t *reply = ask("solve", "{'level': 4, 'options': {'extras': ['policy']}}");
    expect(reply, "{'objective': 12422.3266, 'strategy': {'buy': {'water': 228, 'food': 258}}}");
    expect(at(reply, "/policy/0"), "{'day': 1, 'region': 1, 'weather': 'sunny', 'action': 'move', "
                                   "'probability': 0.5, 'stock': {'water': [228, 228]}}");
    expect_near(number_at(reply, "/success_probability"), 0.99974, 1e-6);
    expect_near(number_at(reply, "/outcomes/mean"), 12686, 30);
    assert_true(number_at(reply, "/outcomes/quantiles/3/funds_interval/0") <
                number_at(reply, "/outcomes/quantiles/3/funds_interval/1"));
}

TEST(foresight_is_worth_what_the_reserve_costs) {
    /* Three days' walk: a seer spends 0.6 * 110 + 0.4 * 270 a day, or 522 in all, where the policy spends
     * 666. */
    const json_t *reply = ask(
        "solve", "{'level': 3, 'rules': {'deadline': 3}, 'options': {'extras': ['value_of_information']}}");
    assert_true(number_at(reply, "/value_of_information/value_interval/0") < 144 &&
                144 < number_at(reply, "/value_of_information/value_interval/1"));
}

TEST(scores_a_fixed_plan_with_moves_put_off_by_storms) {
    const char *level =
        "'map': {'start': 1, 'end': 2, 'edges': [[1, 2]]}, 'weather': {'probabilities': {'hot': 0.5, "
        "'sandstorm': 0.5}}, "
        "'rules': {'failure_penalty': 1000}, 'plan': [{'buy': {'water': 26, 'food': 22}}, {'region': 2}]";
    expect(ask("simulate", "{%s}", level),
           "{'valid': true, 'violations': [], 'success_probability': 0.75, 'objective': 9437.5}");
    expect(ask("simulate", "{'level': 3, 'plan': [{}, {'region': 13}]}"),
           "{'valid': false, 'violations': [{'code': 'not_adjacent'}]}");
    expect(ask("simulate", "{'level': 3, 'rules': {'deadline': 1}, 'options': {'weather': ['sandstorm']}, "
                           "'plan': [{}, {'region': 2}]}"),
           "{'violations': [{'code': 'sandstorm'}]}");
}

TEST(odd_levels_get_warnings_and_impossible_ones_a_refusal) {
    expect(ask("solve", "{'level': 3, 'rules': {'failure_penalty': 10}}"),
           "{'warnings': [{'code': 'fails_on_purpose'}]}");
    expect(ask("solve",
               "{'level': 3, 'weather': {'probabilities': {'sunny': 0.33, 'hot': 0.33, 'sandstorm': 0.33}}}"),
           "{'warnings': [{'code': 'scaled'}]}");
    expect(ask("solve", "{'level': 3, 'weather': {'possible': ['hot', 'sandstorm']}}"),
           "{'status': 'infeasible', 'reason': {'code': 'sandstorms'}}");
    expect_problem(ask("solve", "{'level': 3, 'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.4}}}"),
                   "bad_value", "/weather/probabilities");
    expect_problem(ask("solve", "{'level': 3, 'options': {'weather': ['hot']}}"), "bad_value",
                   "/options/weather");
}

TEST(forfeits_reach_every_operation) {
    const char *rules = "'rules': {'failure_forfeits': true, 'failure_penalty': 1000}";
    expect(ask("simulate", "{'level': 1, %s, 'plan': [{}, {'region': 25}]}", rules), "{'objective': -1000}");
    expect(ask("simulate",
               "{'map': {'start': 1, 'end': 2, 'edges': [[1, 2]]}, 'weather': {'probabilities': {'hot': 0.5, "
               "'sandstorm': 0.5}}, "
               "%s, 'plan': [{'buy': {'water': 26, 'food': 22}}, {'region': 2}]}",
               rules),
           "{'objective': 7025}");
    expect(ask("solve", "{'level': 1, %s, 'options': {'extras': ['level']}}", rules),
           "{'objective': 10470, 'level': {'rules': {'failure_forfeits': true}}}");
    expect(ask("sweep", "{'level': 3, 'rules': {'failure_penalty': 0}, 'vary': [{'pointer': "
                        "'/rules/failure_forfeits', 'values': [false, true]}]}"),
           "{'points': [{'objective': 10000}, {'objective': 9334}]}");
    expect_problem(ask("solve", "{'level': 5, %s}", rules), "unsupported", "/rules/failure_forfeits");
}
