/* Local search on a playbook, by what it earns. */
#ifndef SOLVER_SOLO_PLAYBOOK_TUNING_H
#define SOLVER_SOLO_PLAYBOOK_TUNING_H

#include "solo/playbook/rollout.h"

typedef struct {
    CaravanBudget *budget;
    const Rollouts *rollouts;
    Draft draft;
    double worth;      /* of the draft */
    double rule_price; /* what a rule must earn to be kept, in coins; a test must earn a tenth of it */
    int64_t work;      /* mornings played so far */
    int64_t most_work;
} Tuner;

/* Makes this the tuner's draft. */
void tuner_take(Tuner *tuner, const Draft *draft);

/* Moves one rule's numbers while that gains. */
void tune_rule(Tuner *tuner, int list, int index);

/* Likewise the opening and every rule, once. */
void tune_all(Tuner *tuner);

/* Removes the rules, and with `tests_too` opens the tests, that do not earn their price. */
void prune(Tuner *tuner, bool tests_too);

void draft_insert(Draft *draft, int list, int index, const Rule *rule);

#endif
