/* Upper bounds on what one player in known weather can still add, whoever else is in the game. */
#ifndef SOLVER_SOLO_FORWARD_UPPER_BOUND_H
#define SOLVER_SOLO_FORWARD_UPPER_BOUND_H

#include "play/state.h"
#include "solo/forward/prices.h"

/* The future, as in prices.c, of the plans that use at least `kg` before their next shop or the end, and of
 * those that use less. */
typedef struct Future {
    int64_t kg;
    const struct Future *lighter; /* or NULL */
    float values[];
} Future;

/* That of the plans for which this much room may do; NULL if there are none. */
static inline const float *future_within(const Future *future, int64_t room) {
    while (future && future->kg > room) future = future->lighter;
    return future ? future->values : NULL;
}

typedef struct {
    const Model *model;
    const PriceGrid *grid;
    Bags bags;
    int **slots;             /* [day][place][bag]: a position among the day's futures, from 1; or 0 */
    const Future ***futures; /* by day */
    const Future *arrived;   /* of a player who has arrived, items apart */
} UpperBound;

/* It covers every state that can follow the root. */
const UpperBound *upper_bound_build(CaravanBudget *budget, const Model *model, const State *root);

/* Before any purchase but day 0's. NULL if no plan arrives from there. */
const Future *upper_bound_future(const UpperBound *bound, int day, int place, Items items);

/* The most that a player without items can add and arrive, less the cost of their stock at this price, which
 * is at least the lowest of any shop. The stock weighs at most `room`. In coins; -infinity if they cannot
 * arrive. */
double upper_bound_at_price(const UpperBound *bound, int day, int place, Pair price, int64_t room);

#endif
