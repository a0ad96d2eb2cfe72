/* Where the forward program begins, and what can be said before it runs. */
#ifndef SOLVER_SOLO_FORWARD_START_H
#define SOLVER_SOLO_FORWARD_START_H

#include "solo/forward/opponents.h"
#include "solo/forward/upper_bound.h"

typedef struct {
    const UpperBound *upper_bound; /* which covers this start, and has the model */
    State state;
    bool has_bought;                 /* whether that day's purchase has been made */
    const CaravanStep *const *fixed; /* the steps of the days that follow, as far as they are fixed */
    int fixed_count;
    bool may_fail;       /* whether giving up, for the penalty, counts as a plan */
    bool takes_any_best; /* whether any of the best plans will do, and not only the earliest to end */
    OtherPlans others;   /* only for a game from day 0 */
    int64_t most_labels; /* if it is not 0, the search gives up after about this many */
} ForwardStart;

/* What it costs to begin with these items, or -1. Only day 0 sells them. */
CaravanMoney start_items_cost(const ForwardStart *from, Items items);

/* Whether water or food can be bought before the first step. */
bool start_may_buy(const ForwardStart *from);

/* The most of each good that a best plan can need to hold. */
Pair start_largest_stock(const ForwardStart *from);

/* No plan that arrives pays more, in coins. */
double start_bound(const ForwardStart *from);

#endif
