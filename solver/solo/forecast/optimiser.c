#include "solo/forecast/optimiser.h"

#include "model/variants.h"
#include "solo/table/build.h"
#include "solo/table/precision.h"
#include "solo/table/survey.h"

/* The coarsest step of funds, as a share of what a full load costs. */
#define COARSEST_SHARE (1.0 / 6)

/* The most effort that a test allows itself. */
#define LITTLE 2e7

/* Counting every coin in a policy on credit is worth a try only while its states are few. */
enum { MOST_NODES_WITH_FUNDS = 100000 };

/* Once there is a policy from a table with funds, a better one is given up after a few seconds. */
enum { MOST_NODES_TO_IMPROVE = 4000000 };

/* A shorter game's exact policy proves nothing, and where funds are ample every coin keeps its games apart.
 */
enum { MOST_NODES_OF_A_SHORTER_GAME = 500000 };

/* A table with an earlier deadline repeats the day that has this many left, besides the way to the end. */
enum { LOOK_AHEAD = 32 };

Optimiser optimiser_open(CaravanBudget *budget, const Model *model, Origin origin, const Client *client,
                         Optimum *optimum) {
    model =
        model_within_reach_of(budget, model, origin.state.funds + model_most_income(model, origin.state.day));
    CaravanMoney unit = layers_unit(model, &origin.state, origin.has_bought);
    Optimiser optimiser = {
        .budget = budget,
        .room = budget_scratch(budget),
        .surveys = budget_scratch(budget),
        .model = model,
        .tabled = model,
        .origin = origin,
        .client = client,
        .scope = {.root = origin.state, .access = DAY_BY_DAY, .precise = budget->switches & IN_DOUBLES},
        .unit = unit,
        .coarsest = layers_step(model, unit, COARSEST_SHARE),
        .strip = strip_new(model),
        .optimum = optimum};
    strip_widen(&optimiser.strip, model, origin.state.stock);
    return optimiser;
}

static double payoff_of(const FirstDay *first) {
    return caravan_coins(first->origin.state.funds) + first->decision.value;
}

static void clear_room(Optimiser *optimiser) {
    budget_clear(optimiser->room);
    optimiser->best.policy.table = NULL;
}

void optimiser_forget_tables(Optimiser *optimiser) {
    clear_room(optimiser);
    budget_clear(optimiser->surveys);
    optimiser->survey = NULL;
}

/* Only the answer shows whether floats are fine enough. If they are not, all later tables have doubles. */
static bool turns_to_doubles(Optimiser *optimiser, const FirstDay *first) {
    if (optimiser->scope.precise) return false;
    return optimiser->scope.precise =
               forecast_needs_doubles(optimiser->model, first->decision.value, payoff_of(first));
}

FirstDay optimiser_on_credit(Optimiser *optimiser) {
    CaravanBudget *room = optimiser->room;
    clear_room(optimiser);
    const Table *table = optimiser->client->value_other_steps
                             ? table_obtain_for_advice(room, optimiser->model, optimiser->scope)
                             : table_obtain(room, optimiser->model, optimiser->scope, true);
    FirstDay first = first_day_of(policy_of(room, optimiser->model, table), optimiser->origin);
    return turns_to_doubles(optimiser, &first) ? optimiser_on_credit(optimiser) : first;
}

/* All the tables with funds are laid out alike, as long as their deadline and precision stay the same. */
static const Table *survey(Optimiser *optimiser) {
    Scope scope = optimiser->scope;
    const Table *last = optimiser->survey;
    if (optimiser->tabled != optimiser->model) scope.precise = false; /* it proves nothing */
    if (optimiser_values_other_steps(optimiser)) scope.coverage = ANY_FIRST_STEP;
    if (!last || last->days != optimiser->tabled->days || last->scope.precise != scope.precise)
        optimiser->survey = table_survey(optimiser->surveys, optimiser->tabled, scope);
    return optimiser->survey;
}

static const Table *survey_after_purchase(const Optimiser *optimiser, Scope scope, const Decision *purchase) {
    scope.root = origin_after_purchase(optimiser->model, &optimiser->origin, purchase);
    scope.has_bought = true;
    return table_survey(optimiser->room, optimiser->tabled, scope);
}

static double effort_of(const Optimiser *optimiser, double usual) {
    return optimiser->budget->switches & LITTLE_EFFORT && isfinite(usual) ? fmin(usual, LITTLE) : usual;
}

static Policy funded_policy(const Optimiser *optimiser, const Table *table, Layers layers, double effort) {
    Policy policy = policy_of(optimiser->room, optimiser->tabled, table);
    Strip strip = layers.rounding == ROUNDED_DOWN ? optimiser->strip : (Strip){0};
    policy.funded =
        funded_build(optimiser->room, optimiser->tabled, table, layers, strip, effort_of(optimiser, effort));
    return policy;
}

/* Once the first purchase is chosen, far fewer states can follow, and only those need working out again. */
FirstDay optimiser_with_funds(Optimiser *optimiser, Layers layers, double effort) {
    const Model *model = optimiser->model, *tabled = optimiser->tabled;
    clear_room(optimiser);
    Policy policy = funded_policy(optimiser, survey(optimiser), layers, effort);
    if (!policy.funded) return (FirstDay){0};
    FirstDay first = first_day_of(policy, optimiser->origin);
    if (tabled == model && turns_to_doubles(optimiser, &first))
        return optimiser_with_funds(optimiser, layers, effort);
    first.repeated_day = tabled->days - model->to_end[first.origin.state.place] - LOOK_AHEAD;
    if (tabled != model && layers.rounding != NOT_ROUNDED && first.repeated_day > first.origin.state.day &&
        model_repeats_after(model, first.repeated_day))
        first.repeats = model->days - tabled->days;
    if (!layers_round_up(layers) && !optimiser_values_other_steps(optimiser) && !first.may_wait)
        funded_narrow(policy.funded, survey_after_purchase(optimiser, policy.table->scope, &first.decision));
    return first;
}

FirstDay optimiser_after_purchase(Optimiser *optimiser, Decision purchase, double effort) {
    clear_room(optimiser);
    const Table *table = survey_after_purchase(optimiser, optimiser->scope, &purchase);
    return (FirstDay){.policy =
                          funded_policy(optimiser, table, (Layers){NOT_ROUNDED, optimiser->unit}, effort),
                      .origin = optimiser->origin,
                      .decision = purchase,
                      .purse_step = optimiser->unit};
}

CaravanMoney optimiser_finest_step(Optimiser *optimiser, CaravanMoney step, double effort) {
    const Table *table = survey(optimiser);
    CaravanMoney finest = 0;
    while (finest != step && funded_most_work(optimiser->tabled, table, (Layers){.step = step}) <=
                                 effort_of(optimiser, effort)) {
        finest = step;
        step = step < 3 * optimiser->unit ? optimiser->unit : step / 2;
    }
    return finest;
}

static bool is_within_effort(const Optimiser *optimiser, int days, CaravanMoney step, double effort) {
    CaravanBudget *scratch = budget_scratch(optimiser->budget);
    const Model *model = model_with_deadline(scratch, optimiser->model, days, 0);
    double work =
        funded_most_work(model, table_survey(scratch, model, optimiser->scope), (Layers){.step = step});
    budget_clear(scratch);
    return work <= effort_of(optimiser, effort);
}

int optimiser_latest_deadline(const Optimiser *optimiser, int least, int most, CaravanMoney step,
                              double effort) {
    if (least > most || !is_within_effort(optimiser, least, step, effort)) return 0;
    while (least < most) {
        int middle = (least + most + 1) / 2;
        if (is_within_effort(optimiser, middle, step, effort))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

static void settle(const Optimiser *optimiser, bool is_better) {
    Optimum *optimum = optimiser->optimum;
    if (forecast_meets_bound(optimum->objective, optimum->bound)) optimum->status = CARAVAN_OPTIMAL;
    if (isnan(optimum->objective)) return;
    budget_report(optimiser->budget, &(CaravanProgress){.phase = "policies",
                                                        .fraction = -1,
                                                        .improved = is_better,
                                                        .best = optimum->objective,
                                                        .bound = optimum->bound});
}

void optimiser_take_bound(Optimiser *optimiser, const FirstDay *first) {
    Optimum *optimum = optimiser->optimum;
    strip_widen(&optimiser->strip, optimiser->model,
                pair_add(first->origin.state.stock, first->decision.buy));
    double bound = forecast_bound(optimiser->model, payoff_of(first), first->decision.value,
                                  first->policy.table->scope.precise);
    if (forecast_is_hopeless(optimiser->model, bound))
        optimum->status = CARAVAN_INFEASIBLE;
    else
        optimum->bound = fmin(optimum->bound, bound);
    if (optimum_is_open(optimum)) settle(optimiser, false);
}

bool optimiser_try_policy(Optimiser *optimiser, const FirstDay *first) {
    const Client *client = optimiser->client;
    const FundedTable *funded = first->policy.funded;
    Optimum *optimum = optimiser->optimum;
    Strategy strategy = first_day_strategy(first);
    if (optimum->layers.step && first->purse_step) strategy.most_nodes = MOST_NODES_TO_IMPROVE;
    if (first->counts_funds && !first->purse_step) strategy.most_nodes = MOST_NODES_WITH_FUNDS;
    if (funded && funded->induction.layers.rounding == NOT_ROUNDED && optimiser->tabled != optimiser->model)
        strategy.most_nodes = MOST_NODES_OF_A_SHORTER_GAME;
    const Watcher *watcher = client->begin(client->context, optimiser->room, first, &strategy);
    Evaluation evaluation = evaluate(optimiser->room, optimiser->model, &strategy, watcher);
    optimum->nodes += evaluation.nodes;
    double worth = evaluation_worth(optimiser->model, &evaluation);
    if (isinf(worth) || worth <= optimum->objective) return evaluation.overspends;
    client->accept(client->context, &evaluation);
    optimum->status = CARAVAN_FEASIBLE;
    optimum->objective = worth;
    optimum->layers = funded ? funded->induction.layers : (Layers){0};
    optimum->work = funded ? funded->work : 0;
    optimiser->best = *first;
    optimiser->best_tabled = optimiser->tabled;
    settle(optimiser, true);
    return false;
}

FirstDay optimiser_recall_best(Optimiser *optimiser) {
    if (optimiser->best.policy.table) {
        policy_rewind(optimiser->room, &optimiser->best.policy, optimiser->origin.state.day);
        return optimiser->best;
    }
    if (!optimiser->optimum->layers.step) return optimiser_on_credit(optimiser);
    optimiser->tabled = optimiser->best_tabled;
    FirstDay first = optimiser_with_funds(optimiser, optimiser->optimum->layers, INFINITY);
    optimiser->tabled = optimiser->model;
    return first;
}
