/* The forward program's states, and the two things that happen to a set of them: a step and a purchase. */
#ifndef SOLVER_SOLO_FORWARD_LABELS_H
#define SOLVER_SOLO_FORWARD_LABELS_H

#include "solo/forward/upper_bound.h"

/* What a set of labels has just done. A purchase has the action CARAVAN_START. */
typedef struct {
    int day;
    Step step;
    Items items; /* held afterwards */
} Transition;

/* One stock, with the most funds that it can be reached with. */
typedef struct Label {
    const struct Label *parent;
    const Transition *by;
    CaravanMoney funds;
    int32_t water, food;
} Label;

typedef struct {
    const Label *items;
    int count;
} Labels;

/* A label is kept only if it might reach the floor: by arriving, or with at least `failing_funds` by failing.
 */
typedef struct {
    BoundPlane plane;
    bool has_arrived; /* if so there is no plane, and every label is kept */
    double floor;     /* in coins */
    CaravanMoney failing_funds;
} Filter;

static inline bool filter_keeps(const Filter *filter, CaravanMoney funds, int64_t water, int64_t food) {
    return filter->has_arrived || funds >= filter->failing_funds ||
           (double)funds * (1.0 / CARAVAN_COIN) + bound_of_stock(&filter->plane, water, food) >=
               filter->floor;
}

/* Collects the labels of one day, place and bag. */
typedef struct {
    CaravanBudget *budget;
    CaravanBudget *home; /* of the run in hand */
    const Model *model;
    bool is_greedy; /* whether to keep only the first label of each set */
    Pair most;      /* the largest stock */
    int **slots;    /* [water][food]: a position in `labels` plus 1, or 0 */
    LIST(Label) labels;
    LIST(Label *)
    chunks; /* hold the labels that are taken, and serve every run, since fresh memory is slow */
    int chunks_used, chunk_rest;
    struct Origin *columns; /* by food, for purchases */
    int64_t kept;           /* in all */
} Collector;

/* Refuses a level with too many stocks. */
Collector collector_open(CaravanBudget *budget, const Model *model, Pair most);

/* Begins a run. The labels that earlier ones took are overwritten. */
void collector_restart(Collector *collector, CaravanBudget *home);

/* Adds the labels that can take the step. Of those with one stock, the richest stays. */
void collect_step(Collector *collector, Labels from, const Transition *by, const Filter *shared);

/* Adds every stock that can be bought from these labels and takes at least one box more. `before` is the
 * filter for a player who may still buy, or NULL if there is none. */
void collect_purchases(Collector *collector, Labels from, const Transition *by, const Shop *shop, Pair price,
                       const Filter *before, const Filter *after);

/* Moves what was collected to memory that lasts, and starts afresh. */
Labels collector_take(Collector *collector);

#endif
