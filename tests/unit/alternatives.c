/* The best itineraries, against a plain program that has the itinerary in its state. */
#include "base/index.h"
#include "support/ask.h"
#include "support/own_levels.h"
#include "support/rulebook.h"

#include <caravan/solve.h>

/* An itinerary is a number, with a byte for each region plus 1. No level here has more than 7 days. */
typedef struct {
    Walker walker;
    int64_t itinerary;
} Trail;

/* The most funds for each distinct trail, in the order reached. */
typedef struct {
    Index index;
    LIST(Trail) trails;
} Trails;

static int64_t with_call(int64_t itinerary, int64_t region) {
    return itinerary % 256 == region + 1 ? itinerary : itinerary * 256 + region + 1;
}

/* Returns whether it is new, or richer. */
static bool reach(CaravanBudget *budget, Trails *all, Trail trail) {
    Trail key = trail;
    key.walker.funds = 0;
    int at = index_add(budget, &all->index, &key, sizeof key);
    if (at == all->trails.count) PUSH(budget, all->trails).walker.funds = -1;
    if (all->trails.items[at].walker.funds >= trail.walker.funds) return false;
    all->trails.items[at] = trail;
    return true;
}

static void buy_everything(CaravanBudget *budget, const Rulebook *book, Trails *today) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < today->trails.count; i++)
            for (int thing = 0; thing < (today->trails.items[i].walker.day ? FIRST_ITEM : THINGS); thing++) {
                Trail next = today->trails.items[i];
                if (!rulebook_buy(book, &next.walker, thing)) continue;
                if (next.walker.day) next.itinerary = with_call(next.itinerary, next.walker.spot);
                changed |= reach(budget, today, next);
            }
    }
}

/* One trail for each itinerary that arrives, with its best final funds. */
static Trails all_endings(CaravanBudget *budget, const CaravanLevel *level) {
    Rulebook book = rulebook_of_map(level);
    Trails today = {0}, endings = {0};
    reach(budget, &today, (Trail){.walker = {.spot = level->start, .funds = level->rules->initial_funds}});
    for (int day = 0; day < level->rules->deadline; day++) {
        buy_everything(budget, &book, &today);
        Trails tomorrow = {0};
        for (int i = 0; i < today.trails.count; i++) {
            LegalStep choices[MOST_CHOICES];
            Trail from = today.trails.items[i];
            int count = rulebook_choices(&book, &(Walker){.day = day, .spot = from.walker.spot},
                                         level->weather->known[day], choices);
            for (const LegalStep *choice = choices; choice < choices + count; choice++) {
                Trail next = from;
                if (!rulebook_act(&book, &next.walker, choice)) continue;
                if (choice->action == CARAVAN_MINE) next.itinerary = with_call(next.itinerary, choice->spot);
                if (choice->arrives)
                    next.walker = (Walker){.funds = rulebook_final_funds(&book, &next.walker)};
                reach(budget, choice->arrives ? &endings : &tomorrow, next);
            }
        }
        today = tomorrow;
    }
    return endings;
}

/* Strikes it from the endings, after checking that none left is richer. */
static void expect_next(Trails *endings, const CaravanAlternative *found, int seed) {
    int64_t itinerary = 0;
    for (int i = 0; i < found->length; i++) itinerary = itinerary * 256 + found->itinerary[i] + 1;
    bool is_there = false;
    for (int i = 0; i < endings->trails.count; i++) {
        Trail *ending = &endings->trails.items[i];
        if (ending->walker.funds > found->play->payoff) give_up("seed %d: a better one is left out", seed);
        if (ending->itinerary != itinerary || ending->walker.funds != found->play->payoff) continue;
        is_there = true;
        ending->walker.funds = -1;
    }
    if (!is_there) give_up("seed %d: an itinerary is repeated or wrong", seed);
}

TEST(the_list_is_that_of_brute_force_under_any_rules) {
    int listed = 0, full = 0, cases = scaled(2 * MIXTURES);
    for (int seed = 0; seed < cases; seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Recipe recipe = {
            .seed = seed, .mixture = seed % MIXTURES, .most_regions = 5, .most_days = 7, .most_load = 18};
        const CaravanLevel *level = own_level(budget, recipe);
        Trails endings = all_endings(budget, level);
        CaravanSolution *found;
        int wanted = seed % 3 ? CARAVAN_MAX_ALTERNATIVES : 3;
        assert_int_equal(caravan_solve_with(budget, level, &(CaravanOptions){.alternatives = wanted}, &found),
                         CARAVAN_OK);
        if (found->alternative_count != (endings.trails.count < wanted ? endings.trails.count : wanted))
            give_up("seed %d: %d of %d itineraries", seed, found->alternative_count, endings.trails.count);
        for (int i = 0; i < found->alternative_count; i++)
            expect_next(&endings, found->alternatives[i], seed);
        listed += found->alternative_count;
        full += found->alternative_count == CARAVAN_MAX_ALTERNATIVES;
        caravan_budget_free(budget);
    }
    assert_covered(listed > cases && full > 0);
}

TEST(the_optimum_comes_first_and_each_plan_earns_its_objective) {
    json_t *reply = ask("solve", "{'level': 1, 'options': {'alternatives': 2}}");
    expect(reply, "{'stopped': null, 'warnings': [], 'alternatives': [{'objective': 10470, 'shortfall': 0, "
                  "'itinerary': [15, 12, 15]}, {}]}");
    assert_true(json_equal(at(reply, "/alternatives/0/plan"), at(reply, "/strategy/plan")));
    json_t *played = ask("simulate", "{'level': 1, 'plan': %s}", dumped(at(reply, "/alternatives/1/plan")));
    assert_true(json_equal(at(played, "/final_funds"), at(reply, "/alternatives/1/objective")));
}

TEST(a_short_list_says_why) {
    expect(ask("solve", "{'level': 1, 'map': {'mines': [], 'villages': []}, 'options': {'alternatives': 2}}"),
           "{'alternatives': [{'itinerary': []}], 'warnings': [{'code': 'no_more_itineraries'}]}");
    expect(ask("solve", "{'level': 2, 'options': {'alternatives': 20, 'time_limit_ms': 20}}"),
           "{'stopped': 'time', 'warnings': [{'code': 'alternatives_cut_short'}]}");
    expect(ask("solve", "{'level': 1, 'rules': {'load_limit': 10}, 'options': {'alternatives': 2}}"),
           "{'status': 'infeasible', 'alternatives': []}");
}

TEST(what_cannot_be_ranked_is_refused) {
    const char *pointer = "/options/alternatives";
    expect_problem(ask("solve", "{'level': 1, 'options': {'alternatives': 0}}"), "bad_value", pointer);
    expect_problem(ask("solve", "{'level': 1, 'options': {'alternatives': 21}}"), "limit", pointer);
    const char *levels[] = {"'level': 3", "'level': 5", "'level': 1, 'route': [1, 25, 26, 27]"};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++)
        expect_problem(ask("solve", "{%s, 'options': {'alternatives': 2}}", levels[i]), "unsupported",
                       pointer);
}
