/* The forward program under a bound whose cells hold several boxes, against the dense program. */
#include "model/compile.h"
#include "solo/forward/forward.h"
#include "solo/table/build.h"
#include "support/ask.h"
#include "support/own_levels.h"
#include "support/rulebook.h"

static ForwardResult best_with_cells(CaravanBudget *budget, const CaravanLevel *level, int cell_boxes) {
    const Model *model = model_compile_known_solo(budget, level);
    Scope scope = {.root = first_state(model), .cell_boxes = cell_boxes};
    ForwardStart start = {.upper_bound = upper_bound_build(budget, model, scope, 0), .state = scope.root};
    return forward_best(budget, &start, 0, INT64_MAX);
}

static CaravanError guarded_best(CaravanBudget *budget, const CaravanLevel *level, int cell_boxes,
                                 ForwardResult *found) {
    RETURN_GUARDED(budget, *found = best_with_cells(budget, level, cell_boxes));
}

TEST(cells_of_any_size_lose_no_plan) {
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
        for (int cell_boxes = 1; cell_boxes <= 8; cell_boxes *= 2) {
            ForwardResult found = {0};
            if (guarded_best(budget, level, cell_boxes, &found))
                give_up("seed %d, cells of %d: %s", seed, cell_boxes,
                        caravan_budget_problem(budget)->message);
            bool is_right = found.plan ? wanted.arrives && found.payoff == wanted.funds &&
                                             found.plan->length == wanted.day + 1
                                       : !wanted.arrives;
            if (!is_right)
                give_up("seed %d, cells of %d: %f, not %f on day %d", seed, cell_boxes,
                        caravan_coins(found.payoff), caravan_coins(wanted.funds), wanted.day);
        }
        arrivals += wanted.arrives;
        caravan_budget_free(budget);
    }
    assert_true(arrivals > cases / 2);
}

/* The two days of mining leave no room for a cell's spare boxes. */
TEST(a_shop_that_yields_items_keeps_its_bound_after_the_purchase) {
    CaravanBudget *budget = new_budget();
    const CaravanLevel *level = regression_level(budget, "shop-that-yields");
    for (int cell_boxes = 1; cell_boxes <= 8; cell_boxes *= 2) {
        ForwardResult found = {0};
        assert_int_equal(guarded_best(budget, level, cell_boxes, &found), CARAVAN_OK);
        assert_int_equal(found.payoff, 6938 * CARAVAN_COIN);
    }
}
