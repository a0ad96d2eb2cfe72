/* Local search on a playbook, by what it earns less the price of its rules and tests. */
#ifndef SOLVER_SOLO_PLAYBOOK_TUNING_H
#define SOLVER_SOLO_PLAYBOOK_TUNING_H

#include "solo/playbook/rollout.h"

/* It is counted in mornings played, and not in time, so every machine finds the same playbook. */
typedef struct {
    int64_t done, most;
} Work;

/* A copy may try something out. It shares the work. */
typedef struct {
    CaravanBudget *budget;
    Rollouts *rollouts;
    Work *work;
    Prices prices;
    int max_rules; /* that were asked for, or ANY_RULES */
    Draft draft;
    double worth; /* of the draft */
} Tuner;

static inline void tuner_allow(const Tuner *tuner, double mornings) {
    tuner->work->most = tuner->work->done + (int64_t)mornings;
}

static inline bool tuner_is_spent(const Tuner *tuner) {
    return tuner->work->done >= tuner->work->most;
}

static inline double tuner_score(const Tuner *tuner) {
    return tuner->worth - draft_price(&tuner->draft, tuner->prices);
}

/* Works out the worth anew, after the draft or the rollouts have been changed. */
void tuner_measure(Tuner *tuner);

/* Takes the trial's draft if that has a higher score. */
bool tuner_keep_better(Tuner *tuner, const Tuner *trial);

/* Moves one rule's numbers while that gains. */
void tune_rule(Tuner *tuner, int list, int index);

/* Likewise the opening and every rule, once. */
void tune_all(Tuner *tuner);

/* Removes the rules and the tests that do not earn their price. */
void prune(Tuner *tuner);

/* Removes the rules that are missed least, even at a loss, and tunes the rest. */
void shorten(Tuner *tuner, int max_rules);

#endif
