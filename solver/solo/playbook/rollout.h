/* A quick and slightly rough evaluation, for a search that tries thousands of playbooks. */
#ifndef SOLVER_SOLO_PLAYBOOK_ROLLOUT_H
#define SOLVER_SOLO_PLAYBOOK_ROLLOUT_H

#include "play/playbook.h"
#include "solo/forecast/policy.h"

enum { MOST_RULES = 30, PURCHASES = 0, STEPS, USES, LISTS };

/* A playbook by value, so that a changed copy is cheap. */
typedef struct {
    Pair buy;
    int64_t buy_items[CARAVAN_MAX_ITEMS];
    int counts[LISTS];
    Rule lists[LISTS][MOST_RULES];
} Draft;

static inline int draft_rule_count(const Draft *draft) {
    return draft->counts[PURCHASES] + draft->counts[STEPS] + draft->counts[USES];
}

/* With no opening. */
static inline CaravanPlaybook playbook_of_lists(Rule *const lists[LISTS], const int counts[LISTS]) {
    return (CaravanPlaybook){.purchase_count = counts[PURCHASES],
                             .action_count = counts[STEPS],
                             .use_count = counts[USES],
                             .purchases = lists[PURCHASES],
                             .actions = lists[STEPS],
                             .uses = lists[USES]};
}

/* A morning that some games come to. */
typedef struct {
    State state; /* before the purchase */
    Pair bought;
    CaravanSky sky;
    double probability;
} Visit;

typedef LIST(Visit) Visits;

typedef struct {
    const Model *model;
    Navigator navigator;
    CaravanMoney purse_step; /* games whose funds differ by less are merged; 0 if funds seldom matter */
    double most_loss;        /* in coins: a failure that costs more is counted as this */
} Rollouts;

static inline double rollouts_failure(const Rollouts *rollouts, double funds) {
    return fmax(model_mean_failure(rollouts->model, funds), -rollouts->most_loss);
}

/* The most that one decision can lose, in coins. */
static inline double rollouts_stake(const Rollouts *rollouts) {
    return caravan_coins(model_ceiling(rollouts->model)) - rollouts_failure(rollouts, 0);
}

typedef struct {
    double worth; /* in coins */
    int64_t work; /* mornings played */
} Outcome;

/* Follows the draft, or if `teacher` is given, that policy after the draft's opening. `visits` may be NULL.
 */
Outcome rollout(CaravanBudget *budget, const Rollouts *rollouts, const Draft *draft, const Policy *teacher,
                Visits *visits);

#endif
