#include "crowd/style.h"

#define LEAST_USEFUL_FACTOR 1.2

Seat style_seat(CaravanBudget *budget, const CaravanLevel *level, const Style *style, bool shared) {
    CaravanLevel *alone = level_copy(budget, level);
    if (style->kind == STYLE_DIRECT)
        alone->mine = alone->village = NEW(budget, bool, caravan_map_regions(level->map));
    return (Seat){{alone, table_obtain(budget, alone, (Scope){.shares = style->shares}, shared)},
                  style->opening};
}

double *style_shares(CaravanBudget *budget, const CaravanLevel *level, const Trials *trials, int who,
                     bool cooperative) {
    int days = level_days(level), mines = 0;
    for (int region = 0; region < caravan_map_regions(level->map); region++) mines += level->mine[region];
    double *shares = NEW(budget, double, days);
    for (int day = 0; day < days; day++) {
        for (int game = 0; game < trials->games; game++) {
            /* The others are taken to spread evenly over the mines, and this player to pick the emptiest. */
            int rivals = __builtin_popcount(trials->miners[(size_t)game * days + day] & ~(1U << who)) /
                         max_int(mines, 1);
            shares[day] += cooperative ? !rivals : 1.0 / (1 + rivals);
        }
        shares[day] /= trials->games;
    }
    return shares;
}

static bool fits(const CaravanLevel *level, Pair opening) {
    const CaravanRules *rules = level->rules;
    return pair_within(opening, table_most(level)) && rules_load(rules, opening) <= rules->load_limit &&
           pair_dot(rules->price, opening) <= rules->initial_funds;
}

Pair style_opening(const CaravanLevel *level, Pair best, double days) {
    const CaravanRules *rules = level->rules;
    Pair day = pair_max(rules->consumption[CARAVAN_SUNNY], rules->consumption[CARAVAN_HOT]);
    Pair opening =
        pair_max(pair_add(best, (Pair){llround((double)day.water * days), llround((double)day.food * days)}),
                 (Pair){0, 0});
    return fits(level, opening) ? opening : best;
}

Pair style_opening_for_crowd(const CaravanLevel *level, Pair best, int crowd) {
    const CaravanRules *rules = level->rules;
    if (pair_is_zero(best)) return best;
    double cost = (double)pair_dot(rules->price, best);
    double factor = fmin(fmin(crowd, (double)rules->load_limit / (double)rules_load(rules, best)),
                         cost > 0 ? (double)rules->initial_funds / cost : INFINITY);
    Pair opening = pair_min(table_most(level), (Pair){(int64_t)((double)best.water * factor),
                                                      (int64_t)((double)best.food * factor)});
    return factor > LEAST_USEFUL_FACTOR && fits(level, opening) ? opening : best;
}
