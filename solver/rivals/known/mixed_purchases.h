/* The best purchases for one schedule, when the crowds that it meets are a matter of chance. */
#ifndef SOLVER_RIVALS_KNOWN_MIXED_PURCHASES_H
#define SOLVER_RIVALS_KNOWN_MIXED_PURCHASES_H

#include "rivals/known/cases.h"

/* The best plan so far, and the work that a search for a better one has left. */
typedef struct {
    CaravanBudget *budget;
    const CaravanPlan *plan; /* NULL until one beats the first `value` */
    double value;            /* its expected payoff, in coins */
    int64_t work;            /* in cases looked at; negative once it has run out */
} BestReply;

/* Bounds are sums of doubles, so a gain must be at least this many coins. */
#define LEAST_GAIN 1e-6

/* Improves on `best`, if any purchases do. The schedule buys at least one box on each later day whose own
 * purchase is not empty, and nothing on the others. */
void mixed_purchases(CaravanBudget *scratch, const Model *model, const CaravanPlan *schedule,
                     const Case *cases, int count, BestReply *best);

#endif
