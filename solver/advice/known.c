/* Advice in known weather: a new plan from the player's state, and one more for each other first action. */
#include "advice/options.h"
#include "advice/situation.h"
#include "model/reason.h"
#include "play/play.h"
#include "solo/forward/forward.h"
#include "solo/search/solve.h"

#include <math.h>

static void replay(CaravanBudget *budget, const Model *model, const ForwardStart *from, ForwardResult found) {
    Player player = {.place = from->place, .stock = from->stock, .funds = from->funds};
    for (int i = 0; i < found.plan->length; i++) {
        player.step = *found.plan->steps[i];
        if (i) referee_act(model, from->day + i, model->weather.known[from->day + i - 1], &player, 1);
        referee_buy(model, from->day + i, &player, 1);
    }
    budget_insist(budget, player.fate == CARAVAN_ARRIVED && referee_payoff(model, &player) == found.payoff,
                  "the new plan is worth its payoff");
}

static CaravanOption option_of(ForwardResult found) {
    const CaravanStep *next = found.plan->steps[1];
    return (CaravanOption){found.plan->steps[0]->buy, next->action, next->place, caravan_coins(found.payoff)};
}

/* At the very start the far quicker search knows the answer's worth. */
static CaravanMoney ceiling_of(CaravanBudget *budget, const Model *model, const CaravanSituation *situation) {
    const CaravanState *state = situation->states[0];
    bool is_fresh = !situation->day && state->place == model->start && pair_is_zero(state->stock) &&
                    state->funds == model->funds;
    return is_fresh ? search_solve(budget, model)->bound : INT64_MAX;
}

void advise_known(CaravanBudget *budget, const Model *model, const CaravanSituation *situation,
                  CaravanAdvice *advice) {
    const CaravanState *state = situation->states[0];
    ForwardStart from = {upper_bound_build(budget, model), situation->day, state->place, state->stock,
                         state->funds};
    ForwardResult best = forward_best(budget, &from, 0, ceiling_of(budget, model, situation));
    if (!best.plan) {
        advice->reason =
            reason_new(budget, "stranded",
                       budget_message(budget, "From this state no plan reaches the end by the deadline."));
        advice->status = CARAVAN_INFEASIBLE;
        return;
    }
    replay(budget, model, &from, best);
    CaravanOption chosen = option_of(best), *options;
    *advice = (CaravanAdvice){CARAVAN_OPTIMAL,    .best = COPY(budget, CaravanOption, &chosen, 1),
                              .has_action = true, .bound = chosen.objective,
                              .plan = best.plan,  .success_probability = 1};

    int count = options_list(budget, model, situation->day + 1, state->place,
                             model->weather.known[situation->day], &options),
        at = 0;
    for (int i = 0; i < count; i++) {
        budget_progress(budget, "alternatives", (double)i / count);
        from.first = &(CaravanStep){options[i].action, options[i].place};
        bool is_chosen = options[i].action == chosen.action && options[i].place == chosen.place;
        ForwardResult other = is_chosen ? best : forward_best(budget, &from, 0, best.payoff);
        options[i].objective = NAN;
        if (other.plan) options[i] = option_of(other);
        if (is_chosen) at = i;
    }
    options_rank(budget, advice, options, count, at);
}
