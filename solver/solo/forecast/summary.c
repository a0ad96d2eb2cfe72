#include "solo/forecast/summary.h"

#include "base/estimate.h"
#include "play/play.h"

#include <stdlib.h>

enum { SAMPLED_GAMES = 4000, MOST_RULES_A_DAY = 40 };
#define SHARE_COVERED 0.99

/* Walks the evaluation's own branches, so a game costs no decisions. */
static void walk_day(Summary *summary, const EvaluatedDay *day) {
    const Weather *weather = &summary->model->weather;
    double odds[CARAVAN_MAX_SKIES];
    int memory = -1;
    for (Walker *walker = summary->walkers; walker < summary->walkers + summary->games; walker++) {
        if (walker->at < 0) continue;
        if (memory < 0 || weather->memories > 1) {
            memory = day->nodes[walker->at].seen.memory;
            weather_odds(weather, day->day + 1, memory, odds);
        }
        const Branch *branch =
            &day->branches[(size_t)walker->at * weather->kinds + weather_pick(odds, &summary->random)];
        *walker = (Walker){.at = branch->next, .funds = walker->funds + branch->gain};
    }
}

/* Merges it into the rules from `first` on. */
static void merge_rule(Summary *summary, int first, CaravanRule rule) {
    for (int i = first; i < summary->decisions.count; i++) {
        CaravanRule *same = &summary->decisions.items[i];
        if (same->from != rule.from || same->sky != rule.sky || same->action != rule.action ||
            same->to != rule.to || same->use != rule.use || same->lost != rule.lost)
            continue;
        same->probability += rule.probability;
        same->least_stock = pair_min(same->least_stock, rule.least_stock);
        same->most_stock = pair_max(same->most_stock, rule.most_stock);
        same->least_buy = pair_min(same->least_buy, rule.least_buy);
        same->most_buy = pair_max(same->most_buy, rule.most_buy);
        return;
    }
    PUSH(summary->budget, summary->decisions) = rule;
}

static int likeliest_first(const void *left, const void *right) {
    const CaravanRule *a = left, *b = right;
    if (a->probability != b->probability) return a->probability > b->probability ? -1 : 1;
    if (a->from != b->from) return a->from - b->from;
    if (a->lost != b->lost) return a->lost - b->lost;
    if (a->to != b->to) return a->to - b->to;
    if (a->sky != b->sky) return (int)a->sky - (int)b->sky;
    return a->action != b->action ? (int)a->action - (int)b->action : a->use - b->use;
}

static CaravanRule rule_of(const Model *model, int day, const Node *node, CaravanSky sky,
                           const Branch *branch, double odds) {
    Pair stock = {node->seen.water, node->seen.food}, buy = {branch->water_bought, branch->food_bought};
    return (CaravanRule){.day = day + 1,
                         .from = model_location(model, node->seen.place),
                         .sky = sky,
                         .action = (CaravanAction)branch->action,
                         .to = branch->place,
                         .probability = node->probability * odds,
                         .least_stock = stock,
                         .most_stock = stock,
                         .least_buy = buy,
                         .most_buy = buy,
                         .use = branch->item,
                         .lost = model_lost_days(model, node->seen.place)};
}

static void gather_rules(Summary *summary, const EvaluatedDay *day) {
    const Weather *weather = &summary->model->weather;
    Decisions *rules = &summary->decisions;
    int first = rules->count;
    double uncovered = 0, odds[CARAVAN_MAX_SKIES];
    for (int i = 0; i < day->count; i++) {
        const Node *node = &day->nodes[i];
        if (node_is_empty(node)) continue;
        weather_odds(weather, day->day + 1, node->seen.memory, odds);
        uncovered += SHARE_COVERED * node->probability;
        for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++)
            if (odds[sky] > 0)
                merge_rule(summary, first,
                           rule_of(summary->model, day->day, node, sky,
                                   &day->branches[(size_t)i * weather->kinds + sky], odds[sky]));
    }
    if (rules->count == first) return;
    qsort(rules->items + first, (size_t)(rules->count - first), sizeof *rules->items, likeliest_first);
    int end = first;
    while (end < rules->count && end < first + MOST_RULES_A_DAY && uncovered > 0)
        uncovered -= rules->items[end++].probability;
    rules->count = end;
}

static void extend_plan(Summary *summary, int day) {
    Branch branch =
        evaluation_step(summary->model, summary->strategy, day, &summary->seen, summary->skies[day]);
    CaravanPlan *plan = summary->plan;
    if (day) plan->steps[day].buy = (Pair){branch.water_bought, branch.food_bought};
    plan->steps[plan->length++] =
        (CaravanStep){.action = (CaravanAction)branch.action, .place = branch.place, .use = branch.item};
    summary->goes_on = branch.next >= 0;
}

static bool watch(void *context, const EvaluatedDay *day) {
    Summary *summary = context;
    walk_day(summary, day);
    if (summary->wants_rules) gather_rules(summary, day);
    if (summary->goes_on) extend_plan(summary, day->day);
    return summary->goes_on;
}

Summary *summary_open(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                      const CaravanSky *skies, uint64_t seed, bool wants_rules) {
    Summary *summary = NEW(budget, Summary, 1);
    int games = budget_samples(budget, SAMPLED_GAMES);
    *summary = (Summary){.watcher = {.watch = watch, .context = summary},
                         .budget = budget,
                         .model = model,
                         .strategy = strategy,
                         .random = random_stream(seed, 0),
                         .walkers = NEW_RAW(budget, Walker, games),
                         .games = games,
                         .wants_rules = wants_rules,
                         .skies = skies,
                         .plan = plan_new(budget, model->days + 1),
                         .seen = strategy->first,
                         .goes_on = true};
    /* Weather that the odds rule out may find even a policy that was safe on credit short of funds. */
    summary->seen.purse = strategy->first_funds;
    summary->plan->length = 1;
    summary->plan->steps[0] = (CaravanStep){
        .action = CARAVAN_START, .place = model->start, .buy = {strategy->first.water, strategy->first.food}};
    items_write(strategy->first.items, summary->plan->steps[0].buy_items);
    Walker first = {.funds = strategy_first_wealth(model, strategy)};
    if (model_is_over(model, model->start)) first.at = ENDS_IN_ARRIVAL;
    for (int game = 0; game < summary->games; game++) summary->walkers[game] = first;
    return summary;
}

void summary_close(CaravanBudget *budget, const Summary *summary, const Evaluation *evaluation,
                   CaravanSolution *forecast) {
    forecast->play = play_alone(budget, summary->model, summary->skies, summary->plan);
    double *funds = NEW_RAW(summary->budget, double, summary->games);
    int arrivals = 0;
    for (int game = 0; game < summary->games; game++)
        if (summary->walkers[game].at == ENDS_IN_ARRIVAL)
            funds[arrivals++] = caravan_coins(summary->walkers[game].funds);
    CaravanOutcomes *outcomes = estimate_outcomes(budget, funds, arrivals);
    if (outcomes) outcomes->mean = estimate_exact(evaluation->arrivals_mean);
    forecast->outcomes = outcomes;
    forecast->policy_length = summary->decisions.count;
    forecast->policy = NEW(budget, CaravanRule *, forecast->policy_length);
    for (int i = 0; i < forecast->policy_length; i++)
        forecast->policy[i] = COPY(budget, CaravanRule, &summary->decisions.items[i], 1);
}
