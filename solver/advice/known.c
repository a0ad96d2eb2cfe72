/* Advice in known weather: a new plan from the player's state, and one more for each other first step. */
#include "advice/known.h"

#include "advice/options.h"
#include "model/reason.h"
#include "play/play.h"
#include "solo/forward/solve.h"

#include <string.h>

static void replay(CaravanBudget *budget, const Model *model, const State *from, ForwardResult found) {
    Player player = {.place = from->place, .stock = from->stock, .funds = from->funds, .items = from->items};
    for (int i = 0; i < found.plan->length; i++) {
        player.step = *found.plan->steps[i];
        if (i) referee_act(model, from->day + i, model->weather.known[from->day + i - 1], &player, 1);
        referee_buy(model, from->day + i, &player, 1);
    }
    budget_insist(budget, player.fate == CARAVAN_ARRIVED && referee_payoff(model, &player) == found.payoff,
                  "the new plan is worth its payoff");
}

static CaravanOption option_of(const CaravanStep *next, ForwardResult found) {
    CaravanOption option = {.action = next->action, .place = next->place, .objective = NAN, .use = next->use};
    if (!found.plan) return option;
    option.buy = found.plan->steps[0]->buy;
    memcpy(option.buy_items, found.plan->steps[0]->buy_items, sizeof option.buy_items);
    option.objective = caravan_coins(found.payoff);
    return option;
}

/* Day 0 may sell any item, so every step is open then. */
static void add_alternatives(CaravanBudget *budget, ForwardSolver *solver, ForwardResult best,
                             CaravanAdvice *advice) {
    const Model *model = solver->model;
    const State *state = &solver->start.state;
    Items within_reach = solver->start.has_bought ? state->items
                                                  : model_most_items(model, state->day ? model->days : 0,
                                                                     state->items, state->funds);
    Step *steps;
    int count = options_list(budget, model, state->day + 1, state->place, within_reach,
                             model->weather.known[state->day], &steps);
    CaravanOption *options = NEW(budget, CaravanOption, count);
    int chosen = 0;
    for (int i = 0; i < count; i++) {
        budget_progress(budget, "alternatives", (double)i / count);
        CaravanStep step = step_in_plan(&steps[i]);
        const CaravanStep *fixed = &step;
        solver->start.fixed = &fixed;
        solver->start.fixed_count = 1;
        solver->start.takes_any_best = true;
        bool is_chosen = step_matches(&steps[i], best.plan->steps[1]);
        if (is_chosen) chosen = i;
        options[i] = option_of(&step, is_chosen ? best : forward_solve(budget, solver, best.payoff));
    }
    solver->start.fixed = NULL;
    options_rank(budget, advice, options, count, chosen);
}

void advise_known(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, State state,
                  CaravanAdvice *advice) {
    ForwardStart start = {.state = state, .has_bought = situation->states[0]->bought};
    ForwardSolver solver = forward_solver_open(budget, model, start, ANY_FIRST_STEP);
    ForwardResult best = forward_solve(budget, &solver, INT64_MAX);
    if (!best.plan) {
        advice->reason =
            reason_new(budget, "stranded",
                       budget_message(budget, "From this state no plan reaches the end by the deadline."));
        advice->status = CARAVAN_INFEASIBLE;
        return;
    }
    replay(budget, model, &state, best);
    CaravanOption chosen = option_of(best.plan->steps[1], best);
    *advice = (CaravanAdvice){.status = CARAVAN_OPTIMAL,
                              .best = COPY(budget, CaravanOption, &chosen, 1),
                              .has_action = true,
                              .bound = chosen.objective,
                              .plan = best.plan,
                              .success_probability = 1};
    add_alternatives(budget, &solver, best, advice);
    budget_clear(solver.tables);
}
