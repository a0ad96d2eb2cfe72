/* The known-weather solver against an independent dynamic program and against stored optima. */
#include "known/stocking.h"
#include "support/ask.h"
#include "support/levels.h"
#include "support/plain.h"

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
            if (!day || play->plan->steps[day]->action == CARAVAN_MOVE)
                route[length++] = play->plan->steps[day]->place;
        if (play) {
            PlainAnswer wanted = {true, play->payoff, play->days - 1};
            assert_int_equal(caravan_solve_route(budget, level, route, length, &fixed), CARAVAN_OK);
            expect_same(fixed, wanted, seed);
            assert_int_equal(caravan_solve_plan(budget, level, play->plan, &fixed), CARAVAN_OK);
            expect_same(fixed, wanted, seed);
        }
        caravan_budget_free(budget);
    }
}

static Score best_by_trying_all(const Economy *economy, const Stocking *stocking) {
    Score best = -1;
    Pair x;
    for (x.water = stocking->least.water; x.water <= stocking->most.water; x.water++)
        for (x.food = stocking->least.food; x.food <= stocking->most.food; x.food++)
            if (pair_dot(economy->weight, x) <= economy->load &&
                pair_dot(economy->base, x) <= economy->funds &&
                economy->saving.water * x.water - economy->base.food * x.food >= stocking->lean.water &&
                economy->saving.food * x.food - economy->base.water * x.water >= stocking->lean.food)
                best = max64(best, pair_dot(economy->saving, x));
    return best >= stocking->least_saving ? best : -1;
}

static Pair roll_pair(Dice *dice, int least, int most) {
    int water = roll(dice, least, most);
    return (Pair){water, roll(dice, least, most)};
}

TEST(the_day_0_purchase_is_the_best_whole_one) {
    for (int seed = 0; seed < scaled(20000); seed++) {
        Dice dice = {seed};
        Economy economy = {.load = roll(&dice, 0, 200)};
        economy.weight = roll_pair(&dice, 1, 9);
        economy.funds = roll(&dice, 0, 900);
        economy.base = pair_times(roll_pair(&dice, 0, 12), 2);
        economy.saving = pair_times(pair_over(economy.base, 2), roll(&dice, 0, 6));
        Stocking stocking = {.least = roll_pair(&dice, 0, 5)};
        stocking.most = roll_pair(&dice, 0, 40);
        stocking.lean = roll_pair(&dice, -400, 100);
        stocking.least_saving = roll(&dice, 0, 50);
        Pair x;
        assert_int_equal(stocking_best(&economy, &stocking, stocking.most, &x),
                         best_by_trying_all(&economy, &stocking));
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

RUN_TESTS(T(matches_the_plain_program_on_funds_and_arrival_day),
          T(the_best_plan_is_still_best_with_its_route_or_actions_fixed),
          T(the_day_0_purchase_is_the_best_whole_one), T(finds_the_stored_optima))
