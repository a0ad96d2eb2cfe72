/* One player in unknown weather, from day 0: the best policy, a game that shows it, and its outcomes. */
#include "solo/forecast/solve.h"

#include "base/estimate.h"
#include "model/reason.h"
#include "model/variants.h"
#include "play/play.h"
#include "play/restriction.h"
#include "solo/forecast/optimise.h"
#include "solo/forecast/straight.h"
#include "solo/forecast/summary.h"
#include "solo/table/build.h"

/* A policy is suspected of failing on purpose below the first, and found to if going straight or a
 * harsher penalty adds the second. */
#define SUSPECT_SUCCESS 0.99
#define CLEARLY_SAFER 0.01

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *whole, *model; /* the level's, and with only the steps that the restriction leaves */
    Restriction restriction;
    const CaravanSky *skies;
    uint64_t seed;
    bool wants_rules;
    const Summary *summary; /* of the policy in hand */
    Optimum optimum, straight;
    CaravanSolution going_straight;
    CaravanSolution *result;
} Solver;

static const Watcher *begin(void *context, CaravanBudget *scratch, const FirstDay *first,
                            const Strategy *strategy) {
    (void)first;
    Solver *solver = context;
    solver->summary =
        summary_open(scratch, solver->model, strategy, solver->skies, solver->seed, solver->wants_rules);
    return &solver->summary->watcher;
}

/* The example game is played, and the rules are named, on the level's own map. */
static void close_summary(const Solver *solver, const Evaluation *evaluation, CaravanSolution *forecast) {
    Summary summary = *solver->summary;
    summary.model = solver->whole;
    summary.plan = plan_copy(summary.budget, summary.plan, summary.plan->length);
    restriction_restore(&solver->restriction, summary.plan);
    summary_close(solver->budget, &summary, evaluation, forecast);
    const Route *route = solver->restriction.route;
    for (int i = 0; route && i < forecast->policy_length; i++) {
        CaravanRule *rule = forecast->policy[i];
        rule->from = route->places[rule->from];
        rule->to = route->places[rule->to];
    }
}

/* The result changes only once nothing more can fail. */
static void accept(void *context, const Evaluation *evaluation) {
    Solver *solver = context;
    CaravanSolution next = {.success_probability = evaluation->success};
    close_summary(solver, evaluation, &next);
    *solver->result = next;
}

static bool fails_on_purpose(const Solver *solver, Origin origin) {
    CaravanBudget *scratch = solver->scratch;
    double success = solver->result->success_probability;
    if (solver->model->weather.is_worst_case || !(success < SUSPECT_SUCCESS)) return false;
    const Model *harsh = model_with_harshest_penalty(scratch, solver->model);
    if (!harsh) return false;
    if (solver->going_straight.success_probability > success + CLEARLY_SAFER) return true;
    return optimum_success_under(scratch, harsh, origin, &solver->optimum) > success + CLEARLY_SAFER;
}

static Origin origin_of(const Solver *solver) {
    return origin_of_day_0(solver->model, solver->restriction.buyer);
}

static void find_first_policy(void *context) {
    Solver *solver = context;
    Client client = {.context = solver, .begin = begin, .accept = accept};
    solver->straight = go_straight(solver->scratch, solver->model, origin_of(solver), &client);
    solver->going_straight = *solver->result;
}

static void find_best_policy(void *context) {
    Solver *solver = context;
    Client client = {.context = solver, .begin = begin, .accept = accept};
    optimise(solver->scratch, solver->model, origin_of(solver), &client, &solver->optimum);
    solver->result->fails_on_purpose = fails_on_purpose(solver, origin_of(solver));
}

static CaravanStop find_policy(Solver *solver) {
    CaravanStop stopped = budget_try(solver->budget, find_first_policy, solver);
    if (stopped) return stopped;
    return budget_try_to_improve(solver->budget, solver->straight.status == CARAVAN_FEASIBLE,
                                 find_best_policy, solver);
}

/* Why the restriction cannot be kept, if that is plain without a table. */
static const CaravanReason *flaw_of(const Solver *solver) {
    const Restriction *restriction = &solver->restriction;
    const Model *model = solver->model;
    if (restriction->flaw || !restriction->route) return restriction->flaw;
    return reason_of_fixed_timing(solver->budget, solver->whole, model->to_end[model->start], model->days);
}

/* Why no policy can guarantee arrival. */
static const CaravanReason *explain(const Solver *solver) {
    CaravanBudget *budget = solver->budget;
    const Restriction *restriction = &solver->restriction;
    const Model *model = solver->model, *whole = solver->whole;
    bool can_be_carried = solver->optimum.can_be_carried;
    if (!restriction->route && !restriction->buyer) return optimum_reason(budget, whole, can_be_carried);
    const CaravanReason *timing =
        restriction->route
            ? reason_of_fixed_timing(budget, whole, model->to_end[model->start], model_worst_calm_days(model))
            : reason_of_worst_timing(budget, whole);
    if (timing) return timing;
    if (restriction->buyer) return reason_of_purchase(budget, restriction);
    return can_be_carried ? reason_of_fixed_funds(budget, whole) : reason_of_fixed_load(budget, whole);
}

CaravanSolution *forecast_solve(CaravanBudget *budget, const Model *model, const CaravanOptions *options) {
    Restriction restriction = restriction_of(budget, model, options);
    Solver solver = {.budget = budget,
                     .scratch = budget_scratch(budget),
                     .whole = model,
                     .model = restriction_model(budget, model, &restriction),
                     .restriction = restriction,
                     .skies = options->skies,
                     .seed = options->seed,
                     .wants_rules = options->wants_policy,
                     .optimum = {.objective = NAN, .bound = caravan_coins(model_ceiling(model))},
                     .result = NEW(budget, CaravanSolution, 1)};
    CaravanSolution *result = solver.result;
    result->success_probability = NAN;
    const CaravanReason *flaw = flaw_of(&solver);
    if (flaw) solver.optimum.status = CARAVAN_INFEASIBLE;
    CaravanStop stopped = flaw ? CARAVAN_FINISHED : find_policy(&solver);
    budget_clear(solver.scratch);
    Optimum *optimum = &solver.optimum;
    if (solver.straight.status == CARAVAN_FEASIBLE && optimum->status != CARAVAN_OPTIMAL &&
        !(optimum->objective >= solver.straight.objective)) {
        *result = solver.going_straight;
        optimum->status = CARAVAN_FEASIBLE;
        optimum->objective = solver.straight.objective;
    }
    result->stopped = stopped;
    result->status = optimum->status;
    result->objective = estimate_exact(optimum->objective);
    result->upper_bound = optimum->bound;
    result->funds_bind = optimum->funds_bind;
    result->nodes = optimum->nodes;
    if (result->status == CARAVAN_INFEASIBLE) result->reason = flaw ? flaw : explain(&solver);
    return result;
}
