/* Levels a step or two from the contest's, which are large in days, regions or funds. Each has its right
 * value, and an answer when it is cut short. */
#include "base/budget.h"
#include "support/ask.h"
#include "support/levels.h"

#define DUNE "'map': {'terrains': {'dune': {'regions': [2], 'factor': 2}}}"
#define ODDS "'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.4, 'sandstorm': 0.1}}"

static const char *weather_of(int days) {
    const char *list = "'hot'";
    for (int day = 1; day < days; day++)
        list = text_of("%s, '%s'", list, day % 11 == 3 ? "sandstorm" : day % 3 ? "sunny" : "hot");
    return text_of("'weather': [%s]", list);
}

static const char *as_json(const char *text) {
    char *json = text_of("%s", text);
    for (char *quote = json; (quote = strchr(quote, '\''));) *quote = '"';
    return json;
}

static json_t *ask_on(CaravanBudget *budget, const char *operation, const char *body) {
    return parsed(run_request(request_for(operation, as_json(body)), budget).body);
}

TEST(wide_maps_with_own_rules_are_proven_in_300_megabytes) {
    const json_t *cases = read_cases("wide-maps.jsonl");
    assert_int_equal(json_array_size(cases), 8);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i);
        CaravanBudget *budget = keep_budget(caravan_budget_new(NULL, (size_t)300 << 20));
        expect(ask_on(budget, "solve", dumped(at(entry, "/level"))),
               "{'status': 'optimal', 'stopped': null, 'objective': %s}", dumped(at(entry, "/optimum")));
    }
}

/* A quick one always, and all of them in the long tests. Some fail often, since their penalty is small. */
TEST(the_classroom_game_is_proven_in_unknown_weather) {
    ONLY_AT_FULL_SIZE();
    const json_t *cases = read_cases("classroom-unknown.jsonl");
    int solved = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i);
        if (scaled(1) == 1 && strcmp(json_string_value(at(entry, "/id")), "markov-7") != 0) continue;
        const json_t *reply = ask_json("solve", at(entry, "/level"));
        expect(reply, "{'status': 'optimal'}");
        expect_near(number_at(reply, "/objective"), number_at(entry, "/optimum"), 0.05);
        if (number_at(reply, "/success_probability") < 0.98)
            expect(reply, "{'warnings': [{'code': 'fails_on_purpose'}]}");
        solved++;
    }
    assert_true(solved > 0);
}

/* The search, which shares no reasoning with the forward program, gives the yardstick. */
TEST(a_long_game_has_its_itineraries_advice_and_rivals) {
    ONLY_AT_FULL_SIZE();
    const char *level = text_of("'level': 1, %s", weather_of(300));
    const json_t *plain = ask("solve", "{%s, 'options': {'alternatives': 5}}", level);
    const char *best = dumped(at(plain, "/objective"));
    expect(plain,
           "{'status': 'optimal', 'stopped': null, 'alternatives': [{'objective': %s}, {}, {}, {}, {}]}",
           best);
    expect(ask("advise", "{%s}", level), "{'status': 'optimal', 'objective': %s}", best);
    expect(
        ask("solve", "{%s, 'map': {'sites': {'12': {'income': 1000}}}, 'rules': {'mine_income': 0}}", level),
        "{'status': 'optimal', 'objective': %s}", best);
    const json_t *rivals = ask("solve", "{%s, 'players': 2, 'options': {'concept': 'cooperative'}}", level);
    expect(rivals, "{'stopped': null, 'players': [{'arrived': true}, {'arrived': true}]}");
    assert_true(number_at(rivals, "/objective") > number_at(plain, "/objective"));
}

/* Cheap food lies one step beyond the shop that is nearest to the mine, so most legs are full. */
TEST(the_work_grows_in_line_with_the_days) {
    const char *map =
        "'map': {'start': 1, 'end': 9, 'edges': [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], "
        "[7, 8], [8, 9]], 'sites': {'3': {'prices': {'water': 8, 'food': 19}}, "
        "'4': {'prices': {'water': 9, 'food': 25}}, '7': {'income': 1200}}}";
    const json_t *brief = ask("solve", "{%s, %s}", map, weather_of(40));
    const json_t *lasting = ask("solve", "{%s, %s}", map, weather_of(400));
    expect(brief, "{'status': 'optimal', 'objective': 17720}");
    expect(lasting, "{'status': 'optimal', 'objective': 64168}");
    assert_true(number_at(lasting, "/stats/nodes") < 15 * number_at(brief, "/stats/nodes"));
    assert_true(number_at(lasting, "/stats/peak_bytes") < 15 * number_at(brief, "/stats/peak_bytes"));
}

/* Fuel for 4 days. It is best to fill up at 1 a box, buy only a box at 9, and finish at 2. */
TEST(one_good_is_refuelled_where_it_is_cheap) {
    expect(ask("solve", "{'map': {'start': 1, 'end': 4, 'edges': [[1, 2, 3], [2, 3, 2], [3, 4, 3]], 'sites': "
                        "{'2': {'prices': {'water': 9}}, "
                        "'3': {'prices': {'water': 2}}}}, 'weather': ['sunny', 'sunny', 'sunny', 'sunny', "
                        "'sunny', 'sunny', 'sunny', 'sunny'], 'rules': { 'load_limit': 4, "
                        "'initial_funds': 100, 'walk_factor': 1, 'refund_factor': 0, 'resources': {'water': "
                        "{'weight': 1, 'price': 1, "
                        "'consumption': {'sunny': 1}}, 'food': {'consumption': {'sunny': 0}}}}}"),
           "{'status': 'optimal', 'objective': 81}");
}

#define SMALL_MINE                                                                                           \
    "{'map': {'edges': [[1, 2], [2, 3], [3, 4]], 'start': 1, 'end': 4, 'mines': [2], 'villages': "           \
    "[3]}, " ODDS ", 'rules': {'deadline': %d, 'load_limit': 150, 'initial_funds': 700, 'mine_income': "     \
    "210, 'failure_penalty': 3000, "                                                                         \
    "'resources': {'water': {'consumption': {'sunny': 1, 'hot': 2, 'sandstorm': 3}}, 'food': "               \
    "{'consumption': {'sunny': 1, 'hot': 2, 'sandstorm': 2}}}}}"

TEST(more_days_never_earn_less_in_unknown_weather) {
    ONLY_AT_FULL_SIZE();
    double before = 0;
    for (int days = 30; days <= 480; days *= 4) {
        const json_t *reply = ask("solve", SMALL_MINE, days);
        double objective = number_at(reply, "/objective");
        expect(reply, "{'stopped': null}");
        assert_true(objective > before && objective > 0.95 * number_at(reply, "/bound"));
        before = objective;
    }
}

#define MINE_BY_THE_END                                                                                      \
    "{'map': {'start': 1, 'end': 4, 'edges': [[1, 2], [2, 3], [3, 4]], 'mines': [3], 'villages': [3]%s}, "   \
    "'rules': {'deadline': 130, 'load_limit': 200, 'initial_funds': 900}, "                                  \
    "'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.45, 'sandstorm': 0.05}%s}}"

/* Neither weather that is given for weeks nor a terrain's own may make a long game end early. */
TEST(a_long_game_whose_days_differ_is_played_to_its_deadline) {
    ONLY_AT_FULL_SIZE();
    const char *weeks = strchr(weather_of(25), '['), *all = weather_of(130);
    const json_t *replies[] = {
        ask("solve", MINE_BY_THE_END, "", text_of(", 'known': %s", weeks)),
        ask("solve", MINE_BY_THE_END, text_of(", 'terrains': {'coast': {'regions': [2], %s}}", all), "")};
    expect(replies[0], "{'status': 'optimal', 'objective': 50170.8375}");
    assert_true(number_at(replies[1], "/objective") > 0.95 * 38104.449);
    assert_true(number_at(replies[1], "/bound") >= 38104.449);
}

/* A cent in a price puts the exact table out of reach, but the policy on credit seldom overspends. */
TEST(a_long_small_game_with_items_and_forfeits_is_proven) {
    expect(
        ask("solve",
            "{'map': {'start': 1, 'end': 4, 'edges': [[2, 3], [1, 2], [1, 3], [3, 4]], 'mines': [3], "
            "'villages': [1, 2], 'sites': {'2': {'prices': {'water': 6, 'food': 14}}}}, "
            "'rules': {'deadline': 96, 'load_limit': 51, 'initial_funds': 1779, 'mine_income': 1084, "
            "'refund_factor': 1, 'failure_forfeits': true, 'failure_penalty': 1e9, 'resources': {"
            "'water': {'weight': 2, 'price': 13.35, 'consumption': {'sunny': 1, 'hot': 2, 'sandstorm': 1}}, "
            "'food': {'weight': 2, 'price': 9.34, 'consumption': {'sunny': 2, 'hot': 1, 'sandstorm': 2}}}, "
            "'items': {'tent': {'weight': 12, 'price': 53.64, "
            "'protects': {'sandstorm': {'water': 1, 'food': 1, 'halts': false}}}}}, "
            "'weather': {'probabilities': {'sunny': 0.3, 'hot': 0.67, 'sandstorm': 0.03}}}"),
        "{'status': 'optimal', 'objective': 1595.4345}");
}

TEST(a_steady_policy_earns_the_same_when_each_day_is_decided_anew) {
    ONLY_AT_FULL_SIZE();
    CaravanBudget *quick = new_budget(), *anew = new_budget();
    quick->switches = LITTLE_EFFORT;
    anew->switches = LITTLE_EFFORT | DECIDE_DAILY;
    const json_t *reply = ask_on(quick, "solve", text_of(SMALL_MINE, 150)),
                 *again = ask_on(anew, "solve", text_of(SMALL_MINE, 150));
    expect(reply, "{'status': 'feasible', 'stopped': null}");
    expect_near(number_at(reply, "/objective"), number_at(again, "/objective"), 1e-3);
    expect_near(number_at(reply, "/success_probability"), number_at(again, "/success_probability"), 1e-9);
}

typedef struct {
    CaravanBudget *budget;
    const char *phase;
    int skipped; /* the times that the phase may begin first */
    double fraction;
} Trap;

static void spring(void *context, const CaravanProgress *progress) {
    Trap *trap = context;
    if (strcmp(progress->phase, trap->phase) != 0) return;
    if (progress->fraction < trap->fraction && trap->skipped-- <= 0) caravan_budget_cancel(trap->budget);
    trap->fraction = progress->fraction;
}

static CaravanBudget *cancelled_in(const char *phase, int skipped) {
    Trap *trap = keep(calloc(1, sizeof *trap), free);
    *trap = (Trap){.budget = new_budget(), .phase = phase, .skipped = skipped, .fraction = INFINITY};
    caravan_budget_hooks(trap->budget)->listener = spring;
    caravan_budget_hooks(trap->budget)->listener_context = trap;
    return trap->budget;
}

TEST(a_job_that_is_stopped_in_its_first_large_table_has_a_plan_and_a_bound) {
    const CaravanLevel *level =
        level_from_json(new_budget(), as_json(text_of("{'level': 1, " DUNE ", %s}", weather_of(200))));
    CaravanSolution *cut, *whole;
    assert_int_equal(caravan_solve(new_budget(), level, &whole), CARAVAN_OK);
    assert_int_equal(caravan_solve(cancelled_in("bounds", 1), level, &cut), CARAVAN_OK);
    assert_true(cut->stopped && cut->status == CARAVAN_FEASIBLE && cut->play->arrived);
    assert_true(cut->play->payoff < whole->play->payoff && cut->upper_bound >= whole->objective.value);

    CaravanSituation situation = {0};
    CaravanAdvice *advice;
    assert_int_equal(caravan_advise(cancelled_in("bounds", 1), level, NULL, &situation, &advice), CARAVAN_OK);
    assert_true(advice->stopped && advice->best->objective == caravan_coins(cut->play->payoff) &&
                advice->bound >= caravan_coins(whole->play->payoff));

    CaravanSolution *solution;
    level = level_from_json(new_budget(),
                            as_json(text_of("{'level': 1, 'players': 2, " DUNE ", %s}", weather_of(200))));
    assert_int_equal(caravan_solve(cancelled_in("bounds", 0), level, &solution), CARAVAN_OK);
    assert_true(solution->stopped && solution->players[0]->play->arrived &&
                solution->players[1]->play->arrived);
}

TEST(a_level_that_is_large_only_in_its_items_has_a_plan_before_its_table) {
    const CaravanLevel *level = level_from_json(new_budget(), "{\"level\": 7}");
    CaravanSolution *known;
    assert_int_equal(caravan_solve(cancelled_in("bounds", 1), level, &known), CARAVAN_OK);
    assert_true(known->stopped && known->play->arrived && known->play->payoff < 6050 * CARAVAN_COIN &&
                known->upper_bound >= 6050);

    level = level_from_json(new_budget(), as_json("{'level': 7, " ODDS "}"));
    const CaravanSky *skies;
    CaravanSolution *cut;
    assert_int_equal(caravan_draw_weather(new_budget(), level, 0, &skies), CARAVAN_OK);
    assert_int_equal(
        caravan_solve_with(cancelled_in("tables", 0), level, &(CaravanOptions){.skies = skies}, &cut),
        CARAVAN_OK);
    assert_true(cut->stopped && cut->success_probability == 1 && cut->objective.value > 0 &&
                cut->upper_bound > 2789.43);
}

/* What a solver has in hand when the memory runs out is the answer, so its tables must make way for that. */
TEST(more_memory_never_loses_an_answer) {
    ONLY_AT_FULL_SIZE();
    const char *known = text_of("'level': 1, " DUNE ", %s", weather_of(190));
    const char *unknown = "'level': 3, 'rules': {'load_limit': 500, 'mine_income': 900}";
    const char *const requests[][2] = {{"solve", text_of("{%s, 'options': {'alternatives': 3}}", known)},
                                       {"advise", text_of("{%s}", known)},
                                       {"solve", text_of("{%s, 'players': 2}", known)},
                                       {"solve", text_of("{%s, 'players': 2}", unknown)}};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        int cut_short = 0;
        for (size_t bytes = 100000;; bytes += bytes / 2) {
            const json_t *reply =
                ask_on(keep_budget(caravan_budget_new(NULL, bytes)), requests[i][0], requests[i][1]);
            bool has_answer = json_is_number(json_object_get(reply, "objective"));
            if (cut_short && !has_answer)
                give_up("request %zu in %zu bytes: %.200s", i, bytes, dumped(reply));
            if (has_answer && json_is_null(json_object_get(reply, "stopped"))) break;
            cut_short += has_answer;
        }
        if (!cut_short) give_up("request %zu was never cut short", i);
    }
}

static void stop_at_a_good_policy(void *context, const CaravanProgress *progress) {
    if (progress->improved && progress->best > 7500) caravan_budget_cancel(context);
}

/* The policy on credit fails on purpose here, since it thinks that failing keeps the funds. The optimum is
 * 7761.13. */
TEST(a_good_policy_comes_before_a_slow_exact_table) {
    CaravanBudget *budget = new_budget();
    caravan_budget_hooks(budget)->listener = stop_at_a_good_policy;
    caravan_budget_hooks(budget)->listener_context = budget;
    const CaravanLevel *level = level_from_json(
        new_budget(),
        as_json(
            "{'map': {'start': 1, 'end': 4, 'edges': [[1, 2], [2, 3], [3, 4]], 'mines': [2], 'villages': [1, "
            "2]}, " ODDS
            ", 'rules': {'deadline': 12, 'load_limit': 150, 'initial_funds': 2152, 'mine_income': 1015, "
            "'failure_forfeits': true, 'failure_penalty': 355, 'resources': {"
            "'water': {'weight': 2, 'price': 13, 'consumption': {'sunny': 2, 'hot': 1, 'sandstorm': 2}}, "
            "'food': {'weight': 3, 'price': 12, 'consumption': {'sunny': 3, 'hot': 2, 'sandstorm': 1}}}}}"));
    const CaravanSky *skies;
    CaravanSolution *cut;
    assert_int_equal(caravan_draw_weather(new_budget(), level, 0, &skies), CARAVAN_OK);
    assert_int_equal(caravan_solve_with(budget, level, &(CaravanOptions){.skies = skies}, &cut), CARAVAN_OK);
    assert_true(cut->stopped && cut->status == CARAVAN_FEASIBLE && cut->objective.value < 7761.2 &&
                cut->upper_bound > 7761.1);
}

TEST(a_job_that_is_stopped_in_unknown_weather_has_a_policy_and_a_bound) {
    const CaravanLevel *level = level_from_json(new_budget(), "{\"level\": 4}");
    const CaravanSky *skies;
    assert_int_equal(caravan_draw_weather(new_budget(), level, 0, &skies), CARAVAN_OK);
    CaravanSolution *cut;
    assert_int_equal(
        caravan_solve_with(cancelled_in("tables", 0), level, &(CaravanOptions){.skies = skies}, &cut),
        CARAVAN_OK);
    assert_true(cut->stopped && cut->status == CARAVAN_FEASIBLE && cut->play);
    assert_true(cut->objective.value > 7000 && cut->objective.value < 12422 && cut->upper_bound > 12422);

    CaravanSituation situation = {0};
    CaravanAdvice *advice;
    situation.knows_today = true;
    situation.today = CARAVAN_SUNNY;
    assert_int_equal(caravan_advise(cancelled_in("tables", 0), level, NULL, &situation, &advice), CARAVAN_OK);
    assert_true(advice->stopped && advice->has_action && advice->best->action == CARAVAN_MOVE &&
                advice->best->objective > 7000);

    CaravanSolution *solution;
    level = level_from_json(new_budget(), "{\"level\": 6}");
    assert_int_equal(caravan_solve_with(cancelled_in("best replies", 0), level,
                                        &(CaravanOptions){.skies = skies}, &solution),
                     CARAVAN_OK);
    assert_true(solution->stopped && solution->player_count == 3 && solution->objective.value > 3 * 7000);
}

TEST(a_level_whose_tables_cannot_fit_has_a_plan_and_says_what_they_need) {
    const char *huge = "'rules': {'load_limit': 30000, 'deadline': 300}";
    const char *stopped = "{'status': 'feasible', 'stopped': 'memory', 'warnings': [{'code': "
                          "'tables_too_large', 'pointer': '/rules/load_limit'}]}";
    const char *const weathers[] = {
        ODDS, "'weather': {'possible': ['sunny', 'hot', 'sandstorm'], 'max_sandstorms': 3}"};
    for (int i = 0; i < 4; i++) {
        int players = i / 2 ? 3 : 1;
        const char *level = text_of("'level': 4, 'players': %d, %s, %s", players, huge, weathers[i % 2]);
        const json_t *reply = ask("solve", "{%s}", level);
        expect(reply, "%s", stopped);
        expect_text(string_at(reply, "/warnings/0/message"), " MB");
        assert_true(number_at(reply, "/objective") > players * 6000);
        assert_true(number_at(reply, "/bound") > number_at(reply, "/objective"));
        expect(ask("advise", "{%s}", level), "%s", stopped);
    }
    /* The walk carries too little for so many storms, so there is nothing to answer with. */
    expect_problem(
        ask("solve", "{'level': 4, %s, 'weather': {'possible': ['hot', 'sandstorm'], 'max_sandstorms': 50}}",
            huge),
        "limit", "/rules/load_limit");
}
