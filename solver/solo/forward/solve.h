/* The exact best plan, by passes of the forward program. */
#ifndef SOLVER_SOLO_FORWARD_SOLVE_H
#define SOLVER_SOLO_FORWARD_SOLVE_H

#include "solo/forward/forward.h"

/* Is told of each pass that leaves the answer open: the best plan so far, if any, and a bound on all plans.
 */
typedef struct {
    void (*hear)(void *context, const ForwardResult *so_far);
    void *context;
} ForwardListener;

/* The best plan, if one pays at least `floor`. Of equals it is the earliest to end, unless it pays `ceiling`,
 * which no plan may beat. `listener` may be NULL. */
ForwardResult forward_best(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor,
                           CaravanMoney ceiling, const ForwardListener *listener);

/* The same with no floor, for a start that has no bound yet. That is built in `tables`, and left in `from`.
 */
ForwardResult forward_solve(CaravanBudget *budget, CaravanBudget *tables, const Model *model,
                            ForwardStart *from, const ForwardListener *listener);

#endif
