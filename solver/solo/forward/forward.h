/* One pass of the forward program: the best play of one player in known weather, from any state, among others
 * whose plans are fixed. */
#ifndef SOLVER_SOLO_FORWARD_FORWARD_H
#define SOLVER_SOLO_FORWARD_FORWARD_H

#include "solo/forward/itineraries.h"
#include "solo/forward/opponents.h"
#include "solo/forward/upper_bound.h"

typedef struct {
    const UpperBound *upper_bound; /* which covers this start, and has the model */
    State state;
    bool has_bought;               /* whether that day's purchase has been made */
    const CaravanStep *first_step; /* if it is fixed */
    bool may_fail;                 /* whether giving up, for the penalty, counts as a plan */
    OtherPlans others;             /* only for a game from day 0 */
    const Itineraries *excluded;   /* or NULL */
} ForwardStart;

typedef struct {
    CaravanPlan *plan; /* step 0 is the purchase now; NULL if there is none */
    CaravanMoney payoff;
    CaravanMoney bound; /* no plan that it passed over pays more; INT64_MIN if there is none */
    int64_t nodes;
} ForwardResult;

/* The best plan that pays at least `floor`, keeping about `width` labels a day; of equals, the earliest to
 * end. */
ForwardResult forward_pass(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor, int width);

#endif
