#include "forecast/policy.h"

/* Ways to split scarce funds that are tried, and the difference in value that counts as a tie. */
enum { SPLITS = 24 };
#define TIE 1e-7

double policy_worth(const Policy *policy, Moment moment, CaravanSky sky, CaravanAction action, int to) {
    const CaravanRules *rules = policy->level->rules;
    Pair use = rules_use(rules, sky, action, 1);
    if (!pair_within(use, moment.stock)) return policy->table->failure;
    const Entry *entry =
        table_entry(policy->table, moment.day + 1, to, climate_after(policy->level, moment.memory, sky));
    double value = plane_value(policy->table, &entry->value, pair_sub(moment.stock, use));
    return action == CARAVAN_MINE ? value + caravan_coins(rules->mine_income) : value;
}

/* Among equals it heads for the end, so that a game with nothing to gain or lose still finishes. */
static void consider(const Policy *policy, Moment moment, CaravanSky sky, Decision option, Decision *best) {
    const int *to_end = policy->table->layout.to_end;
    if (!pair_within(rules_use(policy->level->rules, sky, option.action, 1), moment.stock)) return;
    option.value = policy_worth(policy, moment, sky, option.action, option.place);
    bool is_nearer = to_end[option.place] < to_end[best->place];
    if (option.value > best->value || (option.value == best->value && is_nearer && isfinite(option.value)))
        *best = option;
}

Decision policy_act(const Policy *policy, Moment moment, CaravanSky sky) {
    const Graph *steps = level_steps(policy->level);
    int here = moment.place;
    Decision best = {.action = CARAVAN_STAY,
                     .place = here,
                     .value = policy_worth(policy, moment, sky, CARAVAN_STAY, here)};
    if (level_is_mine(policy->level, here))
        consider(policy, moment, sky, (Decision){.action = CARAVAN_MINE, .place = here}, &best);
    for (int arc = steps->first[here]; rules_allow_move(sky) && arc < steps->first[here + 1]; arc++)
        consider(policy, moment, sky, (Decision){.action = CARAVAN_MOVE, .place = steps->to[arc]}, &best);
    best.value = fmax(best.value, policy->table->failure);
    return best;
}

/* The value of a stock once nothing more can be bought. */
static double stocked_value(const Policy *policy, Moment moment, CaravanSky sky, const Decision *only) {
    if (only) return policy_worth(policy, moment, sky, only->action, only->place);
    if (sky != UNSEEN) return policy_act(policy, moment, sky).value;
    if (!moment.day)
        return plane_value(policy->table, &table_entry(policy->table, 0, moment.place, 0)->value,
                           moment.stock);
    bool worst = climate_is_worst_case(policy->level);
    double odds[CARAVAN_SKIES], total = worst ? INFINITY : 0;
    climate_odds(policy->level, moment.day + 1, moment.memory, odds);
    for (sky = 0; sky < CARAVAN_SKIES; sky++) {
        if (odds[sky] == 0) continue;
        double value = policy_act(policy, moment, sky).value;
        total = worst ? fmin(total, value) : total + odds[sky] * value;
    }
    return total;
}

static void try_purchase(const Policy *policy, Moment moment, CaravanSky sky, Pair price, Pair buy,
                         const Decision *only, Decision *best) {
    moment.stock = pair_add(moment.stock, buy);
    double value = stocked_value(policy, moment, sky, only) - (double)pair_dot(price, buy) / CARAVAN_COIN;
    if (value > best->value && (isinf(best->value) || value - best->value > TIE))
        *best = (Decision){.buy = buy, .value = value};
}

static Decision then_act(const Policy *policy, Moment moment, CaravanSky sky, Decision purchase,
                         const Decision *only) {
    moment.stock = pair_add(moment.stock, purchase.buy);
    Decision action = only            ? *only
                      : sky == UNSEEN ? (Decision){.place = moment.place}
                                      : policy_act(policy, moment, sky);
    return (Decision){purchase.buy, action.action, action.place, purchase.value};
}

Decision policy_scan(const Policy *policy, Moment moment, CaravanSky sky, Pair price, CaravanMoney funds,
                     const Decision *only) {
    const Shape *shape = &policy->table->full;
    Decision best = {.value = -INFINITY};
    for (Pair buy = {0, 0}; shape_holds(shape, pair_add(moment.stock, buy)); buy = (Pair){buy.water + 1, 0})
        for (; shape_holds(shape, pair_add(moment.stock, buy)) && pair_dot(price, buy) <= funds; buy.food++)
            try_purchase(policy, moment, sky, price, buy, only, &best);
    return then_act(policy, moment, sky, best, only);
}

/* Peaks never rise with the stock, so the farthest cell that still has the same peak is where it is attained.
 */
static Pair best_stock(const Table *table, const Plane *peaks, Pair stock) {
    double peak = plane_value(table, peaks, stock);
    for (int good = 0; good < GOODS && isfinite(peak); good++)
        for (int64_t stride = (int64_t)1
                              << (63 - __builtin_clzll(good ? peaks->shape->foods[0] : peaks->shape->rows));
             stride; stride /= 2) {
            Pair further = pair_add(stock, good ? (Pair){0, stride} : (Pair){stride, 0});
            if (plane_value(table, peaks, further) == peak) stock = further;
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

Decision policy_decide(const Policy *policy, Moment moment, CaravanSky sky, Pair price, CaravanMoney funds) {
    const CaravanLevel *level = policy->level;
    const Entry *entry = table_entry(policy->table, moment.day, moment.place, moment.memory);
    if (!moment.day || !level_is_village(level, moment.place) ||
        (!entry->peaks && !policy->table->scope.anywhere))
        return policy_act(policy, moment, sky);
    CaravanSky seen = level->rules->evening_purchase ? UNSEEN : sky;
    const Plane *peaks = entry->peaks ? &entry->peaks[seen == UNSEEN ? 0 : seen] : NULL;
    Decision purchase = peaks && peaks->shape
                            ? buy_part(policy, moment, seen, price, funds,
                                       pair_sub(best_stock(policy->table, peaks, moment.stock), moment.stock))
                            : policy_scan(policy, moment, seen, price, funds, NULL);
    return then_act(policy, moment, sky, purchase, NULL);
}
