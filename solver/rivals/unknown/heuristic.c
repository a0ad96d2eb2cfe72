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

/* The incomes of the richest mines, one for each player at most, as parts of the first. The rest are 0. */
static void list_richest(const Model *model, double *incomes) {
    CaravanMoney richest[CARAVAN_MAX_PLAYERS + 1] = {0};
    for (int region = 0; region < caravan_map_regions(model->map); region++) {
        CaravanMoney income = model_site(model, region)->income;
        int at = model->players;
        for (; at > 0 && richest[at - 1] < income; at--) richest[at] = richest[at - 1];
        richest[at] = income;
    }
    for (int i = 0; i < model->players; i++)
        incomes[i] = richest[0] ? (double)richest[i] / (double)richest[0] : 1;
}

/* By the number of others who mine: what is left to this player, as a part of the best income. Each miner
 * in turn is taken to pick the mine that pays them most, or if they cooperate adds most to the total. */
static void list_shares(const Model *model, bool cooperative, double *shares) {
    double incomes[CARAVAN_MAX_PLAYERS];
    int miners[CARAVAN_MAX_PLAYERS] = {0};
    list_richest(model, incomes);
    for (int others = 0; others < model->players; others++) {
        int best = 0;
        shares[others] = 0;
        for (int mine = 0; mine < model->players; mine++) {
            double share = cooperative && miners[mine] ? 0 : incomes[mine] / (1 + miners[mine]);
            if (share > shares[others]) best = mine;
            shares[others] = fmax(shares[others], share);
        }
        miners[best]++;
    }
}

double *heuristic_shares(CaravanBudget *budget, const Model *model, const Simulation *simulation, int who,
                         bool cooperative) {
    int days = model->days;
    double by_others[CARAVAN_MAX_PLAYERS] = {0}, *shares = NEW(budget, double, days);
    list_shares(model, cooperative, by_others);
    for (int day = 0; day < days; day++) {
        for (int game = 0; game < simulation->games; game++)
            shares[day] +=
                by_others[__builtin_popcount(simulation->miners[(size_t)game * days + day] & ~(1U << who))];
        shares[day] /= simulation->games;
    }
    return shares;
}

Pair heuristic_day(const Model *model) {
    Pair day = {0, 0};
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        if (!model_halts(model, sky)) day = pair_max(day, model_usual_use(model, sky, CARAVAN_STAY));
    return day;
}

static bool fits(const Model *model, Pair opening) {
    return pair_within(opening, model_most_useful(model, 0)) &&
           model_load(model, opening) <= model->load_limit &&
           pair_dot(model->opening.price, opening) <= model->funds;
}

Pair heuristic_opening(const Model *model, Pair best, double days) {
    Pair day = heuristic_day(model);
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
