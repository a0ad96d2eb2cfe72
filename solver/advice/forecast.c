/* Advice in unknown weather: the first decision of the best policy from the player's state, and what each
 * other step is worth by the same table. */
#include "advice/forecast.h"

#include "advice/options.h"
#include "model/ending.h"
#include "model/reason.h"
#include "solo/table/optimise.h"
#include "solo/table/storage.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    Optimum optimum;
    CaravanAdvice pending; /* from the policy in hand */
    CaravanAdvice *advice;
} Adviser;

static CaravanOption option_of(const FirstDay *first, Decision decision) {
    const State *state = &first->origin.state;
    CaravanOption option = {.buy = decision.buy,
                            .action = decision.step.action,
                            .place = decision.step.place,
                            .objective =
                                isfinite(decision.value) ? caravan_coins(state->funds) + decision.value : NAN,
                            .use = decision.step.item};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++)
        option.buy_items[i] = decision.items.count[i] - state->items.count[i];
    return option;
}

/* A given first step, and then the table's policy. */
typedef struct {
    Strategy policy;
    CaravanStep step;
} Deviation;

static void deviate(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const Deviation *deviation = context;
    if (day == deviation->policy.first_day)
        move->step = deviation->step;
    else
        deviation->policy.decide(deviation->policy.context, day, seen, sky, move);
}

static void prepare(CaravanBudget *budget, const void *context, int day) {
    const Deviation *deviation = context;
    deviation->policy.prepare(budget, deviation->policy.context, day);
}

/* What a decision and the policy after it really earn; -infinity if that needs credit. */
static double worth_of(CaravanBudget *scratch, FirstDay first, Decision decision) {
    first.decision = decision;
    first.counts_funds = false;
    Deviation deviation = {.policy = first_day_strategy(&first), .step = step_in_plan(&decision.step)};
    Strategy strategy = deviation.policy;
    strategy.context = &deviation;
    strategy.decide = deviate;
    strategy.prepare = prepare;
    const Model *model = first.policy.model;
    Evaluation evaluation = evaluate(scratch, model, &strategy, NULL);
    table_rewind(scratch, model, first.policy.table, first.origin.state.day);
    return evaluation_worth(model, &evaluation);
}

/* A table on credit has no funds to forfeit, so its value is too high wherever a player may fail. */
static CaravanOption alternative_of(CaravanBudget *scratch, const FirstDay *first, const Step *step) {
    const Model *model = first->policy.model;
    Decision decision = first_day_with_step(first, step);
    CaravanOption option = option_of(first, decision);
    if (model_forfeits(model) && !model->weather.is_worst_case &&
        first->policy.table->scope.layers.rounding == ON_CREDIT) {
        double worth = worth_of(scratch, *first, decision);
        if (isfinite(worth)) option.objective = worth;
    }
    return option;
}

static void add_alternatives(Adviser *adviser, CaravanBudget *scratch, const FirstDay *first) {
    Step *steps;
    const State *state = &first->origin.state;
    int count = options_list(scratch, adviser->model, state->day + 1, state->place, first->decision.items,
                             first->origin.today, &steps);
    CaravanOption *options = NEW(adviser->budget, CaravanOption, count);
    CaravanStep chosen = step_in_plan(&first->decision.step);
    int best = 0;
    for (int i = 0; i < count; i++) {
        budget_poll(scratch);
        if (step_matches(&steps[i], &chosen)) best = i;
        options[i] = step_matches(&steps[i], &chosen) ? option_of(first, first->decision)
                                                      : alternative_of(scratch, first, &steps[i]);
    }
    options_rank(adviser->budget, &adviser->pending, options, count, best);
}

static const Watcher *begin(void *context, CaravanBudget *scratch, const FirstDay *first,
                            const Strategy *strategy) {
    (void)strategy;
    Adviser *adviser = context;
    CaravanOption best = option_of(first, first->decision);
    adviser->pending = (CaravanAdvice){.best = COPY(adviser->budget, CaravanOption, &best, 1),
                                       .has_action = first->origin.today != UNSEEN,
                                       .may_buy_more = first->may_wait};
    if (adviser->pending.has_action) add_alternatives(adviser, scratch, first);
    return NULL;
}

static void accept(void *context, const Evaluation *evaluation) {
    Adviser *adviser = context;
    CaravanOption *best = COPY(adviser->budget, CaravanOption, adviser->pending.best, 1);
    best->objective = evaluation_worth(adviser->model, evaluation);
    *adviser->advice = adviser->pending;
    adviser->advice->best = best;
    adviser->advice->success_probability = evaluation->success;
}

typedef struct {
    Adviser *adviser;
    CaravanBudget *scratch;
    Origin origin;
} Task;

static void find_policy(void *context) {
    const Task *task = context;
    Client client = {.context = task->adviser, .wants_every_step = true, .begin = begin, .accept = accept};
    optimise(task->scratch, task->adviser->model, task->origin, &client, &task->adviser->optimum);
}

void advise_forecast(CaravanBudget *budget, const Model *model, const CaravanSituation *situation,
                     State state, CaravanAdvice *advice) {
    Adviser adviser = {
        .budget = budget, .model = model, .optimum = {.objective = NAN, .bound = NAN}, .advice = advice};
    Task task = {.adviser = &adviser,
                 .scratch = budget_scratch(budget),
                 .origin = {.state = state,
                            .has_bought = situation->states[0]->bought,
                            .today = situation->knows_today ? situation->today : UNSEEN}};
    CaravanStop stopped = budget_try(budget, find_policy, &task);
    budget_clear(task.scratch);
    advice->status = adviser.optimum.status;
    if (advice->status == CARAVAN_INFEASIBLE)
        advice->reason = reason_new(
            budget, "stranded",
            budget_message(budget, "From this state, arrival by the deadline cannot be guaranteed."));
    else
        advice->bound = adviser.optimum.bound;
    budget_resume_stop(budget, stopped);
}
