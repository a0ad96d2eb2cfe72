/* Reads decisions off a table.
 *
 * State: none but the table. A step is worth tomorrow's value of the stock that it leaves.
 * Cost: a lookup for each step. A purchase follows the choices that the induction noted, or is a scan of
 * stocks.
 * Why it is right: it repeats the induction's own comparison at one state, so with at least the funds of a
 * layer it earns that layer's value. Otherwise it only has to be legal, since evaluation.c finds what it
 * earns. */
#include "solo/forecast/policy.h"

#include "solo/table/precision.h"
#include "solo/table/purchase.h"
#include "solo/table/storage.h"

/* Ways to split scarce funds that are tried. */
enum { SPLITS = 24 };

Policy policy_of(CaravanBudget *budget, const Model *model, const Table *table) {
    return (Policy){.model = layout_apply(budget, &table->layout, model), .table = table};
}

void policy_seek(CaravanBudget *budget, const Policy *policy, int day) {
    if (policy->funded)
        funded_seek(budget, policy->funded, day);
    else
        table_seek(budget, policy->model, policy->table, day);
}

void policy_rewind(CaravanBudget *budget, const Policy *policy, int day) {
    if (policy->funded)
        funded_rewind(budget, policy->funded, day);
    else
        table_rewind(budget, policy->model, policy->table, day);
}

double policy_failure(const Policy *policy, CaravanMoney funds) {
    if (!policy->funded || !model_forfeits(policy->model)) return policy->table->failure;
    Layers layers = policy->funded->induction.layers;
    if (layers.rounding == INTERPOLATED) return policy->table->failure - caravan_coins(funds);
    int64_t layer = max64(layer_of(layers, funds) - (layers.rounding == ROUNDED_UP), 0);
    return policy->table->failure - caravan_coins(layer * layers.step);
}

/* -infinity if the player cannot take it. */
static inline double open_step_value(const Policy *policy, const State *state, CaravanSky sky,
                                     const Step *step) {
    /* The caller has just written the state, and a copy of the whole would wait for those stores. */
    State next = {.day = state->day,
                  .memory = state->memory,
                  .stock.water = state->stock.water,
                  .stock.food = state->stock.food,
                  .items = state->items,
                  .funds = state->funds};
    if (!state_take_step(policy->model, &next, sky, step)) return -INFINITY;
    double value = step->arrives ? state_refund(policy->model, &next) : policy_value(policy, &next);
    return value + table_gain(policy->table, state->day, step);
}

double policy_step_value(const Policy *policy, const State *state, CaravanSky sky, const Step *step) {
    State next = *state;
    if (!state_take_step(policy->model, &next, sky, step)) return policy_failure(policy, state->funds);
    return open_step_value(policy, state, sky, step);
}

/* Where the table sees no hope, as after weather that it ruled out, the days to come may still be kind. */
static Choice make_for_the_end(const Policy *policy, const State *state, CaravanSky sky) {
    const Model *model = policy->model;
    Choice best = {.action = CARAVAN_STAY,
                   .location = model_location(model, state->place),
                   .value = policy_failure(policy, state->funds)};
    int nearest = model->to_end[state->place];
    Step step;
    FOR_EACH_STEP (step, model, state->day + 1, sky, state->place) {
        State next = *state;
        if (step_to_end(model, &step) >= nearest || !state_take_step(model, &next, sky, &step)) continue;
        best = (Choice){
            .action = step.action, .location = step.location, .item = step.item, .value = best.value};
        nearest = step_to_end(model, &step);
    }
    return best;
}

/* Among equal moves it heads for the end, so that a game with nothing to gain or lose still finishes. */
Choice policy_choose(const Policy *policy, const State *state, CaravanSky sky) {
    const Model *model = policy->model;
    Choice best = {
        .action = CARAVAN_STAY, .location = model_location(model, state->place), .value = -INFINITY};
    int nearest = 0;
    Step step;
    FOR_EACH_STEP (step, model, state->day + 1, sky, state->place) {
        double value = open_step_value(policy, state, sky, &step);
        int to_end = step_to_end(model, &step);
        if (value < best.value || (value == best.value && to_end >= nearest)) continue;
        best = (Choice){.action = step.action, .location = step.location, .item = step.item, .value = value};
        nearest = to_end;
    }
    return isinf(best.value) ? make_for_the_end(policy, state, sky) : best;
}

Decision policy_act(const Policy *policy, const State *state, CaravanSky sky) {
    Choice choice = policy_choose(policy, state, sky);
    Step step = model_step_with(policy->model, state->day + 1, sky, state->place, choice.action,
                                choice.location, choice.item);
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
    State after = state_after_buying(comparison->state, comparison->price, buy);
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
        const char *plane = policy->funded ? NULL : entry_plane(table, 0, entry, 0);
        for (int64_t food = 0; food <= most; food++) {
            Pair buy = {water, food};
            State after = state_after_buying(state, price, buy);
            double value = (plane ? plane_value(table, plane, entry->shape, after.stock)
                                  : policy_funded_value(policy, &after)) -
                           cost - (double)food * food_price;
            if (value > best->value + TIE)
                *best = (Decision){.buy = buy, .items = state->items, .value = value};
        }
    }
}

Decision policy_open(const Policy *policy, const State *state) {
    const Table *table = policy->table;
    Decision best = {.items = state->items};
    bool is_over = model_is_over(policy->model, state->place);
    best.value = is_over ? state_refund(policy->model, state) : policy_value(policy, state);
    for (int bag = 0; bag < table->bags.count; bag++) {
        const Entry *entry = table_entry(table, 0, state->place, bag);
        State after = *state;
        after.items = bags_items(&table->bags, bag);
        CaravanMoney cost = model_items_cost(policy->model, state->items, after.items);
        after.funds -= cost;
        if (cost < 0 || after.funds < 0 || model_room(policy->model, after.items) < 0) continue;
        if (entry->shape) open_with_bag(policy, &after, entry, caravan_coins(cost), &best);
        /* An item may be worth more than it costs, even in a game that is over at once. */
        double at_once = state_refund(policy->model, &after) - caravan_coins(cost);
        if (is_over && at_once > best.value + TIE) best = (Decision){.items = after.items, .value = at_once};
    }
    best.step.location = state->place;
    return best;
}

Decision policy_scan(const Policy *policy, const State *state, CaravanSky sky, const Shop *shop, Pair price,
                     const Step *only) {
    Comparison comparison = compare_with_nothing(policy, state, sky, price, only);
    for (int64_t water = 0, most;
         (!water || shop->sells[WATER]) && (most = most_food(policy, state, price, water)) >= 0; water++)
        for (int64_t food = 0; food <= (shop->sells[FOOD] ? most : 0); food++)
            try_purchase(&comparison, (Pair){water, food});
    Decision decision = {.buy = comparison.best,
                         .items = state->items,
                         .step.location = model_location(policy->model, state->place),
                         .value = comparison.value};
    State after = state_after_buying(state, price, decision.buy);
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

static Pair target_of(const Policy *policy, const State *state, const Entry *entry, int view) {
    if (policy->funded) return funded_target(policy->funded, state, view);
    const char *record = entry->quantised ? entry->quantised->record
                                          : purchase_record(policy->table, policy->model, state->day, entry);
    return purchase_target(entry->shape, state->stock, view, record);
}

Pair policy_buy(const Policy *policy, const State *state, CaravanSky sky, Pair price) {
    const Model *model = policy->model;
    if (!model_has_shop(model, state->day, state->place)) return (Pair){0, 0};
    int bag = bags_find(&policy->table->bags, state->items);
    const Entry *entry = bag < 0 ? NULL : table_entry(policy->table, state->day, state->place, bag);
    if (!entry || !shape_holds(entry->shape, state->stock)) return (Pair){0, 0};
    if (model->buys_in_evening) sky = UNSEEN;
    if (!is_foreseen(model, state, sky))
        return policy_scan(policy, state, sky, model_shop(model, state->day, state->place), price, NULL).buy;
    Pair wanted =
        pair_sub(target_of(policy, state, entry, purchase_view(model, state->memory, sky)), state->stock);
    if (pair_is_zero(wanted)) return wanted;
    Comparison comparison = compare_with_nothing(policy, state, sky, price, NULL);
    if (pair_dot(price, wanted) <= state->funds)
        try_purchase(&comparison, wanted);
    else
        try_parts(&comparison, wanted);
    return comparison.best;
}
