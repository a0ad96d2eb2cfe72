/* Unknown weather, start to finish: a table, its policy, and the exact worth of that policy.
 *
 * The table allows credit. If its policy never needs any, it is optimal. If it does, the table is only a
 * bound, and a few thriftier policies compete: ones that keep money back on day 0, and ones from tables in
 * which villages are dearer, or shut. */
#include "core/play.h"
#include "forecast/contender.h"
#include "forecast/precision.h"
#include "forecast/summary.h"

/* A policy is suspected of failing on purpose below the first, and found to if a harsher penalty adds the
 * second. */
#define SUSPECT_SUCCESS 0.99
#define CLEARLY_SAFER 0.01

typedef struct {
    CaravanBudget *budget;
    CaravanBudget *room; /* for one table at a time, and its contenders */
    const CaravanLevel *level;
    const CaravanSky *skies;
    uint64_t seed;
    bool wants_rules;
    Scope scope;
    CaravanForecast *result;
} Solver;

/* Publishes a contender if it is the best so far. The result changes only once nothing more can fail. */
static void enter(Solver *solver, const Contender *contender) {
    CaravanBudget *budget = solver->budget;
    CaravanForecast next = *solver->result;
    solver->result->nodes = next.nodes += contender->evaluation.nodes;
    if (isinf(contender->worth) || contender->worth <= next.objective) return;
    next.status = CARAVAN_FEASIBLE;
    next.objective = contender->worth;
    next.success_probability = contender->evaluation.success;
    next.play = play_alone(budget, solver->level, solver->skies,
                           contender_plan(solver->room, contender, solver->skies));
    next.outcomes = summary_outcomes(budget, solver->level, &contender->evaluation, solver->seed);
    next.rule_count = 0;
    if (solver->wants_rules) summary_rules(budget, solver->level, &contender->evaluation, &next);
    if (forecast_meets_bound(next.objective, next.bound)) {
        next.status = CARAVAN_OPTIMAL;
        next.bound = next.objective;
    }
    *solver->result = next;
    budget_report(budget, &(CaravanProgress){"policies", -1, true, next.objective, next.bound});
}

static void try_reserves(Solver *solver, Policy policy) {
    static const int percents[] = {100, 80, 60, 40};
    CaravanMoney outlay = solver->level->rules->initial_funds;
    CaravanBudget *trial = budget_scratch(solver->room);
    double last = -INFINITY;
    for (size_t i = 0; i < sizeof percents / sizeof *percents && solver->result->status != CARAVAN_OPTIMAL;
         i++) {
        Pair opening = contender_opening(&policy, outlay / 100 * percents[i]).buy;
        if (i == 0) outlay = pair_dot(solver->level->rules->price, opening);
        const Contender *contender = contender_new(trial, solver->level, policy, opening, false);
        enter(solver, contender);
        if (contender->worth < last) break;
        last = contender->worth;
        budget_clear(trial);
    }
}

/* `markup` is how much dearer villages are made, or 0 to shut them. */
static void try_thrift(Solver *solver, int markup) {
    if (solver->result->status == CARAVAN_OPTIMAL) return;
    budget_clear(solver->room);
    CaravanLevel *level = level_copy(solver->room, solver->level);
    level->rules->village_percent *= max_int(markup, 1);
    if (!markup) level->village = NEW(solver->room, bool, caravan_map_regions(level->map));
    if (!level_sums_fit(level)) return;
    Policy policy = {level, table_obtain(solver->room, level, solver->scope, true)};
    if (markup)
        try_reserves(solver, policy);
    else
        enter(solver, contender_new(solver->room, solver->level, policy,
                                    contender_opening(&policy, level->rules->initial_funds).buy, true));
}

static void check_purpose(Solver *solver) {
    CaravanMoney harshest = CARAVAN_MAX_COINS * CARAVAN_COIN;
    if (solver->result->success_probability >= SUSPECT_SUCCESS ||
        solver->level->rules->failure_penalty > level_ceiling(solver->level))
        return;
    budget_clear(solver->room);
    CaravanLevel *level = level_copy(solver->room, solver->level);
    level->rules->failure_penalty = harshest;
    Policy policy = {level, table_obtain(solver->room, level, solver->scope, false)};
    const Contender *careful = contender_new(
        solver->room, level, policy, contender_opening(&policy, level->rules->initial_funds).buy, false);
    solver->result->fails_on_purpose =
        careful->evaluation.success > solver->result->success_probability + CLEARLY_SAFER;
}

static void optimise(void *context) {
    Solver *solver = context;
    const CaravanLevel *level = solver->level;
    CaravanForecast *result = solver->result;
    double funds = caravan_coins(level->rules->initial_funds);
    Policy policy = {level, table_obtain(solver->room, level, solver->scope, true)};
    Decision opening = contender_opening(&policy, level->rules->initial_funds);
    if (forecast_needs_doubles(level, opening.value, funds + opening.value)) {
        budget_clear(solver->room);
        solver->scope.precise = true;
        policy.table = table_obtain(solver->room, level, solver->scope, true);
        opening = contender_opening(&policy, level->rules->initial_funds);
    }
    if (forecast_is_hopeless(level, funds + opening.value)) {
        result->reason = contender_why_hopeless(solver->budget, &policy);
        result->status = CARAVAN_INFEASIBLE;
        return;
    }
    result->bound = funds + opening.value;
    const Contender *bold = contender_new(solver->room, level, policy,
                                          level->start == level->end ? (Pair){0, 0} : opening.buy, true);
    enter(solver, bold);
    result->funds_bind = bold->evaluation.outcome == OVERSPENDS;
    if (result->funds_bind) {
        try_reserves(solver, policy);
        try_thrift(solver, 0);
        try_thrift(solver, 2);
    }
    if (!climate_is_worst_case(level)) check_purpose(solver);
}

static CaravanForecast *solve(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                              uint64_t seed, bool with_rules) {
    level_check_solo(budget, level);
    skies = play_skies(budget, level, skies);
    Solver solver = {budget,
                     budget_scratch(budget),
                     level,
                     skies,
                     seed,
                     with_rules,
                     .result = NEW(budget, CaravanForecast, 1)};
    *solver.result = (CaravanForecast){
        .objective = NAN, .bound = caravan_coins(level_ceiling(level)), .success_probability = NAN};
    CaravanStop stopped = budget_try(budget, optimise, &solver);
    solver.result->stopped = stopped;
    budget_clear(solver.room);
    return solver.result;
}

CaravanError caravan_solve_forecast(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                                    uint64_t seed, bool with_rules, CaravanForecast **forecast) {
    RETURN_GUARDED(budget, *forecast = solve(budget, level, skies, seed, with_rules));
}
