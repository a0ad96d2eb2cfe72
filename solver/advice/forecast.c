/* Advice in unknown weather: the first decision of the best policy from the player's state, and what each
 * other step earns if that policy is followed after it. Every figure is evaluated, not read off the table. */
#include "advice/forecast.h"

#include "advice/options.h"
#include "model/ending.h"
#include "model/reason.h"
#include "solo/forecast/optimise.h"
#include "solo/forecast/straight.h"
#include "solo/table/precision.h"

/* How hard to look. */
typedef enum { WITHOUT_TABLES, WITHOUT_LAYERS, IN_FULL } Depth;

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    Optimum optimum;
    Decision pending, chosen; /* of the policy in hand, and of the best one */
    Origin origin;
    Pair bought; /* blind, before that origin */
    Items held;  /* before any purchase */
    bool may_wait;
    bool is_purchase_open; /* whether a purchase that was made blind is not proven best */
    Depth depth;
    CaravanSky today;
    CaravanAdvice advice;
} Adviser;

static CaravanChoice option_of(const Adviser *adviser, Decision decision, double worth) {
    CaravanChoice option = {.buy = pair_add(adviser->bought, decision.buy),
                            .action = decision.step.action,
                            .place = decision.step.location,
                            .objective = isfinite(worth) ? worth : NAN,
                            .use = decision.step.item};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++)
        option.buy_items[i] = decision.items.count[i] - adviser->held.count[i];
    return option;
}

static const Watcher *begin(void *context, CaravanBudget *scratch, const FirstDay *first,
                            const Strategy *strategy) {
    (void)scratch, (void)strategy;
    Adviser *adviser = context;
    adviser->pending = first->decision;
    adviser->may_wait = first->may_wait;
    return NULL;
}

static void accept(void *context, const Evaluation *evaluation) {
    Adviser *adviser = context;
    CaravanChoice best = option_of(adviser, adviser->pending, evaluation_worth(adviser->model, evaluation));
    adviser->advice = (CaravanAdvice){.best = COPY(adviser->budget, CaravanChoice, &best, 1),
                                      .has_action = adviser->origin.today != UNSEEN,
                                      .success_probability = evaluation->success,
                                      .may_buy_more = adviser->may_wait};
    adviser->chosen = adviser->pending;
}

/* Each other step, with its best purchase by the table. */
static int list_deviations(const Adviser *adviser, CaravanBudget *scratch, FirstDay first,
                           FirstDay **others) {
    const State *state = &first.origin.state;
    Step *steps;
    int count = 0, open = options_list(scratch, adviser->model, state->day + 1, state->place, state->items,
                                       first.origin.today, &steps);
    CaravanStep chosen = step_in_plan(&adviser->chosen.step);
    first.counts_funds = false;
    if (!first.policy.funded) first.purse_step = 0;
    *others = NEW(scratch, FirstDay, open);
    for (int i = 0; i < open; i++) {
        budget_poll(scratch);
        if (step_matches(&steps[i], &chosen)) continue;
        (*others)[count] = first;
        (*others)[count++].decision = first_day_with_step(&first, &steps[i]);
    }
    return count;
}

/* Those that would overspend on credit are played again within their funds. */
static Evaluation *evaluate_deviations(CaravanBudget *scratch, const Model *model, const FirstDay *first,
                                       FirstDay *others, int count) {
    Strategy *strategies = NEW(scratch, Strategy, count);
    Evaluation *results = NEW(scratch, Evaluation, count), *again = NEW(scratch, Evaluation, count);
    for (int i = 0; i < count; i++) strategies[i] = first_day_strategy(&others[i]);
    evaluate_together(scratch, model, strategies, count, results);
    int poor = 0;
    for (int i = 0; i < count; i++) {
        if (!results[i].overspends) continue;
        first_day_count_coarsely(&others[i]);
        strategies[poor++] = first_day_strategy(&others[i]);
    }
    if (poor) policy_rewind(scratch, &first->policy, first->origin.state.day);
    evaluate_together(scratch, model, strategies, poor, again);
    for (int i = 0; i < count; i++)
        if (results[i].overspends) results[i] = *again++;
    return results;
}

/* The step's option from an earlier table, unless this one earns more. */
static CaravanChoice better_option(const CaravanAdvice *advice, CaravanChoice option) {
    for (int i = 0; i < advice->alternative_count; i++) {
        const CaravanChoice *earlier = advice->alternatives[i];
        bool is_same =
            earlier->action == option.action && earlier->place == option.place && earlier->use == option.use;
        if (is_same && (isnan(option.objective) || earlier->objective > option.objective)) return *earlier;
    }
    return option;
}

/* A step that turns out to earn more than the advice takes its place. Returns whether each step is proven to
 * earn its most. */
static bool value_other_steps(void *context, CaravanBudget *scratch, const FirstDay *first, bool is_bound) {
    Adviser *adviser = context;
    FirstDay *others;
    int count = list_deviations(adviser, scratch, *first, &others), best = count;
    const Evaluation *results = evaluate_deviations(scratch, adviser->model, first, others, count);
    CaravanAdvice advice = adviser->advice;
    CaravanChoice *options = NEW(adviser->budget, CaravanChoice, count + 1);
    options[count] = *advice.best;
    advice.alternatives_are_proven = true;
    for (int i = 0; i < count; i++) {
        double worth = evaluation_worth(adviser->model, &results[i]);
        double bound = caravan_coins(first->origin.state.funds) + others[i].decision.value;
        options[i] = better_option(&advice, option_of(adviser, others[i].decision, worth));
        advice.alternatives_are_proven &= is_bound && (forecast_is_hopeless(adviser->model, bound) ||
                                                       forecast_meets_bound(options[i].objective, bound));
        if (worth > options[best].objective + 1e-6) best = i;
    }
    options_rank(adviser->budget, &advice, options, count + 1, best);
    if (best != count) {
        adviser->chosen = others[best].decision;
        advice.success_probability = results[best].success;
    }
    adviser->advice = advice;
    return advice.alternatives_are_proven;
}

static void find_policy(Adviser *adviser) {
    Client client = {.context = adviser,
                     .begin = begin,
                     .accept = accept,
                     .value_other_steps = value_other_steps,
                     .wants_no_layers = adviser->depth == WITHOUT_LAYERS};
    if (adviser->depth == WITHOUT_TABLES)
        adviser->optimum = go_straight(adviser->scratch, adviser->model, adviser->origin, &client);
    else
        optimise(adviser->scratch, adviser->model, adviser->origin, &client, &adviser->optimum);
}

static bool has_two_questions(const Adviser *adviser) {
    return adviser->today != UNSEEN && origin_buys_blind(adviser->model, &adviser->origin);
}

/* A purchase that is made before the weather is seen is a question of its own. The step, and the figures, are
 * then those of a player who has made it. */
static void find_advice(void *context) {
    Adviser *adviser = context;
    Origin *origin = &adviser->origin;
    if (has_two_questions(adviser)) {
        adviser->pending.items = origin->state.items;
        adviser->chosen.items = origin->state.items;
        find_policy(adviser);
        adviser->is_purchase_open =
            adviser->optimum.status == CARAVAN_FEASIBLE || adviser->optimum.status == CARAVAN_UNKNOWN;
        /* With no policy to its name, the table's purchase is still better than none. */
        if (adviser->optimum.status == CARAVAN_UNKNOWN) adviser->chosen = adviser->pending;
        origin->state = origin_after_purchase(adviser->model, origin, &adviser->chosen);
        origin->has_bought = true;
        adviser->bought = adviser->chosen.buy;
        adviser->optimum = (Optimum){.objective = NAN, .bound = NAN};
        adviser->advice = (CaravanAdvice){0};
    }
    origin->today = adviser->today;
    find_policy(adviser);
}

/* What stands of the adviser's work, however far it came. */
static CaravanAdvice advice_of(const Adviser *adviser) {
    if (adviser->origin.today != adviser->today) return (CaravanAdvice){.bound = NAN};
    CaravanAdvice advice = adviser->advice;
    advice.status = adviser->optimum.status;
    if (adviser->is_purchase_open && advice.status != CARAVAN_UNKNOWN)
        advice.status = advice.best ? CARAVAN_FEASIBLE : CARAVAN_UNKNOWN;
    advice.bound = advice.status == CARAVAN_INFEASIBLE ? NAN : adviser->optimum.bound;
    return advice;
}

/* The time may run out at any point, so quick answers come before slow ones. */
void advise_forecast(CaravanBudget *budget, const Model *model, const CaravanSituation *situation,
                     State state, CaravanAdvice *advice) {
    const Adviser fresh = {
        .budget = budget,
        .scratch = budget_scratch(budget),
        .model = model,
        .optimum = {.objective = NAN, .bound = NAN},
        .origin = {.state = state, .has_bought = situation->states[0].bought, .today = UNSEEN},
        .today = situation->knows_today ? situation->today : UNSEEN,
        .held = state.items};
    CaravanStop stopped = CARAVAN_FINISHED;
    for (Depth depth = WITHOUT_TABLES; depth <= IN_FULL && !stopped; depth++) {
        if (depth == WITHOUT_LAYERS && !has_two_questions(&fresh)) continue;
        Adviser adviser = fresh;
        adviser.depth = depth;
        stopped = budget_try_to_improve(budget, advice->best != NULL, find_advice, &adviser);
        budget_clear(fresh.scratch);
        CaravanAdvice found = advice_of(&adviser);
        bool is_worse = advice->best && (!found.best || found.best->objective < advice->best->objective);
        if (!is_worse || !stopped) *advice = found;
        if (found.status == CARAVAN_OPTIMAL && found.alternatives_are_proven) break;
    }
    if (advice->status == CARAVAN_INFEASIBLE)
        advice->reason = reason_new(
            budget, "stranded",
            budget_message(budget, "From this state, arrival by the deadline cannot be guaranteed."));
    advice->stopped = stopped;
}
