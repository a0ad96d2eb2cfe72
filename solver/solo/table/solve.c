/* Unknown weather, start to finish: a table, its policy, and the exact worth of that policy.
 *
 * The table allows credit. If its policy never needs any, it is optimal. If it does, the table is only a
 * bound, and a few thriftier policies compete: ones that keep money back on day 0, and ones from tables in
 * which villages are dearer, or shut. */
#include "model/variants.h"
#include "play/play.h"
#include "solo/table/candidate.h"
#include "solo/table/precision.h"
#include "solo/table/summary.h"

/* A policy is suspected of failing on purpose below the first, and found to if a harsher penalty adds the
 * second. */
#define SUSPECT_SUCCESS 0.99
#define CLEARLY_SAFER 0.01

typedef struct {
    CaravanBudget *budget;
    CaravanBudget *room; /* for one table at a time, and its candidates */
    const Model *model;
    const CaravanSky *skies;
    uint64_t seed;
    bool wants_rules;
    Scope scope;
    CaravanForecast *result;
} Solver;

/* Publishes a candidate if it is the best so far. The result changes only once nothing more can fail. */
static void enter(Solver *solver, const Candidate *candidate) {
    CaravanBudget *budget = solver->budget;
    CaravanForecast next = *solver->result;
    solver->result->nodes = next.nodes += candidate->evaluation.nodes;
    if (isinf(candidate->worth) || candidate->worth <= next.objective) return;
    next.status = CARAVAN_FEASIBLE;
    next.objective = candidate->worth;
    next.success_probability = candidate->evaluation.success;
    next.play = play_alone(budget, solver->model, solver->skies,
                           candidate_plan(solver->room, candidate, solver->skies));
    next.outcomes = summary_outcomes(budget, solver->model, &candidate->evaluation, solver->seed);
    next.rule_count = 0;
    if (solver->wants_rules) summary_rules(budget, solver->model, &candidate->evaluation, &next);
    if (forecast_meets_bound(next.objective, next.bound)) {
        next.status = CARAVAN_OPTIMAL;
        next.bound = next.objective;
    }
    *solver->result = next;
    budget_report(budget, &(CaravanProgress){"policies", -1, true, next.objective, next.bound});
}

static void try_reserves(Solver *solver, Policy policy) {
    static const int percents[] = {100, 80, 60, 40};
    CaravanMoney outlay = solver->model->funds;
    CaravanBudget *trial = budget_scratch(solver->room);
    double last = -INFINITY;
    for (size_t i = 0; i < sizeof percents / sizeof *percents && solver->result->status != CARAVAN_OPTIMAL;
         i++) {
        Pair opening = candidate_opening(&policy, outlay / 100 * percents[i]).buy;
        if (i == 0) outlay = pair_dot(solver->model->opening.price, opening);
        const Candidate *candidate = candidate_new(trial, solver->model, policy, opening, false);
        enter(solver, candidate);
        if (candidate->worth < last) break;
        last = candidate->worth;
        budget_clear(trial);
    }
}

/* `markup` is how much dearer villages are made, or 0 to shut them. */
static void try_thrift(Solver *solver, int markup) {
    if (solver->result->status == CARAVAN_OPTIMAL) return;
    budget_clear(solver->room);
    const Model *model = markup ? model_with_dearer_shops(solver->room, solver->model, markup)
                                : model_without_shops(solver->room, solver->model);
    Policy policy = {model, table_obtain(solver->room, model, solver->scope, true)};
    if (markup)
        try_reserves(solver, policy);
    else
        enter(solver, candidate_new(solver->room, solver->model, policy,
                                    candidate_opening(&policy, model->funds).buy, true));
}

static void check_purpose(Solver *solver) {
    if (solver->result->success_probability >= SUSPECT_SUCCESS) return;
    budget_clear(solver->room);
    const Model *model = model_with_harshest_penalty(solver->room, solver->model);
    if (!model) return;
    Policy policy = {model, table_obtain(solver->room, model, solver->scope, false)};
    const Candidate *careful =
        candidate_new(solver->room, model, policy, candidate_opening(&policy, model->funds).buy, false);
    solver->result->fails_on_purpose =
        careful->evaluation.success > solver->result->success_probability + CLEARLY_SAFER;
}

static void optimise(void *context) {
    Solver *solver = context;
    const Model *model = solver->model;
    CaravanForecast *result = solver->result;
    double funds = caravan_coins(model->funds);
    Policy policy = {model, table_obtain(solver->room, model, solver->scope, true)};
    Decision opening = candidate_opening(&policy, model->funds);
    if (forecast_needs_doubles(model, opening.value, funds + opening.value)) {
        budget_clear(solver->room);
        solver->scope.precise = true;
        policy.table = table_obtain(solver->room, model, solver->scope, true);
        opening = candidate_opening(&policy, model->funds);
    }
    if (forecast_is_hopeless(model, funds + opening.value)) {
        result->reason = candidate_why_hopeless(solver->budget, &policy);
        result->status = CARAVAN_INFEASIBLE;
        return;
    }
    result->bound = funds + opening.value;
    const Candidate *bold = candidate_new(
        solver->room, model, policy, model_is_over(model, model->start) ? (Pair){0, 0} : opening.buy, true);
    enter(solver, bold);
    result->funds_bind = bold->evaluation.outcome == OVERSPENDS;
    if (result->funds_bind) {
        try_reserves(solver, policy);
        try_thrift(solver, 0);
        try_thrift(solver, 2);
    }
    if (!model->weather.is_worst_case) check_purpose(solver);
}

static CaravanForecast *solve(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                              uint64_t seed, bool with_rules) {
    skies = play_skies(budget, model, skies);
    Solver solver = {budget,
                     budget_scratch(budget),
                     model,
                     skies,
                     seed,
                     with_rules,
                     .result = NEW(budget, CaravanForecast, 1)};
    *solver.result = (CaravanForecast){
        .objective = NAN, .bound = caravan_coins(model_ceiling(model)), .success_probability = NAN};
    CaravanStop stopped = budget_try(budget, optimise, &solver);
    solver.result->stopped = stopped;
    budget_clear(solver.room);
    return solver.result;
}

CaravanError caravan_solve_forecast(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                                    uint64_t seed, bool with_rules, CaravanForecast **forecast) {
    RETURN_GUARDED(budget,
                   *forecast = solve(budget, model_compile_solo(budget, level), skies, seed, with_rules));
}
