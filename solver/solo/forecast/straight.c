/* The answer of a job that is cut short before its first table is done: buy enough for the way, and walk to
 * the end whenever the weather allows. Its figures are exact, like any policy's. */
#include "solo/forecast/straight.h"

#include "base/thresholds.h"

bool straight_comes_first(const CaravanBudget *budget, const Model *model, const State *root) {
    Pair most = model_most_useful(model, root->day);
    bool is_large = state_count_from(model, root) * (double)most.water * (double)most.food > MANY_CELLS;
    return (is_large || budget->switches & NARROW_BEAM) &&
           model->to_end[root->place] <= model->days - root->day;
}

Step straight_step(const Model *model, int day, CaravanSky sky, int place, int ahead) {
    Step step, first = model_step_at(model, day, sky, CARAVAN_STAY, place), stay = first;
    FOR_EACH_STEP (step, model, day, sky, place) {
        if (step.action != CARAVAN_MOVE || step.item || step_to_end(model, &step) >= model->to_end[place])
            continue;
        if (!ahead--) return step;
        if (first.action != CARAVAN_MOVE) first = step;
    }
    return model->days - day >= model->to_end[place] * 3 / 2 ? stay : first;
}

static void walk_on(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    Step step = straight_step(context, day + 1, sky, seen->place, 0);
    move->step = step_in_plan(&step);
}

Pair straight_supplies(const Model *model, const Origin *origin) {
    const State *state = &origin->state;
    const Shop *shop = model_shop(model, state->day, state->place);
    Pair daily = {0, 0};
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        daily = pair_max(daily,
                         model_usual_use(model, sky, model_halts(model, sky) ? CARAVAN_STAY : CARAVAN_MOVE));
    int moves = model->to_end[state->place], lost = model_longest_lost(model);
    int days = min_int(model->days - state->day, moves * (3 + lost) / 2 + 1 + lost + model->players);
    for (; days > 0 && !origin->has_bought; days--) {
        Pair buy = pair_excess(pair_times(daily, days), state->stock);
        buy = (Pair){buy.water * shop->sells[WATER], buy.food * shop->sells[FOOD]};
        if (model_load(model, pair_add(state->stock, buy)) <= model_room(model, state->items) &&
            pair_dot(shop->price, buy) <= state->funds)
            return buy;
    }
    return (Pair){0, 0};
}

Optimum go_straight(CaravanBudget *budget, const Model *model, Origin origin, const Client *client) {
    const State *root = &origin.state;
    Optimum optimum = {.objective = NAN, .bound = caravan_coins(state_ceiling(model, root))};
    if (!straight_comes_first(budget, model, root)) return optimum;
    FirstDay first = {.origin = origin,
                      .decision = {.buy = straight_supplies(model, &origin),
                                   .items = root->items,
                                   .step.location = model_location(model, root->place)}};
    if (origin.today != UNSEEN)
        first.decision.step = straight_step(model, root->day + 1, origin.today, root->place, 0);
    Strategy strategy = first_day_setting_out(model, &first);
    strategy.decide = walk_on;
    strategy.context = model;
    CaravanBudget *scratch = budget_scratch(budget);
    Evaluation evaluation =
        evaluate(scratch, model, &strategy, client->begin(client->context, scratch, &first, &strategy));
    if (evaluation.success > 0 && isfinite(evaluation_worth(model, &evaluation))) {
        client->accept(client->context, &evaluation);
        optimum.status = CARAVAN_FEASIBLE;
        optimum.objective = evaluation_worth(model, &evaluation);
    }
    budget_clear(scratch);
    return optimum;
}
