#include "solo/table/summary.h"

#include "base/estimate.h"
#include "model/steps.h"

#include <stdlib.h>

enum { SAMPLED_GAMES = 4000, MOST_RULES_A_DAY = 40 };
#define SHARE_COVERED 0.99

typedef struct {
    int at; /* a node, or how the game has ended */
    CaravanMoney funds;
} Walker;

/* Walks the evaluation's graph, so a game costs no decisions. All go a day at a time, while it is cached. */
static void walk_day(const Model *model, const Evaluation *evaluation, int day, Random *random,
                     Walker *walkers) {
    for (Walker *walker = walkers; walker < walkers + SAMPLED_GAMES; walker++) {
        if (walker->at < 0) continue;
        const Node *node = &evaluation->days[day][walker->at];
        double odds[CARAVAN_SKIES];
        weather_odds(&model->weather, day + 1, node->mass.standpoint.memory, odds);
        const Branch *branch = &node->branches[weather_pick(odds, random)];
        *walker = (Walker){branch->next, walker->funds + branch->gain};
    }
}

const CaravanOutcomes *summary_outcomes(CaravanBudget *budget, const Model *model,
                                        const Evaluation *evaluation, uint64_t seed) {
    double *funds = NEW(budget, double, SAMPLED_GAMES);
    Walker *walkers = NEW_RAW(budget, Walker, SAMPLED_GAMES);
    int first = evaluation->counts[0]  ? 0
                : evaluation->can_fail ? ENDS_IN_FAILURE
                                       : ENDS_IN_ARRIVAL,
        arrivals = 0;
    for (int game = 0; game < SAMPLED_GAMES; game++) walkers[game] = (Walker){first, evaluation->first_funds};
    Random random = random_stream(seed, 0);
    for (int day = 0; evaluation->counts[day]; day++) walk_day(model, evaluation, day, &random, walkers);
    for (int game = 0; game < SAMPLED_GAMES; game++)
        if (walkers[game].at == ENDS_IN_ARRIVAL) funds[arrivals++] = caravan_coins(walkers[game].funds);
    CaravanOutcomes *outcomes = estimate_outcomes(budget, funds, arrivals);
    if (outcomes) outcomes->mean = estimate_exact(evaluation->arrivals_mean);
    return outcomes;
}

typedef LIST(CaravanRule) Decisions;

static void merge_rule(CaravanBudget *budget, Decisions *rules, CaravanRule rule) {
    for (int i = 0; i < rules->count; i++) {
        CaravanRule *same = &rules->items[i];
        if (same->from != rule.from || same->sky != rule.sky || same->action != rule.action ||
            same->to != rule.to)
            continue;
        same->probability += rule.probability;
        same->least_stock = pair_min(same->least_stock, rule.least_stock);
        same->most_stock = pair_max(same->most_stock, rule.most_stock);
        same->least_buy = pair_min(same->least_buy, rule.least_buy);
        same->most_buy = pair_max(same->most_buy, rule.most_buy);
        return;
    }
    PUSH(budget, *rules) = rule;
}

static int likeliest_first(const void *left, const void *right) {
    const CaravanRule *a = left, *b = right;
    if (a->probability != b->probability) return a->probability > b->probability ? -1 : 1;
    if (a->from != b->from) return a->from - b->from;
    return a->to != b->to ? a->to - b->to
                          : (int)(a->sky * ACTIONS + a->action) - (int)(b->sky * ACTIONS + b->action);
}

/* Returns the probability that a game is still going. */
static double gather_day(CaravanBudget *budget, const Model *model, const Evaluation *evaluation, int day,
                         Decisions *rules) {
    double total = 0;
    for (const Node *node = evaluation->days[day]; node < evaluation->days[day] + evaluation->counts[day];
         node++) {
        double odds[CARAVAN_SKIES];
        weather_odds(&model->weather, day + 1, node->mass.standpoint.memory, odds);
        total += node->mass.probability;
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
            const Branch *branch = &node->branches[sky];
            Pair stock = {node->mass.standpoint.water, node->mass.standpoint.food},
                 buy = {branch->water_bought, branch->food_bought};
            if (odds[sky] > 0)
                merge_rule(budget, rules,
                           (CaravanRule){day + 1, node->mass.standpoint.place, sky, branch->action,
                                         branch->place, node->mass.probability * odds[sky], stock, stock, buy,
                                         buy});
        }
    }
    if (rules->count) qsort(rules->items, (size_t)rules->count, sizeof *rules->items, likeliest_first);
    return total;
}

void summary_rules(CaravanBudget *budget, const Model *model, const Evaluation *evaluation,
                   CaravanForecast *forecast) {
    Decisions rules = {0};
    forecast->rules = NEW(budget, CaravanRule *, model->days * MOST_RULES_A_DAY);
    for (int day = 0; day < model->days; day++) {
        rules.count = 0;
        double uncovered = SHARE_COVERED * gather_day(budget, model, evaluation, day, &rules);
        for (int i = 0; i < rules.count && i < MOST_RULES_A_DAY && uncovered > 0;
             uncovered -= rules.items[i++].probability)
            forecast->rules[forecast->rule_count++] = COPY(budget, CaravanRule, &rules.items[i], 1);
    }
}
