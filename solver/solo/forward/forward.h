/* The exact best play of one player in known weather, from any state, among others whose plans are fixed. */
#ifndef SOLVER_SOLO_FORWARD_FORWARD_H
#define SOLVER_SOLO_FORWARD_FORWARD_H

#include "solo/forward/start.h"

typedef struct {
    CaravanPlan *plan; /* step 0 is the purchase now; NULL if there is no such plan */
    CaravanMoney payoff;
    int64_t nodes;
    bool gave_up;
    CaravanMoney bound; /* no plan pays more, even if it gave up */
} ForwardResult;

/* The best plan, if one pays at least `floor`; of equals, the earliest to end. No plan beats `ceiling`. */
ForwardResult forward_best(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor,
                           CaravanMoney ceiling);

#endif
