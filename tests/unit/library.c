/* What the library does with arguments that the wire format could never give it. */
#include "support/ask.h"
#include "support/levels.h"

static CaravanLevel *built_in(CaravanBudget *budget, int number) {
    return level_from_json(budget, text_of("{\"level\": %d}", number));
}

TEST(missing_or_unknown_weather_is_refused) {
    CaravanBudget *budget = new_budget();
    CaravanLevel *level = built_in(budget, 3);
    CaravanSky odd[CARAVAN_MAX_DAYS] = {[2] = (CaravanSky)CARAVAN_SKIES};
    const CaravanSky *const cases[] = {NULL, odd};
    CaravanPlan *plan = idle_plan(budget, 5);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CaravanPlay *play;
        CaravanAudit *audit;
        assert_int_equal(caravan_simulate(budget, level, cases[i], (const CaravanPlan *[]){plan}, &play),
                         CARAVAN_BAD_VALUE);
        CaravanTable table = {.entries = &(CaravanEntry){0}, .count = 1};
        assert_int_equal(caravan_audit(budget, level, cases[i], &table, &audit), CARAVAN_BAD_VALUE);
    }
    for (level->players = 1; level->players <= 2; level->players++) {
        CaravanSolution *solution;
        assert_int_equal(caravan_solve_with(budget, level, &(CaravanOptions){.skies = odd}, &solution),
                         CARAVAN_BAD_VALUE);
        assert_string_equal(caravan_budget_problem(budget)->field, "/options/weather");
    }
}

TEST(one_call_solves_any_players_in_any_weather) {
    CaravanSolution *known, *unknown, *rivals;
    assert_int_equal(caravan_solve(new_budget(), built_in(new_budget(), 2), &known), CARAVAN_OK);
    assert_true(known->objective.value == 12730 && known->upper_bound == 12730 &&
                known->success_probability == 1);
    assert_true(known->play->leg_count > 0 && !known->player_count && isnan(known->regret));
    assert_int_equal(caravan_solve(new_budget(), built_in(new_budget(), 3), &unknown), CARAVAN_OK);
    expect_near(unknown->objective.value, 9334, 0.05);
    assert_true(unknown->play->rows[1]->sky == unknown->skies[0] && !unknown->hindsight &&
                !unknown->playbook);
    assert_int_equal(caravan_solve(new_budget(), built_in(new_budget(), 5), &rivals), CARAVAN_OK);
    assert_true(rivals->objective.value == 9535 + 9510 && rivals->player_count == 2 && !rivals->play);
}

TEST(the_solution_keeps_its_own_copy_of_the_weather) {
    CaravanSky skies[CARAVAN_MAX_DAYS] = {CARAVAN_HOT};
    CaravanSolution *solution;
    assert_int_equal(caravan_solve_with(new_budget(), built_in(new_budget(), 3),
                                        &(CaravanOptions){.skies = skies}, &solution),
                     CARAVAN_OK);
    skies[0] = CARAVAN_SUNNY;
    assert_int_equal(solution->skies[0], CARAVAN_HOT);
}

TEST(what_a_caller_allocates_is_checked) {
    CaravanBudget *budget = new_budget();
    const CaravanLevel *level = built_in(budget, 1);
    const struct {
        CaravanOptions options;
        const char *field;
    } cases[] = {{{.plan = &(CaravanPlan){0}}, "/plan"},
                 {{.route = &(int){0}}, "/route"},
                 {{.alternatives = -1}, "/options/alternatives"},
                 {{.method = (CaravanMethod)2}, "/options/method"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CaravanSolution *solution;
        assert_int_equal(caravan_solve_with(budget, level, &cases[i].options, &solution), CARAVAN_BAD_VALUE);
        expect_text(caravan_budget_problem(budget)->field, cases[i].field);
    }
    CaravanRuling *ruling;
    CaravanPlaybookResult *result;
    assert_int_equal(caravan_solve_sum(budget, &(CaravanSum){0}, &ruling), CARAVAN_BAD_VALUE);
    assert_int_equal(
        caravan_score_playbook(budget, level, &(CaravanPlaybook){.action_count = -1}, NULL, &result),
        CARAVAN_LIMIT);
}

TEST(zeros_and_nulls_mean_the_usual_or_are_refused) {
    CaravanBudget *budget = new_budget();
    const CaravanLevel *level = built_in(budget, 1);
    CaravanAdvice *advice;
    assert_int_equal(caravan_advise(budget, level, NULL, NULL, &advice), CARAVAN_OK);
    assert_true(advice->best->objective == 10470 && isnan(advice->regret));
    CaravanPlay *play;
    assert_int_equal(caravan_simulate(budget, level, NULL, (const CaravanPlan *[]){NULL}, &play),
                     CARAVAN_BAD_VALUE);
    CaravanPlaybookResult *result;
    CaravanPlaybook playbook = {.action_count = 1, .actions = &(CaravanPlaybookRule){.action = CARAVAN_MINE}};
    assert_int_equal(caravan_score_playbook(budget, level, &playbook, NULL, &result), CARAVAN_BAD_VALUE);

    CaravanRuling *ruling;
    CaravanPart fork = {.positions = 3, .first = (int[]){0, 2, 2, 2}, .to = (int[]){1, 2}};
    CaravanSum sum = {.count = 1, .parts = &fork, .scores = (double[]){NAN, 1, 5}};
    assert_int_equal(caravan_solve_sum(budget, &sum, &ruling), CARAVAN_OK);
    assert_true(ruling->value == 5);
    sum.has_depth = true;
    assert_int_equal(caravan_solve_sum(budget, &sum, &ruling), CARAVAN_BAD_VALUE);
}

/* Day 4 is a sandstorm, which puts the last move off until the water is gone. */
TEST(a_score_in_known_weather_names_the_fault_of_its_game) {
    CaravanBudget *budget = new_budget();
    const CaravanLevel *level = built_in(budget, 1);
    CaravanPlan *plan = idle_plan(budget, 5);
    plan->steps[0].buy = (CaravanPair){44, 100};
    plan->steps[0].place = plan->steps[1].place = level->start;
    for (int day = 2; day < 5; day++)
        plan->steps[day] = (CaravanStep){CARAVAN_MOVE, caravan_map_find(level->map, text_of("%d", 23 + day))};
    CaravanScore *score;
    assert_int_equal(caravan_score_plan(budget, level, plan, &score), CARAVAN_OK);
    assert_string_equal(score->violations[0]->code, "out_of_water");
}

TEST(values_outside_an_enumeration_are_refused) {
    CaravanBudget *budget = new_budget();
    CaravanLevel *level = built_in(budget, 5);
    CaravanSolution *solution;
    assert_int_equal(caravan_solve_with(budget, level,
                                        &(CaravanOptions){.solution_concept = (CaravanConcept)3}, &solution),
                     CARAVAN_BAD_VALUE);
    level->weather->form = (CaravanWeatherForm)3;
    assert_int_equal(caravan_level_check(budget, level), CARAVAN_BAD_VALUE);
    *level->weather = (CaravanWeather){.form = CARAVAN_WEATHER_KNOWN, .known_days = 10};
    assert_int_equal(caravan_level_check(budget, level), CARAVAN_BAD_VALUE);
}
