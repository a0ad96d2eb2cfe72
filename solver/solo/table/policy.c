/* State: none but the table. An action is worth tomorrow's entry for the stock that it leaves.
 * Cost: a lookup for each action. A purchase is a binary search in the village's peaks, or a scan of stocks.
 * Why it is right: it repeats the induction's own comparison at one state, so with enough funds it attains
 * the table's value. With too few it only has to be legal, since evaluation.c finds what it earns. */
#include "solo/table/policy.h"

/* Ways to split scarce funds that are tried, and the difference in value that counts as a tie. */
enum { SPLITS = 24 };
#define TIE 1e-7

static inline double worth(const Policy *policy, int day, int memory, int to, Pair left) {
    return policy_value(policy, (Moment){day + 1, to, memory, left});
}

static inline double step_worth(const Policy *policy, Moment moment, CaravanSky sky, const Step *step) {
    if (!pair_within(step->use, moment.stock)) return policy->table->failure;
    int memory = weather_after(&policy->model->weather, moment.memory, sky);
    return worth(policy, moment.day, memory, step->place, pair_sub(moment.stock, step->use)) +
           table_income(policy->table, moment.day, step);
}

double policy_worth(const Policy *policy, Moment moment, CaravanSky sky, CaravanAction action, int to) {
    Step step = model_step(policy->model, moment.day + 1, sky, action, to);
    return step_worth(policy, moment, sky, &step);
}

/* Among equal moves it heads for the end, so that a game with nothing to gain or lose still finishes. */
static bool is_better(const Policy *policy, const Step *step, double value, const Decision *best) {
    if (step->action == CARAVAN_MINE) return value > best->value && value > policy->table->failure;
    const int *to_end = policy->model->to_end;
    return value > best->value ||
           (value == best->value && isfinite(value) && to_end[step->place] < to_end[best->place]);
}

Decision policy_act(const Policy *policy, Moment moment, CaravanSky sky) {
    Decision best = {0};
    Step step;
    FOR_EACH_STEP (step, policy->model, moment.day + 1, sky, moment.place) {
        if (step.action == CARAVAN_MOVE && !pair_within(step.use, moment.stock)) continue;
        double value = step_worth(policy, moment, sky, &step);
        if (step.action == CARAVAN_STAY || is_better(policy, &step, value, &best))
            best = (Decision){.action = step.action, .place = step.place, .value = value};
    }
    if (best.value < policy->table->failure) best.value = policy->table->failure;
    return best;
}

/* The value of a stock once nothing more can be bought. */
static inline double stocked_value(const Policy *policy, Moment moment, CaravanSky sky,
                                   const Decision *only) {
    if (only) return policy_worth(policy, moment, sky, only->action, only->place);
    if (sky != UNSEEN) return policy_act(policy, moment, sky).value;

    double odds[CARAVAN_SKIES], total = weather_fold_start(&policy->model->weather);
    weather_odds(&policy->model->weather, moment.day + 1, moment.memory, odds);
    for (sky = 0; sky < CARAVAN_SKIES; sky++) {
        if (odds[sky] > 0)
            total = weather_fold(&policy->model->weather, total, odds[sky],
                                 policy_act(policy, moment, sky).value);
    }
    return total;
}

static inline void try_purchase(const Policy *policy, Moment moment, CaravanSky sky, Pair price, Pair buy,
                                const Decision *only, Decision *best) {
    moment.stock = pair_add(moment.stock, buy);
    double value = stocked_value(policy, moment, sky, only) - (double)pair_dot(price, buy) / CARAVAN_COIN;
    if (value > best->value + TIE) *best = (Decision){.buy = buy, .value = value};
}

static Decision then_act(const Policy *policy, Moment moment, CaravanSky sky, Decision purchase,
                         const Decision *only) {
    moment.stock = pair_add(moment.stock, purchase.buy);
    Decision action = only            ? *only
                      : sky == UNSEEN ? (Decision){.place = moment.place}
                                      : policy_act(policy, moment, sky);
    return (Decision){purchase.buy, action.action, action.place, purchase.value};
}

Decision policy_open(const Policy *policy, int place, Pair stock, CaravanMoney funds) {
    const Table *table = policy->table;
    const Plane *plane = &table_entry(table, 0, place, 0)->value;
    Pair price = policy->model->opening.price;
    double food_price = caravan_coins(price.food);
    Decision best = {.place = place, .value = -INFINITY};
    for (int64_t water = 0;
         shape_holds(plane->shape, pair_add(stock, (Pair){water, 0})) && water * price.water <= funds;
         water++) {
        int64_t most = plane->shape->foods[stock.water + water] - 1 - stock.food;
        if (price.food) most = min64(most, (funds - water * price.water) / price.food);
        double cost = caravan_coins(water * price.water);
        for (int64_t food = 0; food <= most; food++) {
            double value = plane_value(table, plane, pair_add(stock, (Pair){water, food})) - cost -
                           (double)food * food_price;
            if (value > best.value + TIE) best = (Decision){{water, food}, .place = place, .value = value};
        }
    }
    return best;
}

Decision policy_scan(const Policy *policy, Moment moment, CaravanSky sky, Pair price, CaravanMoney funds,
                     const Decision *only) {
    const Shape *shape = &policy->table->full;
    Decision best = {.value = stocked_value(policy, moment, sky, only)};
    for (Pair buy = {0, 0}; shape_holds(shape, pair_add(moment.stock, buy)); buy = (Pair){buy.water + 1, 0})
        for (; shape_holds(shape, pair_add(moment.stock, buy)) && pair_dot(price, buy) <= funds; buy.food++)
            try_purchase(policy, moment, sky, price, buy, only, &best);
    return then_act(policy, moment, sky, best, only);
}

/* Peaks never rise with the stock, so the farthest cell that still has the same peak is where it is attained.
 * The search fixes one bit at a time, so that nearby stocks probe the same cells and find them cached. */
static Pair best_stock(const Table *table, const Plane *peaks, Pair stock) {
    double peak = plane_value(table, peaks, stock);
    for (int good = 0; good < GOODS && isfinite(peak); good++) {
        int64_t *count = good ? &stock.food : &stock.water, held = *count;
        *count = 0;
        for (int64_t bit = INT64_C(1)
                           << (63 - __builtin_clzll(good ? peaks->shape->foods[0] : peaks->shape->rows));
             bit; bit /= 2) {
            *count += bit;
            if (*count > held && plane_value(table, peaks, stock) != peak) *count -= bit;
        }
    }
    return stock;
}

static Decision buy_part(const Policy *policy, Moment moment, CaravanSky sky, Pair price, CaravanMoney funds,
                         Pair wanted) {
    Decision best = {.value = stocked_value(policy, moment, sky, NULL)};
    if (pair_dot(price, wanted) <= funds) {
        try_purchase(policy, moment, sky, price, wanted, NULL, &best);
        return best;
    }
    int64_t most = price.water ? min64(wanted.water, funds / price.water) : wanted.water,
            splits = min64(most, SPLITS);
    for (int64_t i = 0; i <= splits; i++) {
        int64_t water = splits ? most * i / splits : 0;
        Pair buy = {water, price.food ? min64(wanted.food, (funds - water * price.water) / price.food)
                                      : wanted.food};
        try_purchase(policy, moment, sky, price, buy, NULL, &best);
    }
    return best;
}

Pair policy_buy(const Policy *policy, Moment moment, CaravanSky sky, Pair price, CaravanMoney funds) {
    const Entry *entry = table_entry(policy->table, moment.day, moment.place, moment.memory);
    if (!entry->peaks) return (Pair){0, 0};
    bool evening = policy->model->buys_in_evening;
    const Plane *peaks = evening ? entry->peaks : sky == UNSEEN ? NULL : &entry->peaks[sky];
    if (evening) sky = UNSEEN;
    if (!peaks || !peaks->shape) return policy_scan(policy, moment, sky, price, funds, NULL).buy;
    return buy_part(policy, moment, sky, price, funds,
                    pair_sub(best_stock(policy->table, peaks, moment.stock), moment.stock))
        .buy;
}
