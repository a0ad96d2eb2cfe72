#include "rivals/unknown/heuristic.h"

#include "model/variants.h"
#include "solo/table/build.h"

#define LEAST_USEFUL_FACTOR 1.2

Agent heuristic_agent(CaravanBudget *budget, const Model *model, const Heuristic *heuristic, bool shared) {
    const Model *alone = heuristic->kind == HEURISTIC_DIRECT ? model_without_sites(budget, model) : model;
    Scope scope = {.root = first_state(model), .access = AT_RANDOM, .shares = heuristic->shares};
    const Table *table = table_obtain(budget, alone, scope, shared);
    return (Agent){.policy = policy_of(budget, alone, table), .opening = heuristic->opening};
}

double *heuristic_shares(CaravanBudget *budget, const Model *model, const Simulation *simulation, int who,
                         bool cooperative) {
    int days = model->days, mines = 0;
    for (int region = 0; region < caravan_map_regions(model->map); region++)
        mines += model_is_mine(model, region);
    double *shares = NEW(budget, double, days);
    for (int day = 0; day < days; day++) {
        for (int game = 0; game < simulation->games; game++) {
            /* The others are taken to spread evenly over the mines, and this player to pick the emptiest. */
            int rivals = __builtin_popcount(simulation->miners[(size_t)game * days + day] & ~(1U << who)) /
                         max_int(mines, 1);
            shares[day] += cooperative ? !rivals : 1.0 / (1 + rivals);
        }
        shares[day] /= simulation->games;
    }
    return shares;
}

static bool fits(const Model *model, Pair opening) {
    return pair_within(opening, model_most_useful(model, 0)) &&
           model_load(model, opening) <= model->load_limit &&
           pair_dot(model->opening.price, opening) <= model->funds;
}

Pair heuristic_opening(const Model *model, Pair best, double days) {
    Pair day = model_daily_supplies(model);
    Pair extra = {llround((double)day.water * days), llround((double)day.food * days)};
    Pair opening = pair_max(pair_add(best, extra), (Pair){0, 0});
    return fits(model, opening) ? opening : best;
}

Pair heuristic_opening_for_crowd(const Model *model, Pair best, int crowd) {
    if (pair_is_zero(best)) return best;
    double cost = (double)pair_dot(model->opening.price, best);
    double carriable = (double)model->load_limit / (double)model_load(model, best);
    double affordable = cost > 0 ? (double)model->funds / cost : INFINITY;
    double factor = fmin(crowd, fmin(carriable, affordable));
    Pair opening = pair_min(model_most_useful(model, 0), (Pair){(int64_t)((double)best.water * factor),
                                                                (int64_t)((double)best.food * factor)});
    return factor > LEAST_USEFUL_FACTOR && fits(model, opening) ? opening : best;
}
