/* The forward program with each of its savings off, and each of its makeshifts on, against the dense program.
 */
#include "model/compile.h"
#include "solo/forward/solve.h"
#include "support/ask.h"
#include "support/own_levels.h"
#include "support/rulebook.h"

static const unsigned settings[] = {0, COARSE_BOUND, NARROW_BEAM, NARROW_BEAM | KEEP_DOMINATED,
                                    KEEP_UNPROMISING};
enum { SETTINGS = sizeof settings / sizeof *settings };

static ForwardResult best_with(CaravanBudget *budget, const CaravanLevel *level, int setting) {
    const Model *model = model_compile_known_solo(budget, level);
    budget->switches = settings[setting];
    return forward_solve(budget, budget, model, &(ForwardStart){.state = first_state(model)}, NULL);
}

static CaravanError guarded_best(CaravanBudget *budget, const CaravanLevel *level, int setting,
                                 ForwardResult *found) {
    RETURN_GUARDED(budget, *found = best_with(budget, level, setting));
}

TEST(no_saving_loses_a_plan) {
    int arrivals = 0, cases = scaled(MIXTURES);
    for (int seed = 0; seed < cases; seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Recipe recipe = {.seed = seed,
                         .mixture = seed % MIXTURES,
                         .most_regions = 6,
                         .most_days = 9,
                         .most_load = seed % 7 ? 60 : 160};
        const CaravanLevel *level = own_level(budget, recipe);
        Rulebook book = rulebook_of_map(level);
        PlainAnswer wanted =
            rulebook_solve(&book, (Walker){.spot = level->start, .funds = level->rules->initial_funds});
        for (int setting = 0; setting < SETTINGS; setting++) {
            ForwardResult found = {0};
            if (guarded_best(budget, level, setting, &found))
                give_up("seed %d, setting %d: %s", seed, setting, caravan_budget_problem(budget)->message);
            bool is_right = found.plan ? wanted.arrives && found.payoff == wanted.funds &&
                                             found.plan->length == wanted.day + 1
                                       : !wanted.arrives;
            if (!is_right)
                give_up("seed %d, setting %d: %f, not %f on day %d", seed, setting,
                        caravan_coins(found.payoff), caravan_coins(wanted.funds), wanted.day);
        }
        arrivals += wanted.arrives;
        caravan_budget_free(budget);
    }
    assert_true(arrivals > cases / 2);
}

/* The two days of mining leave no room for a spare box. */
TEST(a_shop_that_yields_items_keeps_its_bound_after_the_purchase) {
    CaravanBudget *budget = new_budget();
    const CaravanLevel *level = regression_level(budget, "shop-that-yields");
    for (int setting = 0; setting < SETTINGS; setting++) {
        ForwardResult found = {0};
        assert_int_equal(guarded_best(budget, level, setting, &found), CARAVAN_OK);
        assert_int_equal(found.payoff, 6938 * CARAVAN_COIN);
    }
}
