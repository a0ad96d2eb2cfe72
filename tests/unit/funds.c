/* Unknown weather where funds may bind: more is never worse, and an answer is true whenever it is read. */
#include "base/budget.h"
#include "support/ask.h"
#include "support/brute.h"
#include "support/levels.h"

typedef enum { MORE_FUNDS, MORE_DAYS, MORE_LOAD, CHANGES } Change;

/* What `optimal` allows between an objective and the optimum. */
static double tolerance(double payoff) {
    return isfinite(payoff) ? fmax(0.05, fabs(payoff) / 1e5) : 0;
}

/* The optimum lies between these. */
typedef struct {
    double objective, bound;
} Range;

static Range range_of(const CaravanSolution *forecast) {
    if (forecast->status == CARAVAN_INFEASIBLE) return (Range){.objective = -INFINITY, .bound = -INFINITY};
    return (Range){.objective = isnan(forecast->objective.value) ? -INFINITY : forecast->objective.value,
                   .bound = forecast->upper_bound};
}

static void give_more(CaravanRules *rules, Change change, Dice *dice) {
    if (change == MORE_FUNDS) rules->initial_funds += roll(dice, 1, 20) * CARAVAN_COIN;
    if (change == MORE_DAYS) rules->deadline += roll(dice, 1, 2);
    if (change == MORE_LOAD) rules->load_limit += roll(dice, 1, 8);
}

/* Returns whether it is clearly better. */
static bool expect_no_worse(Range before, Range after, int seed, Change change) {
    if (isinf(before.objective)) return isfinite(after.objective);
    double slack = tolerance(before.objective);
    double gaps = (before.bound - before.objective) + (after.bound - after.objective);
    if (!(after.bound >= before.objective - slack) || after.objective < before.objective - gaps - slack)
        give_up("seed %d, change %d: %f to %f became %f to %f", seed, change, before.objective, before.bound,
                after.objective, after.bound);
    return after.objective > before.bound + slack;
}

TEST(more_funds_days_or_load_are_never_worse) {
    int better[CHANGES] = {0}, binding = 0;
    for (int seed = 0; seed < scaled(240); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        CaravanLevel *level = tiny_level(budget, seed);
        Dice dice = {seed};
        const CaravanRules first = *level->rules;
        const CaravanSolution *before = solved(budget, level, NULL);
        binding += before->funds_bind;
        for (Change change = 0; change < CHANGES; change++) {
            *level->rules = first;
            give_more(level->rules, change, &dice);
            better[change] +=
                expect_no_worse(range_of(before), range_of(solved(budget, level, NULL)), seed, change);
        }
        caravan_budget_free(budget);
    }
    assert_covered(binding >= 5 && better[MORE_FUNDS] >= 5 && better[MORE_DAYS] >= 5 &&
                   better[MORE_LOAD] >= 5);
}

typedef struct {
    CaravanBudget *budget;
    int improvements, stop_at;
    double best, bound;
} Stream;

static void follow(void *context, const CaravanProgress *progress) {
    Stream *stream = context;
    if (strcmp(progress->phase, "policies") != 0 || isnan(progress->best)) return;
    assert_true(progress->improved ? progress->best > stream->best : progress->best == stream->best);
    assert_true(progress->bound <= stream->bound + tolerance(stream->bound));
    stream->best = progress->best;
    stream->bound = progress->bound;
    stream->improvements += progress->improved;
    if (stream->improvements == stream->stop_at) caravan_budget_cancel(stream->budget);
}

static const CaravanSolution *streamed(Stream *stream, const char *request, int stop_at) {
    *stream = (Stream){.budget = new_budget(), .stop_at = stop_at, .best = -INFINITY, .bound = INFINITY};
    caravan_budget_hooks(stream->budget)->listener = follow;
    caravan_budget_hooks(stream->budget)->listener_context = stream;
    return solved(stream->budget, level_from_json(stream->budget, request), NULL);
}

TEST(each_better_policy_is_streamed_and_outlives_a_stop) {
    const char *request = "{\"map\": {\"edges\": [[1, 2], [2, 3], [3, 4]], \"start\": 1, \"end\": 4, "
                          "\"mines\": [2], \"villages\": [3]}, "
                          "\"weather\": {\"probabilities\": {\"sunny\": 0.5, \"hot\": 0.5}}, "
                          "\"rules\": {\"deadline\": 14, \"load_limit\": 500, \"initial_funds\": 700}}";
    Stream stream;
    const CaravanSolution *later = streamed(&stream, request, 2);
    assert_true(stream.improvements == 2 && stream.best == later->objective.value);
    const CaravanSolution *cut = streamed(&stream, request, 1);
    assert_int_equal(cut->stopped, CARAVAN_CANCELLED);
    assert_int_equal(cut->status, CARAVAN_FEASIBLE);
    assert_non_null(cut->play);
    assert_true(cut->objective.value == stream.best && cut->objective.value < later->objective.value &&
                cut->upper_bound >= later->objective.value);
}

/* Only the unlikeliest of its games run short of money, and layers alone left a gap of 100. */
TEST(a_policy_that_rarely_overspends_is_optimal_within_the_funds) {
    const json_t *reply = ask("solve", "{'level': 4, 'rules': {'load_limit': 400}}");
    expect(reply, "{'status': 'optimal', 'warnings': []}");
    expect_near(number_at(reply, "/objective"), -95174.99, 0.05);
}

/* With little effort, this level's exact table is out of reach before 30 days. */
TEST(with_items_a_game_too_long_to_prove_earns_no_less_than_a_shorter_one) {
    CaravanBudget *budget = new_budget();
    budget->switches = LITTLE_EFFORT;
    CaravanLevel *level = level_from_json(
        budget,
        "{\"level\": 8, \"players\": 1, \"map\": {\"edges\": [[1, 2], [2, 3], [3, 4]], \"start\": 1, "
        "\"villages\": [3], \"sites\": {\"2\": {\"prices\": {\"water\": 0, \"food\": 0}}, \"4\": "
        "{\"income\": 0, \"yield\": {\"gold\": 1}}}}, "
        "\"weather\": {\"probabilities\": {\"sunny\": 0.8, \"hot\": 0.2}}, \"rules\": {\"deadline\": 20, "
        "\"load_limit\": 700, \"initial_funds\": 50, \"weather_kinds\": {\"sandstorm\": {\"lost_days\": 0}, "
        "\"hot_storm\": {\"lost_days\": 0}}, \"items\": {\"tent\": null, \"compass\": null}}}");
    const CaravanSolution *shorter = solved(budget, level, NULL);
    assert_int_equal(shorter->status, CARAVAN_OPTIMAL);
    for (level->rules->deadline = 40; level->rules->deadline <= 160; level->rules->deadline *= 2) {
        const CaravanSolution *longer = solved(budget, level, NULL);
        assert_int_equal(longer->status, CARAVAN_FEASIBLE);
        assert_true(longer->objective.value >=
                    shorter->objective.value - tolerance(shorter->objective.value));
        CaravanAdvice *advice;
        const CaravanState set_out = {.place = level->start, .stock = {2, 2}, .bought = true};
        const CaravanSituation morning = {.knows_today = true, .today = CARAVAN_SUNNY, .states = &set_out};
        assert_int_equal(caravan_advise(budget, level, NULL, &morning, &advice), CARAVAN_OK);
        assert_true(advice->best->objective >= shorter->objective.value / 2 &&
                    advice->best->objective < advice->bound);
        assert_false(advice->alternatives_are_proven);
    }
}
