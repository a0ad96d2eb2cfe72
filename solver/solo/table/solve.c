/* One player in unknown weather, from day 0: the best policy, a game that shows it, and its outcomes. */
#include "model/variants.h"
#include "play/play.h"
#include "solo/table/build.h"
#include "solo/table/optimise.h"
#include "solo/table/summary.h"

/* A policy is suspected of failing on purpose below the first, and found to if a harsher penalty adds the
 * second. */
#define SUSPECT_SUCCESS 0.99
#define CLEARLY_SAFER 0.01

/* That is only a warning, so its table has at most about this many layers. */
enum { MOST_LAYERS_TO_WARN = 1000, LARGE_PLANE = 10000, LAYERS_OF_LARGE_PLANES = 10 };

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    const CaravanSky *skies;
    uint64_t seed;
    bool wants_rules;
    const Summary *summary; /* of the policy in hand */
    Optimum optimum;
    CaravanForecast *result;
} Solver;

static const Watcher *begin(void *context, CaravanBudget *scratch, const FirstDay *first,
                            const Strategy *strategy) {
    (void)first;
    Solver *solver = context;
    solver->summary =
        summary_open(scratch, solver->model, strategy, solver->skies, solver->seed, solver->wants_rules);
    return &solver->summary->watcher;
}

/* The result changes only once nothing more can fail. */
static void accept(void *context, const Evaluation *evaluation) {
    Solver *solver = context;
    CaravanForecast next = {.success_probability = evaluation->success};
    summary_close(solver->budget, solver->summary, evaluation, &next);
    *solver->result = next;
}

static Layers coarser(const Model *model, Layers layers) {
    Pair most = model_most_useful(model, 0);
    int count = most.water * most.food > LARGE_PLANE ? LAYERS_OF_LARGE_PLANES : MOST_LAYERS_TO_WARN;
    for (; layers.count > count; layers.count = layers.count / 2 + 1) layers.step *= 2;
    return layers;
}

static bool fails_on_purpose(const Solver *solver, Origin origin) {
    CaravanBudget *scratch = solver->scratch;
    double success = solver->result->success_probability;
    if (solver->model->weather.is_worst_case || !(success < SUSPECT_SUCCESS)) return false;
    const Model *harsh = model_with_harshest_penalty(scratch, solver->model);
    if (!harsh) return false;
    Scope scope = solver->optimum.scope;
    scope.access = DAY_BY_DAY;
    scope.root = origin.state;
    scope.layers = coarser(harsh, scope.layers);
    FirstDay first =
        first_day_of(policy_of(scratch, harsh, table_obtain(scratch, harsh, scope, false)), origin);
    Strategy careful = first_day_strategy(&first);
    careful.first.purse = careful.first_funds;
    return evaluate(scratch, harsh, &careful, NULL).success > success + CLEARLY_SAFER;
}

static void find_policy(void *context) {
    Solver *solver = context;
    Origin origin = {.state = first_state(solver->model), .today = UNSEEN};
    optimise(solver->scratch, solver->model, origin,
             &(Client){.context = solver, .begin = begin, .accept = accept}, &solver->optimum);
    solver->result->fails_on_purpose = fails_on_purpose(solver, origin);
}

static CaravanForecast *solve(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                              uint64_t seed, bool with_rules) {
    Solver solver = {.budget = budget,
                     .scratch = budget_scratch(budget),
                     .model = model,
                     .skies = play_skies(budget, model, skies),
                     .seed = seed,
                     .wants_rules = with_rules,
                     .optimum = {.objective = NAN, .bound = caravan_coins(model_ceiling(model))},
                     .result = NEW(budget, CaravanForecast, 1)};
    CaravanForecast *result = solver.result;
    result->success_probability = NAN;
    CaravanStop stopped = budget_try(budget, find_policy, &solver);
    budget_clear(solver.scratch);
    const Optimum *optimum = &solver.optimum;
    result->stopped = stopped;
    result->status = optimum->status;
    result->objective = optimum->objective;
    result->bound = optimum->bound;
    result->funds_bind = optimum->funds_bind;
    result->nodes = optimum->nodes;
    if (result->status == CARAVAN_INFEASIBLE)
        result->reason = optimum_reason(budget, model, optimum->can_be_carried);
    return result;
}

CaravanError caravan_solve_forecast(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                                    uint64_t seed, bool with_rules, CaravanForecast **forecast) {
    RETURN_GUARDED(budget,
                   *forecast = solve(budget, model_compile_solo(budget, level), skies, seed, with_rules));
}
