/* A quick and slightly rough evaluation, for a search that tries thousands of playbooks. */
#ifndef SOLVER_SOLO_PLAYBOOK_ROLLOUT_H
#define SOLVER_SOLO_PLAYBOOK_ROLLOUT_H

#include "play/playbook.h"
#include "solo/forecast/policy.h"

enum { MOST_RULES = 30, PURCHASES = 0, STEPS, LISTS };

/* A playbook by value, so that a changed copy is cheap. */
typedef struct {
    Pair buy;
    int counts[LISTS];
    Rule lists[LISTS][MOST_RULES];
} Draft;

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
} Rollouts;

typedef struct {
    double worth; /* in coins */
    int64_t work; /* mornings played */
} Outcome;

/* Follows the draft, or if `teacher` is given, that policy after the draft's opening. `visits` may be NULL.
 */
Outcome rollout(CaravanBudget *budget, const Rollouts *rollouts, const Draft *draft, const Policy *teacher,
                Visits *visits);

#endif
