#include "solo/forecast/first_day.h"

static const Shop *shop_of(const Model *model, const Origin *origin) {
    return origin->has_bought ? &shut_shop : model_shop(model, origin->state.day, origin->state.place);
}

State origin_after_purchase(const Model *model, const Origin *origin, const Decision *decision) {
    State state = origin->state;
    state.funds -= pair_dot(shop_of(model, origin)->price, decision->buy) +
                   model_items_cost(model, state.items, decision->items);
    state.stock = pair_add(state.stock, decision->buy);
    state.items = decision->items;
    return state;
}

bool origin_buys_blind(const Model *model, const Origin *origin) {
    return shop_of(model, origin)->is_open && (!origin->state.day || model->buys_in_evening);
}

static Decision decide(const Policy *policy, const Origin *origin) {
    const Shop *shop = shop_of(policy->model, origin);
    const State *state = &origin->state;
    bool is_over = model_is_over(policy->model, state->place);
    if (origin->has_bought && (is_over || state->day == policy->model->days))
        return (Decision){.items = state->items,
                          .step.location = model_location(policy->model, state->place),
                          .value =
                              is_over ? state_refund(policy->model, state) : policy_value(policy, state)};
    if (!state->day && !origin->has_bought) return policy_open(policy, state);
    return policy_scan(policy, state, origin->today, shop, shop->price, NULL);
}

/* A player who may wait loses nothing by buying now what every weather calls for. */
static void decide_by_weather(FirstDay *first) {
    const Model *model = first->policy.model;
    Origin origin = first->origin;
    Decision all = {.buy = model->capacity,
                    .items = origin.state.items,
                    .step.location = model_location(model, origin.state.place),
                    .value = weather_fold_start(&model->weather)};
    double odds[CARAVAN_MAX_SKIES];
    weather_odds(&model->weather, origin.state.day + 1, origin.state.memory, odds);
    for (origin.today = 0; origin.today < CARAVAN_MAX_SKIES; origin.today++) {
        if (odds[origin.today] == 0) continue;
        Decision one = decide(&first->policy, &origin);
        first->buys[origin.today] = one.buy;
        all.buy = pair_min(all.buy, one.buy);
        all.value = weather_fold(&model->weather, all.value, odds[origin.today], one.value);
    }
    first->decision = all;
}

FirstDay first_day_of(Policy policy, Origin origin) {
    FirstDay first = {.policy = policy, .origin = origin};
    if (policy.funded) first.purse_step = policy.funded->induction.layers.step;
    first.may_wait = origin.today == UNSEEN && shop_of(policy.model, &origin)->is_open &&
                     !origin_buys_blind(policy.model, &origin);
    if (first.may_wait)
        decide_by_weather(&first);
    else
        first.decision = decide(&policy, &origin);
    return first;
}

Decision first_day_with_step(const FirstDay *first, const Step *step) {
    const Origin *origin = &first->origin;
    const Shop *shop = shop_of(first->policy.model, origin);
    return policy_scan(&first->policy, &origin->state, origin->today, shop, shop->price, step);
}

static int table_day(const FirstDay *first, int day) {
    return day <= first->repeated_day ? day : max_int(first->repeated_day, day - first->repeats);
}

static void follow_table(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const FirstDay *first = context;
    const Policy *policy = &first->policy;
    State state = observed_state(table_day(first, day), seen);
    move->resigns = state.day >= policy->model->days;
    if (move->resigns) return;
    Pair price = model_site(policy->model, state.place)->shop.price, buy = {0, 0};
    if (day == first->origin.state.day) {
        if (first->may_wait) buy = pair_sub(first->buys[sky], first->decision.buy);
    } else if (model_has_shop(policy->model, state.day, state.place)) {
        buy = policy_buy(policy, &state, sky, price);
    }
    state = state_after_buying(&state, price, buy);
    move->buy = buy;
    if (day == first->origin.state.day && first->origin.today != UNSEEN) {
        move->step = step_in_plan(&first->decision.step);
        return;
    }
    Choice choice = policy_choose(policy, &state, sky);
    move->step.action = choice.action;
    move->step.place = choice.location;
    move->step.use = choice.item;
}

static void seek_day(CaravanBudget *budget, const void *context, int day) {
    const FirstDay *first = context;
    if (table_day(first, day) < first->policy.model->days)
        policy_seek(budget, &first->policy, table_day(first, day));
}

/* Funds that make no difference would only keep games apart. */
static CaravanMoney trim_purse(const void *context, int day, const Observation *seen) {
    const FirstDay *first = context;
    State state = observed_state(table_day(first, day - 1) + 1, seen);
    state.funds -= state.funds % first->purse_step;
    return first->policy.funded ? funded_useful_funds(first->policy.funded, &state)
                                : min64(state.funds, first->most_purse);
}

void first_day_count_coarsely(FirstDay *first) {
    enum { STEPS_A_LOAD = 24, MOST_STEPS = 64 };
    const Model *model = first->policy.model;
    first->counts_funds = true;
    first->purse_step = layers_step(model, layers_unit(model, &first->origin.state, first->origin.has_bought),
                                    1.0 / STEPS_A_LOAD);
    first->most_purse = first->purse_step * MOST_STEPS;
}

Strategy first_day_setting_out(const Model *model, const FirstDay *first) {
    State state = origin_after_purchase(model, &first->origin, &first->decision);
    return (Strategy){.first = {.place = state.place,
                                .water = (int32_t)state.stock.water,
                                .food = (int32_t)state.stock.food,
                                .memory = (int16_t)state.memory,
                                .items = state.items,
                                .purse = state.funds},
                      .first_funds = state.funds,
                      .first_day = state.day,
                      .today = first->origin.today == UNSEEN ? NULL : &first->origin.today};
}

Strategy first_day_strategy(const FirstDay *first) {
    Strategy strategy = first_day_setting_out(first->policy.model, first);
    strategy.decide = follow_table;
    strategy.prepare = seek_day;
    strategy.context = first;
    strategy.steady_from = first->repeated_day;
    strategy.steady_to = first->repeated_day + first->repeats;
    if (first->purse_step) strategy.trim_purse = trim_purse;
    if (!first->policy.funded && !first->counts_funds) strategy.first.purse = ANY_FUNDS;
    return strategy;
}
