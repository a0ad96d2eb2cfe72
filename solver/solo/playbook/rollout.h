/* A quick and slightly rough evaluation, for a search that tries thousands of playbooks. */
#ifndef SOLVER_SOLO_PLAYBOOK_ROLLOUT_H
#define SOLVER_SOLO_PLAYBOOK_ROLLOUT_H

#include "solo/forecast/policy.h"
#include "solo/playbook/draft.h"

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
    int64_t grain;           /* games whose stocks differ by fewer boxes may be merged; 1 merges none */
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
