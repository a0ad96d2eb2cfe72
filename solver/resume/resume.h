/* The exact best play of one player in known weather, from any state, among others whose plans are fixed. */
#ifndef SOLVER_RESUME_RESUME_H
#define SOLVER_RESUME_RESUME_H

#include "core/referee.h"
#include "resume/horizon.h"

typedef struct {
    const Horizon *horizon;
    int day; /* days gone; that day's purchase is still to make */
    int place;
    Pair stock;
    CaravanMoney funds;
    const CaravanStep *first;         /* the next day's action and place, if they are fixed */
    bool may_fail;                    /* whether giving up, for the penalty, counts as a plan */
    const CaravanPlan *const *others; /* only for a game from day 0 */
    int other_count;
    bool courteous; /* whether to keep to plans that never crowd another player */
} Resumption;

typedef struct {
    CaravanPlan *plan; /* step 0 is the purchase now; NULL if there is no such plan */
    CaravanMoney payoff;
    int64_t nodes;
} Continuation;

/* The best plan, if one pays at least `floor`. */
Continuation resume_above(CaravanBudget *budget, const Resumption *from, CaravanMoney floor);

/* The same, by lowering the floor from `ceiling`, which no plan beats. That is far quicker when the best
 * plan is well above `floor`. */
Continuation resume_best(CaravanBudget *budget, const Resumption *from, CaravanMoney floor,
                         CaravanMoney ceiling);

#endif
