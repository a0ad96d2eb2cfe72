/* The answer of a job that is cut short before its first table is done: buy enough for the way, and walk to
 * the end whenever the weather allows. Its figures are exact, like any policy's. */
#include "solo/forecast/straight.h"

#include "base/thresholds.h"

/* The first open move that nears the end, or else a stay. */
static Step step_homewards(const Model *model, int day, CaravanSky sky, int place) {
    Step step;
    FOR_EACH_STEP (step, model, day, sky, place)
        if (step.action == CARAVAN_MOVE && !step.item && step_to_end(model, &step) < model->to_end[place])
            return step;
    return model_step(model, day, sky, CARAVAN_STAY, place);
}

static void walk_on(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    Step step = step_homewards(context, day + 1, sky, seen->place);
    move->step = step_in_plan(&step);
}

/* For the heaviest kind of day, with half as many days again to spare, as far as room and funds allow. */
static Pair supplies_for_the_way(const Model *model, const Origin *origin) {
    const State *state = &origin->state;
    const Shop *shop = model_shop(model, state->day, state->place);
    Pair daily = {0, 0};
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        daily = pair_max(daily,
                         model_usual_use(model, sky, model_halts(model, sky) ? CARAVAN_STAY : CARAVAN_MOVE));
    int days = min_int(model->days - state->day, model->to_end[state->place] * 3 / 2 + 2);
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
    Pair most = model_most_useful(model, root->day);
    bool is_large = state_count_from(model, root) * (double)most.water * (double)most.food > MANY_CELLS;
    if ((!is_large && !(budget->switches & NARROW_BEAM)) ||
        model->to_end[root->place] > model->days - root->day)
        return optimum;
    FirstDay first = {.origin = origin,
                      .decision = {.buy = supplies_for_the_way(model, &origin),
                                   .items = root->items,
                                   .step.place = root->place}};
    if (origin.today != UNSEEN)
        first.decision.step = step_homewards(model, root->day + 1, origin.today, root->place);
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
