#include "solo/table/first_day.h"

#include "solo/table/storage.h"

/* A purse that is finer than the layers keeps what the table rounds away. */
enum { PURSE_STEPS_A_LAYER = 2 };

static const Shop *shop_of(const Policy *policy, const Origin *origin) {
    static const Shop shut = {0};
    return origin->has_bought ? &shut : model_shop(policy->model, origin->state.day, origin->state.place);
}

static State after_purchase(const Policy *policy, const Origin *origin, const Decision *decision) {
    State state = origin->state;
    state.funds -= pair_dot(shop_of(policy, origin)->price, decision->buy) +
                   model_items_cost(policy->model, state.items, decision->items);
    state.stock = pair_add(state.stock, decision->buy);
    state.items = decision->items;
    return state;
}

/* Day 0 and an evening's purchase do not see the weather. */
static bool buys_blind(const Policy *policy, const Origin *origin) {
    return shop_of(policy, origin)->is_open && (!origin->state.day || policy->model->buys_in_evening);
}

/* Keeps a purchase that was made blind, and takes the best step after it, or `only`. */
static Decision then_act(const Policy *policy, const Origin *origin, Decision purchase, const Step *only) {
    State state = after_purchase(policy, origin, &purchase);
    Decision action =
        only ? (Decision){.step = *only, .value = policy_step_value(policy, &state, origin->today, only)}
             : policy_act(policy, &state, origin->today);
    purchase.step = action.step;
    purchase.value = action.value - caravan_coins(origin->state.funds - state.funds);
    return purchase;
}

static Decision decide(const Policy *policy, const Origin *origin) {
    const Shop *shop = shop_of(policy, origin);
    const State *state = &origin->state;
    if (origin->has_bought && model_is_over(policy->model, state->place))
        return (Decision){
            .items = state->items, .step.place = state->place, .value = state_refund(policy->model, state)};
    if (!buys_blind(policy, origin))
        return policy_scan(policy, state, origin->today, shop, shop->price, NULL);
    Decision purchase =
        state->day ? policy_scan(policy, state, UNSEEN, shop, shop->price, NULL) : policy_open(policy, state);
    return origin->today == UNSEEN ? purchase : then_act(policy, origin, purchase, NULL);
}

/* A player who may wait loses nothing by buying now what every weather calls for. */
static void decide_by_weather(FirstDay *first) {
    const Model *model = first->policy.model;
    Origin origin = first->origin;
    Decision all = {.buy = model->capacity,
                    .items = origin.state.items,
                    .step.place = origin.state.place,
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
    first.may_wait =
        origin.today == UNSEEN && shop_of(&policy, &origin)->is_open && !buys_blind(&policy, &origin);
    if (first.may_wait)
        decide_by_weather(&first);
    else
        first.decision = decide(&policy, &origin);
    return first;
}

Decision first_day_with_step(const FirstDay *first, const Step *step) {
    const Origin *origin = &first->origin;
    if (buys_blind(&first->policy, origin)) return then_act(&first->policy, origin, first->decision, step);
    const Shop *shop = shop_of(&first->policy, origin);
    return policy_scan(&first->policy, &origin->state, origin->today, shop, shop->price, step);
}

static void follow_table(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const FirstDay *first = context;
    const Policy *policy = &first->policy;
    State state = {.day = day,
                   .place = seen->place,
                   .memory = seen->memory,
                   .stock = {seen->water, seen->food},
                   .items = seen->items,
                   .funds = seen->purse};
    Pair price = model_site(policy->model, state.place)->shop.price, buy = {0, 0};
    if (day == first->origin.state.day) {
        if (first->may_wait) buy = pair_sub(first->buys[sky], first->decision.buy);
    } else if (model_has_shop(policy->model, state.place)) {
        buy = policy_buy(policy, &state, sky, price);
    }
    state.stock = pair_add(state.stock, buy);
    state.funds -= pair_dot(price, buy);
    Choice choice = policy_choose(policy, &state, sky);
    move->buy = buy;
    move->step.action = choice.action;
    move->step.place = choice.place;
    move->step.use = choice.item;
}

static void seek_day(CaravanBudget *budget, const void *context, int day) {
    const FirstDay *first = context;
    table_seek(budget, first->policy.model, first->policy.table, day);
}

Strategy first_day_strategy(const FirstDay *first) {
    const Layers *layers = &first->policy.table->scope.layers;
    State state = after_purchase(&first->policy, &first->origin, &first->decision);
    Strategy strategy = {.decide = follow_table,
                         .prepare = seek_day,
                         .context = first,
                         .first = {.place = state.place,
                                   .water = (int32_t)state.stock.water,
                                   .food = (int32_t)state.stock.food,
                                   .memory = (int16_t)state.memory,
                                   .items = state.items,
                                   .purse = state.funds},
                         .first_funds = state.funds,
                         .first_day = state.day,
                         .today = first->origin.today == UNSEEN ? NULL : &first->origin.today};
    if (layers->rounding == ON_CREDIT) {
        if (!first->counts_funds) strategy.first.purse = ANY_FUNDS;
        return strategy;
    }
    strategy.purse_step = layers->step / min_int(layers->parts, PURSE_STEPS_A_LAYER);
    strategy.most_purse = (layers->count - 1) * layers->step;
    return strategy;
}
