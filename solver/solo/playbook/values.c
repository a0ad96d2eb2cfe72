/* Policy evaluation by recursion, which remembers each state.
 *
 * A teacher values a choice as if no mistake followed, and so sees no danger in a state that the draft plays
 * badly. These values show what a new rule would really earn, as in policy iteration.
 *
 * State: the payoff of each state met so far.
 * Cost: those states, times the weathers and the rules. Funds keep states apart, so it suits small games.
 * Why it is sound: it only suggests rules. */
#include "solo/playbook/values.h"

#include "solo/forecast/evaluation.h"

static double payoff_of(Values *values, const State *state) {
    const Weather *weather = &values->rollouts->model->weather;
    Observation key = {.place = state->place,
                       .water = (int32_t)state->stock.water,
                       .food = (int32_t)state->stock.food,
                       .memory = (int16_t)state->memory,
                       .note = (int16_t)state->day,
                       .items = state->items,
                       .purse = state->funds};
    int at = index_add(values->budget, &values->states, &key, sizeof key);
    if (at < values->payoffs.count) return values->payoffs.items[at];
    if (at % 4096 == 0) budget_poll(values->budget);
    PUSH(values->budget, values->payoffs) = 0;
    double odds[CARAVAN_MAX_SKIES], payoff = weather_fold_start(weather);
    weather_odds(weather, state->day + 1, state->memory, odds);
    for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++)
        if (odds[sky] > 0)
            payoff = weather_fold(weather, payoff, odds[sky],
                                  values_with_choice(values, *state, sky, LISTS, NULL));
    return values->payoffs.items[at] = payoff;
}

double values_with_choice(Values *values, State state, CaravanSky sky, int list, const Rule *choice) {
    const Rollouts *rollouts = values->rollouts;
    const Model *model = rollouts->model;
    CaravanPlaybook playbook = draft_playbook(values->draft);
    if (choice) playbook_set_list(&playbook, list, choice, 1);
    Pair buy;
    Step step = playbook_decide(&rollouts->navigator, &playbook, state, sky, &buy);
    state = state_after_buying(&state, model_site(model, state.place)->shop.price, buy);
    double failure = rollouts_failure(rollouts, caravan_coins(state.funds));
    if (!state_take_step(model, &state, sky, &step)) return failure;
    if (step.arrives) return caravan_coins(state.funds) + state_refund(model, &state);
    return state.day == model->days ? failure : payoff_of(values, &state);
}
