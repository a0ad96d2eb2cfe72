/* Advice in unknown weather: the first decision of the best policy from the player's state, and what each
 * other step is worth by the same table. */
#include "advice/forecast.h"

#include "advice/options.h"
#include "model/reason.h"
#include "solo/table/optimise.h"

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
        options[i] =
            option_of(first, step_matches(&steps[i], &chosen) ? first->decision
                                                              : first_day_with_step(first, &steps[i]));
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
