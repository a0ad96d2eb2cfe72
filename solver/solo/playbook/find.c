/* Finds a short playbook: the best of a few drafts, by what each earns less a price for each rule and test.
 * The price is what keeps it short enough to remember. */
#include "solo/playbook/find.h"

#include "solo/playbook/search.h"
#include "solo/playbook/worst_case.h"

/* A rule must earn this share of what is at stake and a little more, and a test half of that. */
#define RULE_SHARE 1e-3
#define LEAST_RULE_PRICE 0.1

/* In mornings. */
#define TUNING_WORK 3e7

/* Tunes a draft that is ready made, and keeps it if it is the best so far. In the worst case, one that can
 * fail shows no way to improve. */
static void try_draft(Tuner *best, const Draft *draft) {
    Tuner trial = *best;
    trial.draft = *draft;
    tuner_measure(&trial);
    bool is_hopeless =
        trial.rollouts->model->weather.is_worst_case && trial.worth <= -rollouts_stake(trial.rollouts);
    if (is_hopeless && draft_rule_count(draft)) return;
    tuner_allow(&trial, TUNING_WORK);
    prune(&trial);
    tune_all(&trial);
    if (best->max_rules != ANY_RULES) shorten(&trial, best->max_rules);
    prune(&trial);
    tuner_keep_better(best, &trial);
}

CaravanPlaybook *playbook_find(CaravanBudget *budget, const Model *model, const CaravanSolution *optimum,
                               int max_rules) {
    if (model_is_over(model, model->start) || !model->days) return NEW(budget, CaravanPlaybook, 1);
    CaravanBudget *scratch = budget_scratch(budget);
    const CaravanRow *opening = optimum->play->rows[0];
    double objective = optimum->objective.value, spent = caravan_coins(opening->spent);
    double stake = fmax(model->item_count ? fmax(spent, objective) : spent, 1),
           price = RULE_SHARE * stake + LEAST_RULE_PRICE;
    Rollouts rollouts = {
        .model = model, .navigator = navigator_open(scratch, model, NULL), .grain = 1, .most_loss = INFINITY};
    Tuner best = {.budget = scratch,
                  .rollouts = &rollouts,
                  .work = &(Work){0},
                  .prices = {price, price / 2},
                  .max_rules = max_rules,
                  .worth = -INFINITY};
    if (model->weather.is_worst_case) {
        Drafts drafts = worst_case_drafts(scratch, &rollouts.navigator);
        for (int i = 0; i < drafts.count; i++) try_draft(&best, &drafts.items[i]);
    } else if (max_rules) {
        search_by_odds(&best, optimum, stake);
    }
    Draft straight = draft_opening(opening);
    try_draft(&best, &straight);
    CaravanPlaybook *playbook = draft_finish(budget, &best.draft);
    budget_clear(scratch);
    return playbook;
}
