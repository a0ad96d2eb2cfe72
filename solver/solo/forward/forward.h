/* The exact best play of one player in known weather, from any state, among others whose plans are fixed. */
#ifndef SOLVER_SOLO_FORWARD_FORWARD_H
#define SOLVER_SOLO_FORWARD_FORWARD_H

#include "play/referee.h"
#include "solo/forward/upper_bound.h"

typedef struct {
    const UpperBound *upper_bound;
    int day; /* days gone; that day's purchase is still to make */
    int place;
    Pair stock;
    CaravanMoney funds;
    const CaravanStep *first;         /* the next day's action and place, if they are fixed */
    bool may_fail;                    /* whether giving up, for the penalty, counts as a plan */
    const CaravanPlan *const *others; /* only for a game from day 0 */
    int other_count;
    bool avoids_crowds; /* whether to keep to plans that never crowd another player */
} ForwardStart;

typedef struct {
    CaravanPlan *plan; /* step 0 is the purchase now; NULL if there is no such plan */
    CaravanMoney payoff;
    int64_t nodes;
} ForwardResult;

/* The best plan, if one pays at least `floor`. */
ForwardResult forward_above(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor);

/* The same, by lowering the floor from `ceiling`, which no plan beats. That is far quicker when the best
 * plan is well above `floor`. */
ForwardResult forward_best(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor,
                           CaravanMoney ceiling);

#endif
