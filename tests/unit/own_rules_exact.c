/* Every mixture of a level's own rules, against solvers that share no code with the library. */
#include "base/budget.h"
#include "support/ask.h"
#include "support/own_levels.h"
#include "support/rulebook.h"

static Recipe tiny(int seed) {
    return (Recipe){
        .seed = seed, .mixture = seed % MIXTURES, .most_regions = 6, .most_days = 8, .most_load = 24};
}

static Recipe tiny_unknown(int seed) {
    return (Recipe){.seed = seed,
                    .mixture = seed % MIXTURES,
                    .most_regions = 4,
                    .most_days = 5,
                    .most_load = 12,
                    .hides_weather = true};
}

static void expect_ok(CaravanBudget *budget, CaravanError error, int seed) {
    if (error) give_up("seed %d: %s", seed, caravan_budget_problem(budget)->message);
}

static Walker first_walker(const CaravanLevel *level, int spot) {
    return (Walker){.spot = spot, .funds = level->rules->initial_funds};
}

static void expect_same(const CaravanSolution *found, PlainAnswer wanted, int seed) {
    if (found->status != (wanted.arrives ? CARAVAN_OPTIMAL : CARAVAN_INFEASIBLE))
        give_up("seed %d: status %d, but the best is %f", seed, found->status, caravan_coins(wanted.funds));
    if (!wanted.arrives) assert_non_null(found->reason);
    if (wanted.arrives && (found->play->payoff != wanted.funds || found->play->days != wanted.day + 1))
        give_up("seed %d: %f on day %d, not %f on day %d", seed, caravan_coins(found->play->payoff),
                found->play->days - 1, caravan_coins(wanted.funds), wanted.day);
}

/* Returns whether the level can be won. */
static bool expect_optimum(Recipe recipe) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    const CaravanLevel *level = own_level(budget, recipe);
    Rulebook book = rulebook_of_map(level);
    PlainAnswer wanted = rulebook_solve(&book, first_walker(level, level->start));
    for (recipe.relabelling = 0; recipe.relabelling < 2; recipe.relabelling++) {
        CaravanSolution *found;
        expect_ok(budget, caravan_solve(budget, own_level(budget, recipe), &found), recipe.seed);
        expect_same(found, wanted, recipe.seed);
    }
    caravan_budget_free(budget);
    return wanted.arrives;
}

TEST(known_weather_gives_the_optimum_and_earliest_arrival_under_any_labels) {
    int arrivals = 0, cases = scaled(4 * MIXTURES);
    for (int seed = 0; seed < cases; seed++) arrivals += expect_optimum(tiny(seed));
    assert_in_range(arrivals, cases / 2, cases * 19 / 20);
}

/* Legal steps at random. NULL if they do not arrive. */
static CaravanPlan *random_plan(CaravanBudget *budget, const Rulebook *book, Dice *dice) {
    const CaravanLevel *level = book->level;
    CaravanPlan *plan = idle_plan(budget, (int)level->rules->deadline + 1);
    plan->steps[0].place = level->start;
    for (int day = 0; day < level->rules->deadline; day++) {
        LegalStep choices[MOST_CHOICES];
        int count = rulebook_choices(book, &(Walker){.day = day, .spot = plan->steps[day].place},
                                     level->weather->known[day], choices);
        const LegalStep *choice = &choices[roll(dice, 0, count - 1)];
        plan->steps[day + 1] =
            (CaravanStep){.action = choice->action, .place = choice->spot, .use = choice->use};
        plan->length = day + 2;
        if (choice->arrives) return plan;
    }
    return NULL;
}

/* 0 if the plan turns back on a border to the region that it left. */
static int route_of_plan(const CaravanLevel *level, const CaravanPlan *plan, int *route) {
    int length = 1;
    route[0] = level->start;
    for (int day = 1; day < plan->length; day++) {
        const CaravanStep *step = &plan->steps[day];
        if (step->action != CARAVAN_MOVE || step->place >= caravan_map_regions(level->map)) continue;
        if (step->place == route[length - 1]) return 0;
        route[length++] = step->place;
    }
    return length;
}

TEST(a_fixed_plan_or_route_gets_its_best_purchases) {
    int arrivals = 0, cases = scaled(8 * MIXTURES);
    for (int seed = 0; seed < cases; seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = own_level(budget, tiny(seed));
        Rulebook book = rulebook_of_map(level);
        CaravanSolution *found;
        int route[MOST_SPOTS], length = 0;
        book.plan = random_plan(budget, &book, &(Dice){~seed});
        if (book.plan) {
            expect_ok(budget, caravan_solve_with(budget, level, &(CaravanOptions){.plan = book.plan}, &found),
                      seed);
            expect_same(found, rulebook_solve(&book, first_walker(level, level->start)), seed);
            arrivals += found->status == CARAVAN_OPTIMAL;
            length = route_of_plan(level, book.plan, route);
        }
        if (length) {
            book = rulebook_of_route(level, route, length);
            expect_ok(budget,
                      caravan_solve_with(budget, level,
                                         &(CaravanOptions){.route = route, .route_length = length}, &found),
                      seed);
            expect_same(found, rulebook_solve(&book, first_walker(level, 0)), seed);
        }
        caravan_budget_free(budget);
    }
    assert_true(arrivals > cases / 10);
}

/* A state that random purchases and steps reach, short of the end and the deadline. */
static Walker wander(const Rulebook *book, Dice *dice) {
    const CaravanLevel *level = book->level;
    Walker walker = first_walker(level, level->start);
    for (int days = roll(dice, 0, (int)level->rules->deadline - 1); days; days--) {
        Walker next = walker;
        for (int tries = roll(dice, 0, 40); tries; tries--) {
            Walker buyer = next;
            if (rulebook_buy(book, &buyer, roll(dice, 0, tries % 4 ? FOOD_BOXES : THINGS - 1))) next = buyer;
        }
        LegalStep choices[MOST_CHOICES];
        int count = rulebook_choices(book, &next, level->weather->known[next.day], choices);
        const LegalStep *choice = &choices[roll(dice, 0, count - 1)];
        if (!choice->arrives && rulebook_act(book, &next, choice)) walker = next;
    }
    return walker;
}

static CaravanAdvice *advised(CaravanBudget *budget, const CaravanLevel *level, Walker walker, int seed) {
    CaravanAdvice *advice;
    CaravanState state = {.place = (int)walker.spot,
                          .stock = {walker.stock[WATER_BOXES], walker.stock[FOOD_BOXES]},
                          .funds = walker.funds};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) state.items[i] = (int32_t)walker.stock[FIRST_ITEM + i];
    CaravanSituation situation = {.day = (int)walker.day, .states = &state};
    expect_ok(budget, caravan_advise(budget, level, NULL, &situation, &advice), seed);
    return advice;
}

TEST(advice_from_a_later_state_is_the_best_from_there) {
    int later = 0, cases = scaled(4 * MIXTURES);
    for (int seed = 0; seed < cases; seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = own_level(budget, tiny(seed));
        Rulebook book = rulebook_of_map(level);
        Walker walker = wander(&book, &(Dice){~seed});
        PlainAnswer wanted = rulebook_solve(&book, walker);
        const CaravanAdvice *advice = advised(budget, level, walker, seed);
        if (advice->status != (wanted.arrives ? CARAVAN_OPTIMAL : CARAVAN_INFEASIBLE) ||
            (wanted.arrives && advice->best->objective != caravan_coins(wanted.funds)))
            give_up("seed %d: status %d and %f, but the best is %f", seed, advice->status, advice->bound,
                    caravan_coins(wanted.funds));
        later += wanted.arrives && walker.day;
        caravan_budget_free(budget);
    }
    assert_true(later > cases / 4);
}

static CaravanStatus expect_forecast(Recipe recipe, double best) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    const CaravanLevel *level = own_level(budget, recipe);
    const CaravanSky *skies;
    CaravanSolution *found;
    expect_ok(budget, caravan_draw_weather(budget, level, 1, &skies), recipe.seed);
    expect_ok(budget,
              caravan_solve_with(budget, level,
                                 &(CaravanOptions){.seed = 1, .skies = skies, .wants_policy = true}, &found),
              recipe.seed);
    CaravanStatus status = found->status;
    double slack = fmax(0.05, fabs(best) / 1e5);
    bool is_right = status == CARAVAN_OPTIMAL ? fabs(found->objective.value - best) <= slack && !isinf(best)
                    : status == CARAVAN_INFEASIBLE
                        ? isinf(best)
                        : !(found->objective.value > best + 1e-6) && found->upper_bound >= best - slack;
    if (!is_right)
        give_up("seed %d: status %d, %f to %f, but the best is %f", recipe.seed, status,
                found->objective.value, found->upper_bound, best);
    caravan_budget_free(budget);
    return status;
}

TEST(unknown_weather_gives_the_optimum_under_any_labels) {
    int counts[CARAVAN_EQUILIBRIUM] = {0};
    for (int seed = 0; seed < scaled(MIXTURES); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Recipe recipe = tiny_unknown(seed);
        Rulebook book = rulebook_of_map(own_level(budget, recipe));
        recipe.relabelling = seed % 3;
        counts[expect_forecast(recipe, rulebook_expect(&book))]++;
        caravan_budget_free(budget);
    }
    assert_in_range(counts[CARAVAN_FEASIBLE] + counts[CARAVAN_UNKNOWN], 0, counts[CARAVAN_OPTIMAL] / 100);
    assert_covered(counts[CARAVAN_INFEASIBLE] > 0);
}

static void restate_through_sites(CaravanBudget *budget, CaravanLevel *level) {
    const CaravanRules *rules = level->rules;
    for (int region = 0; region < caravan_map_regions(level->map); region++) {
        CaravanSite *site;
        assert_int_equal(caravan_level_site(budget, level, region, &site), CARAVAN_OK);
        bool sells = level->village[region] && region != level->end;
        *site = (CaravanSite){.is_mine = level->mine[region],
                              .has_income = level->mine[region],
                              .income = rules->mine_income,
                              .has_prices = sells,
                              .sells_water = sells,
                              .sells_food = sells,
                              .price = {.water = rules->price.water * rules->village_percent / 100,
                                        .food = rules->price.food * rules->village_percent / 100}};
        level->mine[region] = level->village[region] = false;
    }
}

static CaravanError solve_forward(CaravanBudget *budget, const CaravanLevel *level, CaravanSolution **found) {
    budget->switches = WITHOUT_SEARCH;
    CaravanError error = caravan_solve(budget, level, found);
    budget->switches = 0;
    return error;
}

TEST(a_contest_level_restated_through_sites_has_the_same_answer_by_both_methods) {
    for (int seed = 0; seed < scaled(300); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Dice dice = {seed};
        CaravanLevel *level =
            seed % 30 ? small_level(budget, &dice, 10, 22, 130) : grid_level(budget, &dice, 6, 4, 24);
        /* A site's price is in whole hundredths. */
        level->rules->village_percent -= level->rules->village_percent % 100;
        CaravanSolution *found;
        expect_ok(budget, caravan_solve(budget, level, &found), seed);
        PlainAnswer wanted = {.arrives = false};
        if (found->play)
            wanted =
                (PlainAnswer){.arrives = true, .funds = found->play->payoff, .day = found->play->days - 1};
        restate_through_sites(budget, level);
        expect_ok(budget, caravan_solve(budget, level, &found), seed);
        expect_same(found, wanted, seed);
        expect_ok(budget, solve_forward(budget, level, &found), seed);
        expect_same(found, wanted, seed);
        caravan_budget_free(budget);
    }
}
