/* Closes the gap between a policy and a bound.
 *
 * The first table allows credit. It is a bound, and if its policy never needs any credit, that policy is
 * optimal and nothing more is done. Otherwise funds bind, and go into the state in layers. If the table that
 * rounds nothing can be afforded, it is both policy and bound. If not, a table rounded down gives a policy,
 * whose exact worth is evaluated, and one rounded up gives a bound. Then the layers get finer.
 *
 * Where funds bind in a game with over LONG_GAME days to spare, the policy comes from the table of a game
 * with SHORT_GAME. It repeats one day of that table for as long as the real deadline allows, and then plays
 * the table's ending. Days whose weather is given do not count as spare. If the days are never alike, as with
 * a terrain's own weather, the shorter game is only a first policy, and the whole game gets a table with the
 * same layers. With items, a first policy may come from the latest deadline whose table is within the effort.
 *
 * State: the best policy's worth, and the least bound.
 * Cost: the rounds end when the two meet or the effort is spent. Effort is counted in work and not in time,
 * so the answer is the same on any machine.
 * Why it is right: the objective is always an evaluated policy's, and every bound is a relaxation's. */
#include "solo/forecast/optimise.h"

#include "model/reason.h"
#include "model/variants.h"
#include "solo/forecast/optimiser.h"
#include "solo/table/build.h"

/* The most work for one table, by funded_most_work(). Each takes a few seconds at most, since a policy's
 * table keeps to a strip, and an exact one soon finds that more funds make no difference. */
#define EXACT_EFFORT 6e10
#define FIRST_POLICY_EFFORT 7e9
#define POLICY_EFFORT 1.5e10
#define BOUND_EFFORT 8e9
#define FRUGAL_EFFORT 4e9
#define QUICK_EFFORT 1.2e9

/* A policy's table with more than this would be given up before it is done. */
#define HOPELESS_EFFORT (6 * POLICY_EFFORT)

/* A round has this many times the effort of the one before. */
enum { ROUNDS = 3, GROWTH = 64 };

/* Policies that have taken no more than this to evaluate are quick, however fine. */
enum { FEW_NODES = 100000 };

/* In days besides the fixed ones. A long game is played by the table of a short one. */
enum { SHORTEST_GAME = 16, MONTH = 30, SHORT_GAME = 52, LONG_GAME = 72 };

/* The share of the bound that a good policy earns. */
#define GOOD_SHARE 0.8

/* A purse of up to this many units is small. */
enum { SMALL_PURSE = 400 };

/* The share of the funds that a first purchase spends when little is known. */
#define FRUGAL_SHARE 0.6

bool policy_can_carry(const Policy *policy, State state) {
    state.funds = ANY_FUNDS;
    return isfinite(policy_open(policy, &state).value);
}

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    bool can_arrive;
} Walk;

/* Whether a player who needed no supplies could be sure to arrive. */
static void try_walk(void *context) {
    Walk *walk = context;
    CaravanBudget *scratch = budget_scratch(walk->budget);
    const Model *model = model_with_ample_funds(scratch, model_without_consumption(scratch, walk->model));
    Scope scope = {.root = first_state(model), .access = DAY_BY_DAY};
    Policy policy = policy_of(scratch, model, table_obtain(scratch, model, scope, false));
    walk->can_arrive = policy_can_carry(&policy, scope.root);
    budget_clear(scratch);
}

const CaravanReason *optimum_reason(CaravanBudget *budget, const Model *model, bool can_be_carried) {
    const CaravanReason *timing = reason_of_worst_timing(budget, model);
    if (timing) return timing;
    if (can_be_carried) return reason_of_funds(budget, model);
    Walk walk = {.budget = budget, .model = model, .can_arrive = true};
    if (!model_is_uniform(model)) budget_try_to_improve(budget, true, try_walk, &walk);
    return (walk.can_arrive ? reason_of_load : reason_of_halts)(budget, model);
}

/* The days whose weather is given, and then the way to the end. */
static int fixed_days(const Optimiser *optimiser) {
    const State *root = &optimiser->origin.state;
    return max_int(root->day, optimiser->model->weather.known_days) + optimiser->model->to_end[root->place];
}

static bool is_long(const Optimiser *optimiser) {
    return optimiser->model->days - fixed_days(optimiser) > LONG_GAME;
}

/* Whether the best policy is the optimum of a month or more, and near enough to the bound that a rough policy
 * for the whole game is not worth its seconds. */
static bool has_good_shorter_game(const Optimiser *optimiser) {
    const Optimum *optimum = optimiser->optimum;
    return optimum->layers.step == optimiser->unit &&
           optimiser->best_tabled->days >= fixed_days(optimiser) + MONTH &&
           optimiser->best_tabled != optimiser->model && optimum->objective >= GOOD_SHARE * optimum->bound;
}

/* A long game's table is worked out many times over as it is read, which matters unless it is small. */
static bool is_slow_to_read(Optimiser *optimiser) {
    return is_long(optimiser) && !optimiser_finest_step(optimiser, optimiser->coarsest, QUICK_EFFORT);
}

/* A gap without either of these is the rounding of the cells, which layers would not close. */
static bool needs_layers(const Optimiser *optimiser) {
    const Optimum *optimum = optimiser->optimum;
    return optimum_is_open(optimum) && (optimum->funds_bind || model_forfeits(optimiser->model)) &&
           !optimiser->client->wants_no_layers && !optimiser->is_exact;
}

/* Items make the exact table slow, but one first purchase leaves about a fifth of its work. So a good policy
 * comes first. */
static Decision frugal_purchase(const Optimiser *optimiser, const FirstDay *first) {
    Origin poorer = optimiser->origin;
    if (!optimiser->model->item_count || poorer.state.day || poorer.has_bought)
        return (Decision){.value = -INFINITY};
    poorer.state.funds = (CaravanMoney)((double)poorer.state.funds * FRUGAL_SHARE);
    return first_day_of(first->policy, poorer).decision;
}

static void try_credit(Optimiser *optimiser) {
    Optimum *optimum = optimiser->optimum;
    const State *root = &optimiser->origin.state;
    FirstDay first = optimiser_on_credit(optimiser);
    Decision frugal = frugal_purchase(optimiser, &first);
    optimum->can_be_carried =
        isfinite(first.decision.value) || (!root->day && policy_can_carry(&first.policy, *root));
    optimiser_take_bound(optimiser, &first);
    if (optimum_is_open(optimum)) optimum->funds_bind = optimiser_try_policy(optimiser, &first);
    if (has_good_shorter_game(optimiser)) return;
    bool is_frugal_first = isfinite(frugal.value) && needs_layers(optimiser) &&
                           !optimiser_finest_step(optimiser, optimiser->unit, QUICK_EFFORT);
    /* Items tempt a player with credit to spend all on day 0, so there the exact table is the better try. */
    bool is_futile = is_frugal_first && optimiser_finest_step(optimiser, optimiser->unit, EXACT_EFFORT);
    if (optimum->funds_bind && !is_futile && !is_slow_to_read(optimiser)) {
        /* If only rare games overspend, the same policy within the funds meets the bound. */
        policy_rewind(optimiser->room, &first.policy, root->day);
        first.counts_funds = true;
        optimiser_try_policy(optimiser, &first);
    }
    if (is_frugal_first && needs_layers(optimiser)) {
        first = optimiser_after_purchase(optimiser, frugal, FRUGAL_EFFORT);
        if (first.policy.funded) optimiser_try_policy(optimiser, &first);
    }
}

/* A policy for an earlier deadline is legal too. This takes the latest, with up to `spare` days to spare,
 * whose table is within the effort. False if there is none. */
static bool try_shorter_game(Optimiser *optimiser, Layers layers, int spare, double effort) {
    const Model *model = optimiser->model;
    int fixed = fixed_days(optimiser), most = min_int(fixed + spare, model->days - 1);
    optimiser_forget_tables(optimiser);
    int days = optimiser_latest_deadline(optimiser, fixed + SHORTEST_GAME, most, layers.step, effort);
    if (!days) return false;
    optimiser->tabled = model_with_deadline(optimiser->budget, model, days, 0);
    FirstDay first = optimiser_with_funds(optimiser, layers, effort);
    bool has_policy = first.policy.funded && isfinite(first.decision.value);
    if (has_policy) optimiser_try_policy(optimiser, &first);
    optimiser->tabled = model;
    optimiser_forget_tables(optimiser);
    return has_policy;
}

/* Rounded funds serve a game with items and a small purse badly, so more days would earn less once they put
 * the exact table out of reach. This comes first, since such a game's table on credit may not fit either. */
static void try_exact_shorter_game(Optimiser *optimiser) {
    const Model *model = optimiser->model;
    if (!model->item_count || optimiser->origin.state.funds / optimiser->unit > SMALL_PURSE) return;
    if (optimiser->client->wants_no_layers || model->days <= fixed_days(optimiser) + SHORTEST_GAME) return;
    if (is_long(optimiser) || !optimiser_finest_step(optimiser, optimiser->unit, EXACT_EFFORT))
        try_shorter_game(optimiser, (Layers){NOT_ROUNDED, optimiser->unit}, SHORT_GAME, EXACT_EFFORT);
}

/* False if the table proves to be beyond the effort. */
static bool try_layers(Optimiser *optimiser, Rounding rounding, CaravanMoney step, double effort) {
    Layers layers = {
        step == optimiser->unit && optimiser->tabled == optimiser->model ? NOT_ROUNDED : rounding, step};
    FirstDay first = optimiser_with_funds(optimiser, layers, effort);
    if (!first.policy.funded) return false;
    if (layers.rounding != ROUNDED_DOWN) optimiser_take_bound(optimiser, &first);
    optimiser->is_exact = layers.rounding == NOT_ROUNDED;
    if (!layers_round_up(layers) && optimum_is_open(optimiser->optimum) && isfinite(first.decision.value))
        optimiser_try_policy(optimiser, &first);
    return true;
}

/* Tries the finest table within the effort, if it is finer than the last of its kind. Returns the step to
 * beat. */
static CaravanMoney try_finer(Optimiser *optimiser, Rounding rounding, CaravanMoney last, double effort) {
    CaravanMoney step =
        needs_layers(optimiser) ? optimiser_finest_step(optimiser, optimiser->coarsest, effort) : 0;
    for (; step && step < last; step *= 2)
        if (try_layers(optimiser, rounding, step, 2 * effort)) return step;
    return last;
}

/* On an average day of the long game, half of its gains are still to come. */
static const Model *shortened(const Optimiser *optimiser) {
    double gains = fmax(optimiser->optimum->bound * CARAVAN_COIN - (double)optimiser->origin.state.funds, 0);
    return model_with_deadline(optimiser->budget, optimiser->model, fixed_days(optimiser) + SHORT_GAME,
                               (CaravanMoney)(gains / 2));
}

/* Returns the step of funds, or 0 if even the coarsest table is far beyond the effort. */
static CaravanMoney try_coarse_policy(Optimiser *optimiser, double effort) {
    CaravanMoney step = optimiser_finest_step(optimiser, optimiser->coarsest, effort);
    step = step ? max64(step, optimiser->coarsest / 4) : optimiser->coarsest;
    return try_layers(optimiser, ROUNDED_DOWN, step, 2 * POLICY_EFFORT) ? step : 0;
}

/* There is to be a policy even if no table is within the effort. A short game's table ends a long game early
 * unless it has a day to repeat. Returns the step to beat. */
static CaravanMoney try_first_policy(Optimiser *optimiser) {
    const Model *model = optimiser->model;
    if (has_good_shorter_game(optimiser)) return optimiser->coarsest;
    if (model->item_count && !optimiser_finest_step(optimiser, optimiser->coarsest, HOPELESS_EFFORT) &&
        try_shorter_game(optimiser, (Layers){ROUNDED_DOWN, optimiser->coarsest}, MONTH, 3 * POLICY_EFFORT))
        return optimiser->coarsest;
    if (is_long(optimiser)) {
        optimiser->tabled = shortened(optimiser);
        CaravanMoney step = try_coarse_policy(optimiser, QUICK_EFFORT);
        optimiser->tabled = model;
        bool is_enough = model_repeats_after(model, model->days) && is_slow_to_read(optimiser);
        if (step && (is_enough || try_layers(optimiser, ROUNDED_DOWN, step, 2 * POLICY_EFFORT))) return step;
    }
    bool is_slow = is_long(optimiser) || model_forfeits(model);
    double effort = is_slow ? QUICK_EFFORT : FIRST_POLICY_EFFORT;
    /* Where the coarsest table takes almost as long as the last one, only the last is made. */
    if (!is_slow && !optimiser_finest_step(optimiser, optimiser->coarsest, effort)) effort = POLICY_EFFORT;
    CaravanMoney step = try_coarse_policy(optimiser, effort);
    if (step) return step;
    FirstDay first = optimiser_on_credit(optimiser);
    first_day_count_coarsely(&first);
    optimiser_try_policy(optimiser, &first);
    return optimiser->coarsest;
}

static void try_interpolating(Optimiser *optimiser) {
    CaravanMoney income = model_income_unit(optimiser->model),
                 step = income ? min64(optimiser->coarsest, income) : optimiser->coarsest;
    if (needs_layers(optimiser) && model_forfeits(optimiser->model) && income % step == 0 &&
        optimiser_finest_step(optimiser, step, BOUND_EFFORT))
        try_layers(optimiser, INTERPOLATED, step, 2 * BOUND_EFFORT);
}

/* A bound comes first, since its purchase guides the policy's strip, unless the gap is so small that a finer
 * policy may close it alone. With forfeits a rounded bound is never met, and a finer policy is slow to
 * evaluate, since every coin keeps games apart. */
static void try_rounds(Optimiser *optimiser, CaravanMoney policy) {
    const Optimum *optimum = optimiser->optimum;
    bool forfeits = model_forfeits(optimiser->model);
    CaravanMoney bound = 2 * optimiser->coarsest;
    for (int round = 1; round <= ROUNDS; round++) {
        bool is_close = optimum->bound - optimum->objective <= fabs(optimum->objective) / 1000;
        if (forfeits && is_close && round == ROUNDS && optimum->nodes > FEW_NODES) return;
        double share = pow(GROWTH, round - ROUNDS);
        if (!is_close) bound = try_finer(optimiser, ROUNDED_UP, bound, share * BOUND_EFFORT);
        policy = try_finer(optimiser, ROUNDED_DOWN, policy,
                           share * POLICY_EFFORT / (forfeits || is_long(optimiser) ? 3 : 1));
        if (is_close) bound = try_finer(optimiser, ROUNDED_UP, bound, share * BOUND_EFFORT);
    }
}

/* The estimate of a table's work counts on every layer, and most stocks need a few. So a small game goes on
 * by the work that its best table really took, for as long as a finer one earns more. */
static void try_by_measured_work(Optimiser *optimiser) {
    enum { FINER = 4 };
    const Optimum *optimum = optimiser->optimum;
    CaravanMoney step = optimum->layers.step;
    if (!step) return;
    optimiser->tabled = optimiser->best_tabled;
    while (needs_layers(optimiser) && step == optimum->layers.step && step > optimiser->unit &&
           optimum->nodes <= FEW_NODES && FINER * optimum->work <= POLICY_EFFORT / 3) {
        step = step < optimiser->unit * 2 * FINER ? optimiser->unit : step / FINER;
        try_layers(optimiser, ROUNDED_DOWN, step, POLICY_EFFORT / 3);
    }
    optimiser->tabled = optimiser->model;
}

static bool try_exact(Optimiser *optimiser, double effort) {
    return optimiser_finest_step(optimiser, optimiser->unit, effort) &&
           try_layers(optimiser, NOT_ROUNDED, optimiser->unit, effort);
}

/* An exact table that may take seconds comes after a quick policy, in case the time runs out. */
static bool is_solved_exactly(Optimiser *optimiser) {
    if (try_exact(optimiser, QUICK_EFFORT)) return true;
    if (is_long(optimiser) || !optimiser_finest_step(optimiser, optimiser->unit, EXACT_EFFORT)) return false;
    if (!optimiser->optimum->layers.step) try_coarse_policy(optimiser, QUICK_EFFORT / 8);
    return !needs_layers(optimiser) || try_exact(optimiser, EXACT_EFFORT);
}

static void refine(Optimiser *optimiser) {
    bool rounds_first = optimiser->budget->switches & ROUNDED_LAYERS;
    if (!rounds_first && is_solved_exactly(optimiser)) return;
    CaravanMoney policy = try_first_policy(optimiser);
    try_interpolating(optimiser);
    if (rounds_first && needs_layers(optimiser))
        try_layers(optimiser, ROUNDED_UP, optimiser->coarsest, BOUND_EFFORT);
    try_rounds(optimiser, policy);
    try_by_measured_work(optimiser);
}

/* The best step may need no care for the funds where another does, so a table that proves the first may be
 * too coarse for the rest. */
static void value_other_steps(Optimiser *optimiser) {
    const Client *client = optimiser->client;
    FirstDay first = optimiser_recall_best(optimiser);
    Layers layers = optimiser->optimum->layers;
    bool rounds_nothing = layers.rounding == NOT_ROUNDED && optimiser->best_tabled == optimiser->model;
    if (client->value_other_steps(client->context, optimiser->room, &first, !layers.step || rounds_nothing))
        return;
    if (client->wants_no_layers || rounds_nothing) return;
    bool is_exact = optimiser_finest_step(optimiser, optimiser->unit, QUICK_EFFORT);
    if (layers.step && !is_exact) return;
    layers = is_exact ? (Layers){NOT_ROUNDED, optimiser->unit}
                      : (Layers){ROUNDED_DOWN, max64(optimiser->coarsest / 4, optimiser->unit)};
    first = optimiser_with_funds(optimiser, layers, QUICK_EFFORT);
    if (first.policy.funded) client->value_other_steps(client->context, optimiser->room, &first, is_exact);
}

void optimise(CaravanBudget *budget, const Model *model, Origin origin, const Client *client,
              Optimum *optimum) {
    Optimiser optimiser = optimiser_open(budget, model, origin, client, optimum);
    try_exact_shorter_game(&optimiser);
    try_credit(&optimiser);
    if (needs_layers(&optimiser)) refine(&optimiser);
    if (optimiser_values_other_steps(&optimiser) && !isnan(optimum->objective)) value_other_steps(&optimiser);
    optimiser_forget_tables(&optimiser);
}

double optimum_success_under(CaravanBudget *budget, const Model *model, Origin origin,
                             const Optimum *optimum) {
    enum { MOST_NODES = 1000000 };
    Optimiser optimiser = optimiser_open(budget, model, origin, &(Client){0}, NULL);
    FirstDay first = {0};
    if (optimum->layers.step && optimum->work <= QUICK_EFFORT / 4)
        first = optimiser_with_funds(&optimiser, optimum->layers, QUICK_EFFORT);
    if (!first.policy.funded) {
        first = optimiser_on_credit(&optimiser);
        if (optimum->funds_bind) first_day_count_coarsely(&first);
    }
    Strategy careful = first_day_strategy(&first);
    careful.most_nodes = MOST_NODES;
    Evaluation evaluation = evaluate(optimiser.room, optimiser.model, &careful, NULL);
    return evaluation.overspends || evaluation.gave_up ? 0 : evaluation.success;
}
