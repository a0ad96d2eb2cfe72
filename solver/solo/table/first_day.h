/* The decision in a state that is given exactly, and the strategy that follows a table from there. */
#ifndef SOLVER_SOLO_TABLE_FIRST_DAY_H
#define SOLVER_SOLO_TABLE_FIRST_DAY_H

#include "solo/table/evaluation.h"
#include "solo/table/policy.h"

/* Where a question about a game begins. */
typedef struct {
    State state;
    bool has_bought;  /* whether that day's purchase has been made */
    CaravanSky today; /* the coming day's weather, or UNSEEN */
} Origin;

typedef struct {
    Policy policy;
    Origin origin;
    Decision decision; /* without `today`, only a purchase */
    /* A morning's purchase may wait for the weather. The decision is then what every weather calls for, and
     * these are the whole purchases. */
    bool may_wait;
    Pair buys[CARAVAN_MAX_SKIES];
    bool counts_funds; /* for a table on credit: whether the player still buys only what the funds allow */
} FirstDay;

/* The table is at its root. */
FirstDay first_day_of(Policy policy, Origin origin);

/* What the best purchase is worth if the day's step is this one. */
Decision first_day_with_step(const FirstDay *first, const Step *step);

/* It keeps a pointer to `first`. On credit it ignores its funds. */
Strategy first_day_strategy(const FirstDay *first);

#endif
