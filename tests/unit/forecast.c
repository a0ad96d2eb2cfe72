/* Unknown weather against brute force that tracks funds, and the policy played through the simulator. */
#include "base/index.h"
#include "solo/table/build.h"
#include "solo/table/layers.h"
#include "solo/table/policy.h"
#include "support/ask.h"
#include "support/levels.h"
#include "support/plain.h"

#include <caravan/own_rules.h>

/* `sky` is -1 before today's weather is seen. */
typedef struct {
    int64_t day, region, water, food, funds, yesterday, storms, sky, may_buy;
} Situation;

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    Index seen;
    LIST(double) values;
} Brute;

static bool is_worst_case(const CaravanLevel *level) {
    return level->weather->form == CARAVAN_WEATHER_WORST;
}

static double brute_value(Brute *brute, Situation now);

static double brute_action(Brute *brute, Situation now, int64_t factor, int64_t to, CaravanMoney income) {
    const CaravanLevel *level = brute->level;
    CaravanPair rest = level->rules->consumption[now.sky];
    Situation next = {now.day + 1,
                      to,
                      now.water - factor * rest.water,
                      now.food - factor * rest.food,
                      now.funds + income,
                      level->weather->chain ? now.sky : 0,
                      now.storms + (is_worst_case(level) && now.sky == CARAVAN_SANDSTORM),
                      -1,
                      level->village[to]};
    return next.water < 0 || next.food < 0 ? -INFINITY : brute_value(brute, next);
}

static double brute_failure(const Brute *brute, Situation now) {
    const CaravanLevel *level = brute->level;
    if (is_worst_case(level)) return -INFINITY;
    bool forfeits = level->own && level->own->failure_forfeits;
    return caravan_coins((forfeits ? 0 : now.funds) - level->rules->failure_penalty);
}

static double brute_act(Brute *brute, Situation now) {
    const CaravanLevel *level = brute->level;
    const int *near;
    double best = fmax(brute_failure(brute, now), brute_action(brute, now, 1, now.region, 0));
    if (level->mine[now.region])
        best = fmax(
            best, brute_action(brute, now, level->rules->mine_factor, now.region, level->rules->mine_income));
    for (int i = caravan_map_neighbours(level->map, (int)now.region, &near, NULL) - 1;
         i >= 0 && now.sky != CARAVAN_SANDSTORM; i--)
        best = fmax(best, brute_action(brute, now, level->rules->walk_factor, near[i], 0));
    return best;
}

static double brute_weather(Brute *brute, Situation now) {
    const CaravanWeather *weather = brute->level->weather;
    double total = is_worst_case(brute->level) ? INFINITY : 0;
    now.may_buy &= now.day && !brute->level->rules->evening_purchase;
    for (now.sky = 0; now.sky < CARAVAN_SKIES; now.sky++) {
        double odds = now.day < weather->known_days ? weather->known[now.day] == now.sky
                      : weather->chain && now.day   ? weather->transitions[now.yesterday][now.sky]
                                                    : weather->odds[now.sky];
        if (!is_worst_case(brute->level))
            total += odds > 0 ? odds * brute_value(brute, now) : 0;
        else if (weather->possible[now.sky] &&
                 (now.sky != CARAVAN_SANDSTORM || now.storms < weather->max_sandstorms))
            total = fmin(total, brute_value(brute, now));
    }
    return total;
}

static double brute_buy_a_box(Brute *brute, Situation now, int good) {
    const CaravanRules *rules = brute->level->rules;
    ++*(good ? &now.food : &now.water);
    now.funds -= pair_get(rules->price, good) * (now.day ? rules->village_percent : 100) / 100;
    bool fits = now.water * rules->weight.water + now.food * rules->weight.food <= rules->load_limit;
    return now.may_buy && fits && now.funds >= 0 ? brute_value(brute, now) : -INFINITY;
}

static double brute_value(Brute *brute, Situation now) {
    const CaravanRules *rules = brute->level->rules;
    if (now.region == brute->level->end)
        return caravan_coins(now.funds + (now.water * rules->price.water + now.food * rules->price.food) *
                                             rules->refund_percent / 100);
    if (now.day == rules->deadline) return brute_failure(brute, now);
    int at = index_add(brute->budget, &brute->seen, &now, sizeof now);
    if (at < brute->values.count) return brute->values.items[at];
    PUSH(brute->budget, brute->values) = 0;
    double best = now.sky < 0 ? brute_weather(brute, now) : brute_act(brute, now);
    for (int good = 0; good < GOODS; good++) best = fmax(best, brute_buy_a_box(brute, now, good));
    return brute->values.items[at] = best;
}

static CaravanLevel *tiny_level(CaravanBudget *budget, int seed) {
    Dice dice = {seed};
    CaravanLevel *level = small_level(budget, &dice, 6, 6, 12);
    hide_weather(&dice, level);
    if (seed % 2) {
        /* Work that pays, and too little money to stock up for it. */
        level->rules->initial_funds = roll(&dice, 0, 30) * CARAVAN_COIN;
        level->rules->mine_income = roll(&dice, 10, 60) * CARAVAN_COIN;
        level->village[level->start] = level->mine[level->end - 1] = true;
    }
    CaravanOwnRules *own;
    assert_int_equal(caravan_level_own_rules(budget, level, &own), CARAVAN_OK);
    own->failure_forfeits = seed % 5 == 0;
    if (own->failure_forfeits) {
        /* Forfeits need a layer for every sum, and hundredths of a large one would take seconds. */
        CaravanRules *rules = level->rules;
        rules->price = pair_times(pair_over(rules->price, CARAVAN_COIN), CARAVAN_COIN);
        rules->village_percent = rules->village_percent / 100 * 100;
        rules->initial_funds = rules->initial_funds / CARAVAN_COIN % 100 * CARAVAN_COIN;
        rules->mine_income = rules->mine_income / CARAVAN_COIN % 100 * CARAVAN_COIN;
    }
    return level;
}

static double brute_optimum(CaravanBudget *budget, const CaravanLevel *level) {
    Situation first = {
        .region = level->start, .funds = level->rules->initial_funds, .sky = -1, .may_buy = true};
    return brute_value(&(Brute){.budget = budget, .level = level}, first);
}

static CaravanForecast *solved(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies) {
    CaravanForecast *forecast;
    if (!skies) assert_int_equal(caravan_draw_weather(budget, level, 0, &skies), CARAVAN_OK);
    if (caravan_solve_forecast(budget, level, skies, 0, false, &forecast))
        give_up("%s", caravan_budget_problem(budget)->message);
    return forecast;
}

TEST(is_optimal_only_when_brute_force_with_funds_agrees) {
    int counts[CARAVAN_EQUILIBRIUM] = {0};
    for (int seed = 0; seed < scaled(1500); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = tiny_level(budget, seed);
        const CaravanForecast *forecast = solved(budget, level, NULL);
        double best = brute_optimum(budget, level);
        double slack = fmax(0.05, fabs(best) / 1e5);
        bool is_right = forecast->status == CARAVAN_OPTIMAL ? fabs(forecast->objective - best) <= slack
                        : forecast->status == CARAVAN_INFEASIBLE
                            ? isinf(best)
                            : !(forecast->objective > best + 1e-6) && forecast->bound >= best - slack;
        if (!is_right)
            give_up("seed %d: status %d, %f to %f, but the best is %f", seed, forecast->status,
                    forecast->objective, forecast->bound, best);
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
    expect_near(solved(budget, level, NULL)->objective, mean, 1e-6);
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
    for (int seed = 0; seed < scaled(150); seed++) {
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
            const CaravanStep *x = a->plan->steps[day], *y = b->plan->steps[day];
            assert_true(x->action == y->action && x->place == y->place);
            if (day < seen || !day || level->rules->evening_purchase)
                assert_memory_equal(&x->buy, &y->buy, sizeof x->buy);
        }
        caravan_budget_free(budget);
    }
}

static Decision opened;

static void open_table(CaravanBudget *budget, const CaravanLevel *level, Scope scope, Rounding rounding,
                       int refinements) {
    const Model *model = model_compile(budget, level);
    scope.root = first_state(model);
    Grid grid = grid_coarsest(model, &scope.root);
    for (int i = 0; i < refinements && !grid_is_exact(&grid); i++) grid = grid_refine(grid);
    if (rounding != ON_CREDIT) scope.layers = grid_layers(&grid, rounding);
    Policy policy = policy_of(budget, model, table_obtain(budget, model, scope, false));
    opened = policy_open(&policy, &scope.root);
}

static CaravanError guarded_table(CaravanBudget *budget, const CaravanLevel *level, Scope scope,
                                  Rounding rounding, int refinements) {
    RETURN_GUARDED(budget, open_table(budget, level, scope, rounding, refinements));
}

/* The payoff that one table promises from day 0. */
static double table_payoff(CaravanBudget *budget, const CaravanLevel *level, Scope scope, Rounding rounding,
                           int refinements) {
    assert_int_equal(guarded_table(budget, level, scope, rounding, refinements), CARAVAN_OK);
    return caravan_coins(level->rules->initial_funds) + opened.value;
}

TEST(rounded_tables_lie_on_either_side_of_the_optimum) {
    int apart = 0;
    for (int seed = 1; seed < scaled(1200); seed += 2) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = tiny_level(budget, seed);
        double best = brute_optimum(budget, level);
        for (int refinements = 0; refinements < 7; refinements += 2) {
            double low = table_payoff(budget, level, (Scope){.precise = true}, ROUNDED_DOWN, refinements);
            double high = table_payoff(budget, level, (Scope){.precise = true, .access = FIRST_DAYS},
                                       ROUNDED_UP, refinements);
            /* With forfeits, the table rounded down only suggests a policy. */
            if (high < best - 1e-6 || (low > best + 1e-6 && !level->own->failure_forfeits))
                give_up("seed %d, grid %d: %f to %f, but the best is %f", seed, refinements, low, high, best);
            apart += high > low + 0.01;
        }
        caravan_budget_free(budget);
    }
    assert_true(apart > 20);
}

TEST(portable_and_vector_code_give_the_same_bits) {
    for (int seed = 0; seed < scaled(60); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Dice dice = {seed};
        CaravanLevel *level = small_level(budget, &dice, 8, 14, 90);
        hide_weather(&dice, level);
        Rounding rounding = (Rounding)(seed % 3);
        double portable = table_payoff(budget, level, (Scope){.portable = true}, rounding, 3);
        Pair buy = opened.buy;
        assert_true(portable == table_payoff(budget, level, (Scope){0}, rounding, 3));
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
    const json_t *refusal = ask("solve", "{'level': 4, 'rules': {'load_limit': 30000, 'deadline': 300}}");
    expect_problem(refusal, "limit", "/rules/load_limit");
    expect_text(string_at(refusal, "/detail"), " MB");
}

static CaravanAdvice *advised(CaravanBudget *budget, CaravanLevel *level, Dice *dice,
                              CaravanSituation **situation) {
    CaravanAdvice *advice;
    caravan_situation_new(budget, level, situation);
    CaravanState *state = (*situation)->states[0];
    (*situation)->day = roll(dice, 0, (int)level->rules->deadline - 1);
    state->place = roll(dice, 0, level->end - 1);
    if (!(*situation)->day) level->start = state->place;
    state->stock.water = roll(dice, 0, (int)(level->rules->load_limit / level->rules->weight.water));
    state->stock.food =
        roll(dice, 0,
             (int)((level->rules->load_limit - state->stock.water * level->rules->weight.water) /
                   level->rules->weight.food));
    /* A morning's purchase is made in sight of the day's weather, or may wait for it. */
    (*situation)->knows_today = (*situation)->day && !level->rules->evening_purchase && roll(dice, 0, 1);
    (*situation)->today = (*situation)->day < level->weather->known_days
                              ? level->weather->known[(*situation)->day]
                              : (CaravanSky)roll(dice, 0, 2);
    if (caravan_advise(budget, level, *situation, &advice))
        give_up("%s", caravan_budget_problem(budget)->message);
    return advice;
}

TEST(advice_in_known_weather_matches_the_plain_program_from_any_state) {
    for (int seed = 0; seed < scaled(800); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Dice dice = {seed};
        CaravanLevel *level = small_level(budget, &dice, 8, 14, 50);
        CaravanSituation *now;
        const CaravanAdvice *advice = advised(budget, level, &dice, &now);
        PlainAnswer wanted = plain_resume(level, now->day, now->states[0]->place, now->states[0]->stock,
                                          now->states[0]->funds);
        if (advice->status != (wanted.arrives ? CARAVAN_OPTIMAL : CARAVAN_INFEASIBLE))
            give_up("seed %d: status %d", seed, advice->status);
        if (wanted.arrives) expect_near(advice->best->objective, caravan_coins(wanted.funds), 0);
        if (wanted.arrives) assert_int_equal(now->day + advice->plan->length - 1, wanted.day);
        caravan_budget_free(budget);
    }
}

TEST(advice_in_unknown_weather_matches_brute_force_from_any_state) {
    for (int seed = 0; seed < scaled(600); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        CaravanLevel *level = tiny_level(budget, seed);
        level->weather->chain = false;
        level->weather->form = CARAVAN_WEATHER_CHANCE;
        CaravanSituation *now;
        const CaravanAdvice *advice = advised(budget, level, &(Dice){seed}, &now);
        const CaravanState *held = now->states[0];
        double best = brute_value(&(Brute){budget, level},
                                  (Situation){now->day, held->place, held->stock.water, held->stock.food,
                                              held->funds, .sky = now->knows_today ? (int)now->today : -1,
                                              .may_buy = !now->day || level->village[held->place]});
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
           "{'status': 'optimal', 'objective': 610, 'bound': 610, 'buy': {'water': 10, 'food': 12}, "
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
}
