/* Advice in known weather: a new plan from the player's state, and one more for each other first step. */
#include "advice/known.h"

#include "advice/options.h"
#include "model/reason.h"
#include "play/play.h"
#include "solo/forward/solve.h"

#include <string.h>

Player follow_plan(const Model *model, const State *from, const CaravanPlan *plan) {
    Player player = {.place = from->place, .stock = from->stock, .funds = from->funds, .items = from->items};
    for (int i = 0; i < plan->length; i++) {
        player.step = plan->steps[i];
        if (i) referee_act(model, from->day + i, model->weather.known[from->day + i - 1], &player, 1);
        referee_buy(model, from->day + i, &player, 1);
    }
    return player;
}

static void replay(CaravanBudget *budget, const Model *model, const State *from, ForwardResult found) {
    Player player = follow_plan(model, from, found.plan);
    budget_insist(budget, player.fate == CARAVAN_ARRIVED && referee_payoff(model, &player) == found.payoff,
                  "the new plan is worth its payoff");
}

CaravanChoice choice_of_plan(const CaravanStep *next, const CaravanPlan *plan, CaravanMoney payoff) {
    CaravanChoice option = {.action = next->action, .place = next->place, .objective = NAN, .use = next->use};
    if (!plan) return option;
    option.buy = plan->steps[0].buy;
    memcpy(option.buy_items, plan->steps[0].buy_items, sizeof option.buy_items);
    option.objective = caravan_coins(payoff);
    return option;
}

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    ForwardStart start;
    CaravanAdvice *advice;
} Adviser;

/* Day 0 may sell any item, so every step is open then. */
static void add_alternatives(const Adviser *adviser, ForwardResult best) {
    CaravanBudget *budget = adviser->budget;
    const Model *model = adviser->model;
    ForwardStart start = adviser->start;
    const State *state = &start.state;
    Items within_reach =
        start.has_bought ? state->items
                         : model_most_items(model, state->day ? model->days : 0, state->items, state->funds);
    Step *steps;
    int count = options_list(budget, model, state->day + 1, state->place, within_reach,
                             model->weather.known[state->day], &steps);
    CaravanChoice *options = NEW(budget, CaravanChoice, count);
    int chosen = 0;
    for (int i = 0; i < count; i++) {
        budget_progress(budget, "alternatives", (double)i / count);
        CaravanStep step = step_in_plan(&steps[i]);
        start.first_step = &step;
        bool is_chosen = step_matches(&steps[i], &best.plan->steps[1]);
        if (is_chosen) chosen = i;
        ForwardResult found = is_chosen ? best : forward_best(budget, &start, 0, best.payoff, NULL);
        if (found.plan) replay(budget, model, state, found);
        options[i] = choice_of_plan(&step, found.plan, found.payoff);
    }
    options_rank(budget, adviser->advice, options, count, chosen);
    adviser->advice->alternatives_are_proven = true;
}

static void publish(void *context, const ForwardResult *found) {
    const Adviser *adviser = context;
    adviser->advice->bound = caravan_coins(found->bound);
    if (!found->plan) return;
    replay(adviser->budget, adviser->model, &adviser->start.state, *found);
    CaravanChoice chosen = choice_of_plan(&found->plan->steps[1], found->plan, found->payoff);
    *adviser->advice = (CaravanAdvice){.status = CARAVAN_FEASIBLE,
                                       .best = COPY(adviser->budget, CaravanChoice, &chosen, 1),
                                       .has_action = true,
                                       .bound = caravan_coins(found->bound),
                                       .plan = found->plan,
                                       .success_probability = 1};
}

void advise_known(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, State state,
                  CaravanAdvice *advice) {
    Adviser adviser = {.budget = budget,
                       .model = model,
                       .start = {.state = state, .has_bought = situation->states[0].bought},
                       .advice = advice};
    CaravanBudget *tables = budget_scratch(budget);
    ForwardResult best =
        forward_solve(budget, tables, model, &adviser.start, &(ForwardListener){publish, &adviser});
    if (best.plan) {
        publish(&adviser, &best);
        advice->status = CARAVAN_OPTIMAL;
        add_alternatives(&adviser, best);
    } else {
        const char *why = budget_message(budget, "From this state no plan reaches the end by the deadline.");
        *advice = (CaravanAdvice){
            .status = CARAVAN_INFEASIBLE, .reason = reason_new(budget, "stranded", why), .bound = NAN};
    }
    budget_clear(tables);
}
