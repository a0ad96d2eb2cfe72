/* Reads decisions off a table.
 *
 * State: none but the table. A step is worth tomorrow's value of the stock that it leaves.
 * Cost: a lookup for each step. A purchase follows the choices that the induction noted, or is a scan of
 * stocks. Why it is right: it repeats the induction's own comparison at one state, so with at least the funds
 * of a layer it earns that layer's value. Otherwise it only has to be legal, since evaluation.c finds what it
 * earns. */
#include "solo/table/policy.h"

#include "solo/table/purchase.h"

/* Ways to split scarce funds that are tried, and the difference in value that counts as a tie. */
enum { SPLITS = 24 };
#define TIE 1e-7

Policy policy_of(CaravanBudget *budget, const Model *model, const Table *table) {
    return (Policy){.model = layout_apply(budget, &table->layout, model), .table = table};
}

/* -infinity if the player cannot take it. */
static inline double open_step_value(const Policy *policy, const State *state, CaravanSky sky,
                                     const Step *step) {
    State next = *state;
    if (!state_take_step(policy->model, &next, sky, step)) return -INFINITY;
    double value = step->arrives ? state_refund(policy->model, &next) : policy_value(policy, &next);
    return value + table_gain(policy->table, state->day, step);
}

double policy_step_value(const Policy *policy, const State *state, CaravanSky sky, const Step *step) {
    State next = *state;
    if (!state_take_step(policy->model, &next, sky, step))
        return table_failure(policy->table, policy->model, state->funds);
    return open_step_value(policy, state, sky, step);
}

/* Among equal moves it heads for the end, so that a game with nothing to gain or lose still finishes. */
Choice policy_choose(const Policy *policy, const State *state, CaravanSky sky) {
    const Model *model = policy->model;
    Choice best = {.action = CARAVAN_STAY, .place = state->place, .value = -INFINITY};
    int nearest = 0;
    Step step;
    FOR_EACH_STEP (step, model, state->day + 1, sky, state->place) {
        double value = open_step_value(policy, state, sky, &step);
        int to_end = step_to_end(model, &step);
        if (value < best.value || (value == best.value && to_end >= nearest)) continue;
        best = (Choice){.action = step.action, .place = step.place, .item = step.item, .value = value};
        nearest = to_end;
    }
    if (isinf(best.value)) best.value = table_failure(policy->table, model, state->funds);
    return best;
}

Decision policy_act(const Policy *policy, const State *state, CaravanSky sky) {
    Choice choice = policy_choose(policy, state, sky);
    Step step = model_step_with(policy->model, state->day + 1, sky, choice.action, choice.place, choice.item);
    return (Decision){.items = state->items, .step = step, .value = choice.value};
}

/* The value of a state once nothing more can be bought. */
static inline double stocked_value(const Policy *policy, const State *state, CaravanSky sky,
                                   const Step *only) {
    if (only) return policy_step_value(policy, state, sky, only);
    if (sky != UNSEEN) return policy_choose(policy, state, sky).value;

    const Weather *weather = &policy->model->weather;
    double odds[CARAVAN_MAX_SKIES], total = weather_fold_start(weather);
    weather_odds(weather, state->day + 1, state->memory, odds);
    for (sky = 0; (int)sky < weather->kinds; sky++)
        if (odds[sky] > 0)
            total = weather_fold(weather, total, odds[sky], policy_choose(policy, state, sky).value);
    return total;
}

static inline State after_buying(const State *state, Pair price, Pair buy) {
    State after = *state;
    after.stock = pair_add(after.stock, buy);
    after.funds -= pair_dot(price, buy);
    return after;
}

/* Purchases that are compared with one another. */
typedef struct {
    const Policy *policy;
    const State *state;
    CaravanSky sky;
    Pair price;
    const Step *only;
    Pair best;
    double value;
} Comparison;

static inline void try_purchase(Comparison *comparison, Pair buy) {
    State after = after_buying(comparison->state, comparison->price, buy);
    double value = stocked_value(comparison->policy, &after, comparison->sky, comparison->only) -
                   (double)pair_dot(comparison->price, buy) / CARAVAN_COIN;
    if (!(value > comparison->value + TIE)) return;
    comparison->best = buy;
    comparison->value = value;
}

static Comparison compare_with_nothing(const Policy *policy, const State *state, CaravanSky sky, Pair price,
                                       const Step *only) {
    return (Comparison){.policy = policy,
                        .state = state,
                        .sky = sky,
                        .price = price,
                        .only = only,
                        .value = stocked_value(policy, state, sky, only)};
}

/* The most food that can be bought beside this much water, or a negative number. */
static int64_t most_food(const Policy *policy, const State *state, Pair price, int64_t water) {
    const Model *model = policy->model;
    Pair most = policy->table->most;
    int64_t held = state->stock.water + water, room = model_room(model, state->items);
    if (held > most.water || held * model->weight.water > room || water * price.water > state->funds)
        return -1;
    int64_t food = min64(most.food, model_food_beside(model, room, held)) - state->stock.food;
    return price.food ? min64(food, (state->funds - water * price.water) / price.food) : food;
}

/* Tries every purchase of water and food on day 0, for a player who has paid `paid` coins for items. */
static void open_with_bag(const Policy *policy, const State *state, const Entry *entry, double paid,
                          Decision *best) {
    const Table *table = policy->table;
    Pair price = policy->model->opening.price;
    double food_price = caravan_coins(price.food);
    for (int64_t water = 0, most; (most = most_food(policy, state, price, water)) >= 0; water++) {
        double cost = paid + caravan_coins(water * price.water);
        const char *plane = entry_plane(table, 0, entry, 0, 0);
        for (int64_t food = 0; food <= most; food++) {
            Pair buy = {water, food};
            if (entry->layers > 1)
                plane = entry_plane(table, 0, entry, 0,
                                    entry_layer(table, entry, state->funds - pair_dot(price, buy)));
            double value = plane_value(table, plane, entry->shape, pair_add(state->stock, buy)) - cost -
                           (double)food * food_price;
            if (value > best->value + TIE)
                *best = (Decision){.buy = buy, .items = state->items, .value = value};
        }
    }
}

Decision policy_open(const Policy *policy, const State *state) {
    const Table *table = policy->table;
    Decision best = {.items = state->items};
    best.value = model_is_over(policy->model, state->place) ? state_refund(policy->model, state)
                                                            : policy_value(policy, state);
    for (int bag = 0; bag < table->bags.count; bag++) {
        const Entry *entry = table_entry(table, 0, state->place, bag);
        State after = *state;
        after.items = table_items(table, bag);
        CaravanMoney cost = model_items_cost(policy->model, state->items, after.items);
        after.funds -= cost;
        if (entry->shape && cost >= 0 && after.funds >= 0)
            open_with_bag(policy, &after, entry, caravan_coins(cost), &best);
    }
    best.step.place = state->place;
    return best;
}

Decision policy_scan(const Policy *policy, const State *state, CaravanSky sky, const Shop *shop, Pair price,
                     const Step *only) {
    Comparison comparison = compare_with_nothing(policy, state, sky, price, only);
    for (int64_t water = 0, most;
         (!water || shop->sells[WATER]) && (most = most_food(policy, state, price, water)) >= 0; water++)
        for (int64_t food = 0; food <= (shop->sells[FOOD] ? most : 0); food++)
            try_purchase(&comparison, (Pair){water, food});
    Decision decision = {
        .buy = comparison.best, .items = state->items, .step.place = state->place, .value = comparison.value};
    State after = after_buying(state, price, decision.buy);
    if (only)
        decision.step = *only;
    else if (sky != UNSEEN)
        decision.step = policy_act(policy, &after, sky).step;
    return decision;
}

static void try_parts(Comparison *comparison, Pair wanted) {
    Pair price = comparison->price;
    CaravanMoney funds = comparison->state->funds;
    int64_t most = price.water ? min64(wanted.water, funds / price.water) : wanted.water;
    int64_t splits = min64(most, SPLITS);
    for (int64_t i = 0; i <= splits; i++) {
        Pair buy = {splits ? most * i / splits : 0, wanted.food};
        if (price.food) buy.food = min64(buy.food, (funds - buy.water * price.water) / price.food);
        try_purchase(comparison, buy);
    }
}

/* The table has choices only for weather that can come. */
static bool is_foreseen(const Model *model, const State *state, CaravanSky sky) {
    if (model->buys_in_evening) return true;
    double odds[CARAVAN_MAX_SKIES];
    weather_odds(&model->weather, state->day + 1, state->memory, odds);
    return sky != UNSEEN && odds[sky] > 0;
}

Pair policy_buy(const Policy *policy, const State *state, CaravanSky sky, Pair price) {
    const Model *model = policy->model;
    if (!state->day || !model_has_shop(model, state->place)) return (Pair){0, 0};
    int bag = table_bag(policy->table, state->items);
    const Entry *entry = bag < 0 ? NULL : table_entry(policy->table, state->day, state->place, bag);
    if (!entry || !shape_holds(entry->shape, state->stock)) return (Pair){0, 0};
    if (model->buys_in_evening) sky = UNSEEN;
    if (!is_foreseen(model, state, sky))
        return policy_scan(policy, state, sky, model_shop(model, state->day, state->place), price, NULL).buy;
    const char *record = entry->quantised ? entry->quantised->record
                                          : purchase_record(policy->table, model, state->day, entry);
    Pair target =
        purchase_target(policy->table, model, state, entry, purchase_view(model, state->memory, sky), record);
    Pair wanted = pair_sub(target, state->stock);
    if (pair_is_zero(wanted)) return wanted;
    Comparison comparison = compare_with_nothing(policy, state, sky, price, NULL);
    if (pair_dot(price, wanted) <= state->funds)
        try_purchase(&comparison, wanted);
    else
        try_parts(&comparison, wanted);
    return comparison.best;
}
