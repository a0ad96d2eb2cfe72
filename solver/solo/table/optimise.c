/* Closes the gap between a policy and a bound.
 *
 * The first table allows credit. It is a bound, and if its policy never needs any credit, that policy is
 * optimal and nothing more is done. Otherwise funds bind, and go into the state in layers. A table rounded
 * down gives a policy, whose exact worth is evaluated, and one rounded up gives a bound. Then the layers get
 * finer.
 *
 * State: the best policy's worth, the least bound, and the work done.
 * Cost: each round takes about four times the last. The rounds end when the two meet or the effort is spent.
 * Effort is counted in work and not in time, so the answer is the same on any machine. Why it is right: the
 * objective is always an evaluated policy's, and every bound is a relaxation's. When the step divides every
 * sum and the layers reach all funds, nothing is rounded, and the policy's table is the bound. */
#include "solo/table/optimise.h"

#include "model/reason.h"
#include "solo/table/build.h"
#include "solo/table/layers.h"
#include "solo/table/precision.h"
#include "solo/table/storage.h"
#include "solo/table/survey.h"

/* The most work for one table, in a table's units: the first policy's, which should be quick, as a multiple
 * of the table on credit; an exact table's, to go to it at once; the last policy's; and the last bound's.
 * Together they take a few seconds. */
#define FIRST_EFFORT_OVER_CREDIT 6
#define EXACT_EFFORT 3e7
#define POLICY_EFFORT 2.4e10
#define BOUND_EFFORT 1.3e10

enum { MOST_GRIDS = 128, MOST_NODES_WITH_FUNDS = 400000 };

/* A table with layers is not tried if one day of it is larger. */
#define LARGEST_DAY_BYTES (160.0 * (1 << 20))

typedef struct {
    CaravanBudget *budget;
    CaravanBudget *room; /* for one table at a time */
    const Model *model;
    Origin origin;
    const Client *client;
    Scope scope; /* on credit */
    Optimum *optimum;
} Optimiser;

bool policy_can_carry(const Policy *policy, State state) {
    state.funds = ANY_FUNDS;
    return isfinite(policy_open(policy, &state).value);
}

const CaravanReason *optimum_reason(CaravanBudget *budget, const Model *model, bool can_be_carried) {
    const CaravanReason *timing = reason_of_worst_timing(budget, model);
    if (timing) return timing;
    return can_be_carried ? reason_of_funds(budget, model) : reason_of_load(budget, model);
}

static bool is_open(const Optimum *optimum) {
    return optimum->status == CARAVAN_UNKNOWN || optimum->status == CARAVAN_FEASIBLE;
}

static double payoff_of(const FirstDay *first) {
    return caravan_coins(first->origin.state.funds) + first->decision.value;
}

static void settle(const Optimiser *optimiser, bool is_better) {
    Optimum *optimum = optimiser->optimum;
    if (forecast_meets_bound(optimum->objective, optimum->bound)) {
        optimum->status = CARAVAN_OPTIMAL;
        optimum->bound = optimum->objective;
    }
    if (isnan(optimum->objective)) return;
    budget_report(optimiser->budget, &(CaravanProgress){.phase = "policies",
                                                        .fraction = -1,
                                                        .improved = is_better,
                                                        .best = optimum->objective,
                                                        .bound = optimum->bound});
}

static void lower_bound_to(const Optimiser *optimiser, double bound) {
    Optimum *optimum = optimiser->optimum;
    if (forecast_is_hopeless(optimiser->model, bound))
        optimum->status = CARAVAN_INFEASIBLE;
    else
        optimum->bound = fmin(optimum->bound, bound);
    if (is_open(optimum)) settle(optimiser, false);
}

/* Returns whether it overspends. */
static bool try_policy(const Optimiser *optimiser, const FirstDay *first) {
    const Client *client = optimiser->client;
    Optimum *optimum = optimiser->optimum;
    Strategy strategy = first_day_strategy(first);
    if (first->counts_funds) strategy.most_nodes = MOST_NODES_WITH_FUNDS;
    const Watcher *watcher = client->begin(client->context, optimiser->room, first, &strategy);
    Evaluation evaluation = evaluate(optimiser->room, optimiser->model, &strategy, watcher);
    optimum->nodes += evaluation.nodes;
    double worth = evaluation_worth(optimiser->model, &evaluation);
    if (isinf(worth) || worth <= optimum->objective) return evaluation.overspends;
    client->accept(client->context, &evaluation);
    optimum->status = CARAVAN_FEASIBLE;
    optimum->objective = worth;
    optimum->scope = first->policy.table->scope;
    settle(optimiser, true);
    return false;
}

static FirstDay first_day_on_credit(const Optimiser *optimiser) {
    CaravanBudget *room = optimiser->room;
    budget_clear(room);
    const Table *table = optimiser->client->wants_every_step
                             ? table_obtain_for_advice(room, optimiser->model, optimiser->scope)
                             : table_obtain(room, optimiser->model, optimiser->scope, true);
    return first_day_of(policy_of(room, optimiser->model, table), optimiser->origin);
}

static void try_credit(Optimiser *optimiser) {
    Optimum *optimum = optimiser->optimum;
    FirstDay first = first_day_on_credit(optimiser);
    if (forecast_needs_doubles(optimiser->model, first.decision.value, payoff_of(&first))) {
        optimiser->scope.precise = true;
        first = first_day_on_credit(optimiser);
    }
    const State *root = &optimiser->origin.state;
    optimum->can_be_carried =
        isfinite(first.decision.value) || (!root->day && policy_can_carry(&first.policy, *root));
    lower_bound_to(optimiser, payoff_of(&first));
    if (is_open(optimum)) optimum->funds_bind = try_policy(optimiser, &first);
    if (!optimum->funds_bind) return;
    /* If only rare games overspend, the same policy within the funds meets the bound. */
    table_rewind(optimiser->room, first.policy.model, first.policy.table, root->day);
    first.counts_funds = true;
    try_policy(optimiser, &first);
}

/* A table on this grid, laid out but not yet worked out. */
static Table *survey(const Optimiser *optimiser, const Grid *grid, Rounding rounding) {
    Scope scope = optimiser->scope;
    scope.layers = grid_layers(grid, rounding);
    if (rounding == ROUNDED_UP) scope.access = FIRST_DAYS;
    if (rounding == ROUNDED_DOWN && optimiser->client->wants_every_step) scope.coverage = ANY_FIRST_STEP;
    budget_clear(optimiser->room);
    return table_survey(optimiser->room, optimiser->model, scope);
}

static double work_of(const Table *table) {
    return (double)table_largest_day(table) > LARGEST_DAY_BYTES ? INFINITY
                                                                : table->work * table_passes(table);
}

static FirstDay fill(Optimiser *optimiser, Table *table) {
    table_fill(optimiser->room, optimiser->model, table);
    return first_day_of(policy_of(optimiser->room, optimiser->model, table), optimiser->origin);
}

static void try_rounding_down(Optimiser *optimiser, const Grid *grid) {
    FirstDay first = fill(optimiser, survey(optimiser, grid, ROUNDED_DOWN));
    if (grid_is_exact(grid)) lower_bound_to(optimiser, payoff_of(&first));
    if (is_open(optimiser->optimum) && isfinite(first.decision.value)) try_policy(optimiser, &first);
}

static void try_rounding_up(Optimiser *optimiser, const Grid *grid) {
    FirstDay first = fill(optimiser, survey(optimiser, grid, ROUNDED_UP));
    lower_bound_to(optimiser, payoff_of(&first));
}

/* Ever finer grids, and the last of them that each effort allows. The coarsest is allowed whatever it takes,
 * so that there is an answer. */
typedef struct {
    Grid grids[MOST_GRIDS];
    int first, last_policy, last_bound;
} Schedule;

static void plan_rounds(const Optimiser *optimiser, Schedule *schedule) {
    Grid *grids = schedule->grids;
    grids[0] = grid_coarsest(optimiser->model, &optimiser->origin.state);
    Grid exact = grid_exact(grids[0]);
    if (grid_is_exact(&exact) && work_of(survey(optimiser, &exact, ROUNDED_DOWN)) <= EXACT_EFFORT)
        grids[0] = exact;
    double on_credit = table_survey(optimiser->room, optimiser->model, optimiser->scope)->work;
    double first_effort = fmin(FIRST_EFFORT_OVER_CREDIT * on_credit, POLICY_EFFORT / 8);
    for (int i = 1; i < MOST_GRIDS && !grid_is_exact(&grids[i - 1]); i++) {
        grids[i] = grid_refine(grids[i - 1]);
        double policy = work_of(survey(optimiser, &grids[i], ROUNDED_DOWN));
        double bound = work_of(survey(optimiser, &grids[i], ROUNDED_UP));
        if (policy <= first_effort) schedule->first = i;
        if (policy <= POLICY_EFFORT) schedule->last_policy = i;
        if (bound <= BOUND_EFFORT) schedule->last_bound = i;
        if (policy > POLICY_EFFORT && bound > BOUND_EFFORT) return;
    }
}

/* A policy's table is worked out several times and then evaluated, so only every other grid gets one, and the
 * bound after it is a grid finer. */
static void refine(Optimiser *optimiser) {
    Schedule *schedule = NEW(optimiser->budget, Schedule, 1);
    plan_rounds(optimiser, schedule);
    for (int i = schedule->first; i <= schedule->last_policy && is_open(optimiser->optimum); i++) {
        int left = schedule->last_policy - i;
        if (i != schedule->first && left % 2) continue;
        try_rounding_down(optimiser, &schedule->grids[i]);
        if (grid_is_exact(&schedule->grids[i]) || !is_open(optimiser->optimum)) return;
        if (!left)
            try_rounding_up(optimiser, &schedule->grids[schedule->last_bound]);
        else if (left > 2 && i + 1 < schedule->last_bound)
            try_rounding_up(optimiser, &schedule->grids[i + 1]);
    }
}

void optimise(CaravanBudget *budget, const Model *model, Origin origin, const Client *client,
              Optimum *optimum) {
    Optimiser optimiser = {.budget = budget,
                           .room = budget_scratch(budget),
                           .model = model,
                           .origin = origin,
                           .client = client,
                           .scope = {.root = origin.state, .access = DAY_BY_DAY},
                           .optimum = optimum};
    try_credit(&optimiser);
    /* A gap without either of these is the rounding of the cells, which layers would not close. */
    if (is_open(optimum) && (optimum->funds_bind || model_forfeits(model))) refine(&optimiser);
    budget_clear(optimiser.room);
}
