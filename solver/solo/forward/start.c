#include "solo/forward/start.h"

#include "solo/table/policy.h"

CaravanMoney start_items_cost(const ForwardStart *from, Items items) {
    const State *state = &from->state;
    if (state->day || from->has_bought) return items_equal(items, state->items) ? 0 : -1;
    CaravanMoney cost = model_items_cost(from->upper_bound->model, state->items, items);
    return cost <= state->funds ? cost : -1;
}

bool start_may_buy(const ForwardStart *from) {
    const Model *model = from->upper_bound->model;
    return !from->has_bought && !model_is_over(model, from->state.place) &&
           model_shop(model, from->state.day, from->state.place)->is_open;
}

/* Nobody gains by holding more than the days left could use, in the worst crowd, and a box a day bought only
 * to raise a rival's price or to call at a shop. */
Pair start_largest_stock(const ForwardStart *from) {
    const Model *model = from->upper_bound->model;
    int spare = from->others.count || model->stages ? model->days : 0;
    Pair most = pair_add(model_most_useful(model, from->state.day), (Pair){spare, spare});
    return pair_min(model->capacity, pair_max(most, from->state.stock));
}

/* With a first step that is fixed, the bound after that step is far closer. A purchase before it may use
 * credit. */
static double bound_after_step(const ForwardStart *from) {
    const Model *model = from->upper_bound->model;
    State state = from->state;
    CaravanSky sky = model->weather.known[state.day];
    Step step = model_planned_step(model, state.day + 1, sky, from->fixed[0]);
    BoundPlane plane = upper_bound_plane(from->upper_bound, state.day + 1, step.place, state.items, true);
    if (start_may_buy(from)) {
        const Shop *shop = model_shop(model, state.day, state.place);
        if (step.arrives || model->item_count || !shop->sells[WATER] || !shop->sells[FOOD]) return INFINITY;
        CaravanMoney wealth =
            state.funds + step.income + pair_dot(shop->price, pair_sub(state.stock, step.use));
        return caravan_coins(wealth) + bound_of_purchases(&plane, shop->price,
                                                          pair_excess(state.stock, step.use),
                                                          model->load_limit - model_load(model, step.use));
    }
    if (!state_take_step(model, &state, sky, &step)) return -INFINITY;
    if (step.arrives)
        return caravan_coins(state.funds) + state_refund(model, &state) + from->upper_bound->slack;
    plane = upper_bound_plane(from->upper_bound, state.day, state.place, state.items, true);
    return caravan_coins(state.funds) + bound_of_stock(&plane, state.stock.water, state.stock.food);
}

/* It lets the start sell anything at its prices, which only raises the bound. */
double start_bound(const ForwardStart *from) {
    const UpperBound *bound = from->upper_bound;
    const State *state = &from->state;
    if (model_is_over(bound->model, state->place))
        return caravan_coins(state->funds + model_refund(bound->model, state->stock));
    double after_step = from->fixed_count ? bound_after_step(from) : INFINITY;
    if (after_step < INFINITY) return after_step;
    double best = -INFINITY;
    for (int bag = 0; bag < bound->table->bags.count; bag++) {
        Items items = table_items(bound->table, bag);
        CaravanMoney cost = start_items_cost(from, items);
        if (cost < 0) continue;
        BoundPlane plane = upper_bound_plane(bound, state->day, state->place, items, !from->has_bought);
        Pair price = bound->model->opening.price;
        double to_come = state->day || from->has_bought
                             ? bound_of_stock(&plane, state->stock.water, state->stock.food)
                             : bound_of_plane(&plane, price) + caravan_coins(pair_dot(price, state->stock));
        best = fmax(best, caravan_coins(state->funds - cost) + to_come);
    }
    return best;
}
