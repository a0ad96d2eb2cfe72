#include "crowd/style.h"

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

Pair style_opening(const CaravanLevel *level, Pair best, double days) {
    const CaravanRules *rules = level->rules;
    Pair day = pair_max(rules->consumption[CARAVAN_SUNNY], rules->consumption[CARAVAN_HOT]);
    Pair opening =
        pair_max(pair_add(best, (Pair){llround((double)day.water * days), llround((double)day.food * days)}),
                 (Pair){0, 0});
    bool fits = pair_within(opening, pair_min(table_most(level), rules_capacity(rules))) &&
                rules_load(rules, opening) <= rules->load_limit &&
                pair_dot(rules->price, opening) <= rules->initial_funds;
    return fits ? opening : best;
}
