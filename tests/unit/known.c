/* The known-weather solver against an independent dynamic program and against stored optima. */
#include "solo/search/feasible_set.h"
#include "support/ask.h"
#include "support/levels.h"
#include "support/plain.h"

#include <glpk.h>

static CaravanSolution *solved(CaravanBudget *budget, const CaravanLevel *level) {
    CaravanSolution *solution;
    if (caravan_solve(budget, level, &solution)) give_up("%s", caravan_budget_problem(budget)->message);
    return solution;
}

static void expect_same(const CaravanSolution *solution, PlainAnswer wanted, int seed) {
    if (solution->status != (wanted.arrives ? CARAVAN_OPTIMAL : CARAVAN_INFEASIBLE))
        give_up("seed %d: status %d", seed, solution->status);
    if (wanted.arrives && (solution->play->payoff != wanted.funds || solution->play->days != wanted.day + 1))
        give_up("seed %d: %f on day %d, not %f on day %d", seed, caravan_coins(solution->play->payoff),
                solution->play->days - 1, caravan_coins(wanted.funds), wanted.day);
}

TEST(matches_the_plain_program_on_funds_and_arrival_day) {
    int arrivals = 0, cases = scaled(3000);
    for (int seed = 0; seed < cases; seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        CaravanLevel *level = small_level(budget, &(Dice){seed}, 10, 22, seed % 3 ? 60 : 130);
        PlainAnswer wanted = plain_solve(level);
        expect_same(solved(budget, level), wanted, seed);
        arrivals += wanted.arrives;
        caravan_budget_free(budget);
    }
    assert_in_range(arrivals, cases / 2, cases * 19 / 20);
}

TEST(the_best_plan_is_still_best_with_its_route_or_actions_fixed) {
    for (int seed = 0; seed < scaled(500); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        CaravanLevel *level = small_level(budget, &(Dice){seed}, 10, 20, 80);
        CaravanSolution *fixed;
        const CaravanPlay *play = solved(budget, level)->play;
        int route[32], length = 0;
        for (int day = 0; play && day < play->days; day++)
            if (!day || play->plan->steps[day].action == CARAVAN_MOVE)
                route[length++] = play->plan->steps[day].place;
        if (play) {
            PlainAnswer wanted = {true, play->payoff, play->days - 1};
            assert_int_equal(caravan_solve_with(budget, level,
                                                &(CaravanOptions){.route = route, .route_length = length},
                                                &fixed),
                             CARAVAN_OK);
            expect_same(fixed, wanted, seed);
            assert_int_equal(caravan_solve_with(budget, level, &(CaravanOptions){.plan = play->plan}, &fixed),
                             CARAVAN_OK);
            expect_same(fixed, wanted, seed);
        }
        caravan_budget_free(budget);
    }
}

/* Returns how many nodes GLPK needed. */
static int64_t expect_both_methods_agree(const CaravanLevel *level, int seed) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    CaravanSolution *second, *first = solved(budget, level);
    assert_int_equal(caravan_solve_with(budget, level, &(CaravanOptions){.method = CARAVAN_MILP}, &second),
                     CARAVAN_OK);
    expect_same(second,
                first->play ? (PlainAnswer){true, first->play->payoff, first->play->days - 1}
                            : (PlainAnswer){0},
                seed);
    if (first->reason) assert_string_equal(second->reason->code, first->reason->code);
    int64_t nodes = second->nodes;
    caravan_budget_free(budget);
    return nodes;
}

TEST(the_integer_program_agrees_with_the_search) {
    for (int seed = 0; seed < scaled(200); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        expect_both_methods_agree(small_level(budget, &(Dice){seed}, 6, 9, 40), seed);
        caravan_budget_free(budget);
    }
}

TEST(the_integer_program_does_not_stall_on_ties) {
    static const char *const ids[] = {"equal-purchases-1", "equal-purchases-2", "equal-purchases-3",
                                      "equal-purchases-4", "simplex-cycles-1",  "simplex-cycles-2"};
    for (int i = 0; i < (int)(sizeof ids / sizeof *ids); i++)
        assert_in_range(expect_both_methods_agree(regression_level(new_budget(), ids[i]), i), 0, 1000);
}

static double optimum_of_text(const char *model) {
    glp_prob *problem = glp_create_prob();
    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.presolve = GLP_ON;
    glp_term_out(GLP_OFF);
    assert_int_equal(glp_read_lp(problem, NULL, temporary_file(model, strlen(model))), 0);
    glp_intopt(problem, &settings);
    double optimum = glp_mip_status(problem) == GLP_OPT ? glp_mip_obj_val(problem) : -1;
    glp_free_env();
    return optimum;
}

TEST(the_exported_model_has_the_same_optimum) {
    for (int seed = 0; seed < scaled(60); seed++) {
        CaravanBudget *budget = new_budget();
        CaravanLevel *level = small_level(budget, &(Dice){seed}, 6, 8, 40);
        const CaravanPlay *play = solved(budget, level)->play;
        const char *model;
        assert_int_equal(caravan_export_lp(budget, level, &model), CARAVAN_OK);
        expect_near(optimum_of_text(model), play ? caravan_coins(play->payoff) : -1, 1e-6);
    }
}

/* Stops the solve at poll 1, 2, 3 and on, in growing strides, until it finishes untouched. */
static void expect_honest_stops(const CaravanLevel *level, bool milp) {
    CaravanMoney optimum = solved(new_budget(), level)->play->payoff;
    int feasible = 0;
    for (long poll = 1, stopped = 1; stopped; poll += 1 + poll / 6) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        CaravanSolution *solution;
        budget->faults = &(Faults){.poll = poll};
        assert_int_equal(caravan_solve_with(budget, level,
                                            &(CaravanOptions){.method = milp ? CARAVAN_MILP : CARAVAN_SEARCH},
                                            &solution),
                         CARAVAN_OK);
        assert_true(solution->upper_bound >= caravan_coins(optimum));
        assert_int_equal(solution->status == CARAVAN_UNKNOWN, solution->play == NULL);
        if (solution->play && solution->status == CARAVAN_OPTIMAL)
            assert_int_equal(solution->play->payoff, optimum);
        feasible += solution->status == CARAVAN_FEASIBLE;
        stopped = solution->stopped;
        caravan_budget_free(budget);
    }
    assert_true(feasible > 0);
}

TEST(a_solve_cut_short_gives_a_legal_plan_and_a_true_bound) {
    expect_honest_stops(level_from_json(new_budget(), "{\"level\": 2}"), false);
    expect_honest_stops(regression_level(new_budget(), "search-improves"), false);
    expect_honest_stops(regression_level(new_budget(), "milp-improves"), true);
}

TEST(a_solve_that_runs_out_of_memory_keeps_its_best_plan) {
    const CaravanLevel *level = regression_level(new_budget(), "hardest-known");
    const CaravanSolution *solution = solved(keep_budget(caravan_budget_new(NULL, 1 << 20)), level);
    assert_int_equal(solution->stopped, CARAVAN_OUT_OF_MEMORY);
    assert_int_equal(solution->status, CARAVAN_FEASIBLE);
}

/* Work that pays only at base prices, and a coin that buys no box. With the first bounds alone, each takes
 * over 68,000 nodes. */
TEST(kinds_of_level_that_need_the_finer_bounds_stay_small) {
    assert_in_range(solved(new_budget(), regression_level(new_budget(), "work-pays-at-base-prices"))->nodes,
                    1, 30000);
    assert_in_range(solved(new_budget(), regression_level(new_budget(), "coin-buys-no-box"))->nodes, 1, 3000);
}

static Score best_by_trying_all(const ScaledModel *scaled, const FeasibleSet *feasible) {
    Score best = -1;
    Pair x;
    for (x.water = feasible->least.water; x.water <= feasible->most.water; x.water++)
        for (x.food = feasible->least.food; x.food <= feasible->most.food; x.food++)
            if (pair_dot(scaled->weight, x) <= scaled->load && pair_dot(scaled->base, x) <= scaled->funds &&
                scaled->saving.water * x.water - scaled->base.food * x.food >= feasible->least_margin.water &&
                scaled->saving.food * x.food - scaled->base.water * x.water >= feasible->least_margin.food)
                best = max64(best, pair_dot(scaled->saving, x));
    return best >= feasible->least_saving ? best : -1;
}

static Pair roll_pair(Dice *dice, int least, int most) {
    int water = roll(dice, least, most);
    return (Pair){water, roll(dice, least, most)};
}

TEST(the_day_0_purchase_is_the_best_whole_one) {
    for (int seed = 0; seed < scaled(20000); seed++) {
        Dice dice = {seed};
        ScaledModel scaled = {.load = roll(&dice, 0, 200)};
        scaled.weight = roll_pair(&dice, 1, 9);
        scaled.funds = roll(&dice, 0, 900);
        scaled.base = pair_times(roll_pair(&dice, 0, 12), 2);
        scaled.saving = pair_times(pair_over(scaled.base, 2), roll(&dice, 0, 6));
        FeasibleSet feasible = {.least = roll_pair(&dice, 0, 5)};
        feasible.most = roll_pair(&dice, 0, 40);
        feasible.least_margin = roll_pair(&dice, -400, 100);
        feasible.least_saving = roll(&dice, 0, 50);
        Pair x;
        assert_int_equal(feasible_set_best(&scaled, &feasible, feasible.most, &x),
                         best_by_trying_all(&scaled, &feasible));
    }
}

static void expect_stored_optima(const char *name) {
    const json_t *cases = read_cases(name);
    assert_true(json_array_size(cases) >= 30);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i), *reply = ask_json("solve", at(entry, "/level"));
        bool arrives = !json_is_null(at(entry, "/optimum"));
        expect(reply, "{'status': '%s'}", arrives ? "optimal" : "infeasible");
        if (arrives) expect_near(number_at(reply, "/final_funds"), number_at(entry, "/optimum"), 0);
    }
}

TEST(finds_the_stored_optima) {
    expect_stored_optima("known-weather.jsonl");
    expect_stored_optima("known-weather-hard.jsonl");
}
