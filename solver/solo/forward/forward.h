/* The exact best play of one player in known weather, from any state, among others whose plans are fixed. */
#ifndef SOLVER_SOLO_FORWARD_FORWARD_H
#define SOLVER_SOLO_FORWARD_FORWARD_H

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
