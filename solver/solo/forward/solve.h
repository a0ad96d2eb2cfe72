/* The forward program with a bound that is refined as it is needed. */
#ifndef SOLVER_SOLO_FORWARD_SOLVE_H
#define SOLVER_SOLO_FORWARD_SOLVE_H

#include "solo/forward/forward.h"

typedef struct {
    CaravanBudget *tables; /* holds the bound */
    const Model *model;
    Coverage coverage;
    ForwardStart start; /* its fixed steps may be changed between solves, within the coverage */
    CaravanMoney bound; /* on the solve in hand, kept true at every moment; INT64_MAX before there is one */
} ForwardSolver;

ForwardSolver forward_solver_open(CaravanBudget *budget, const Model *model, ForwardStart start,
                                  Coverage coverage);

/* Builds the first bound of a solver that has none. No plan that arrives pays more, in coins. */
double forward_first_bound(ForwardSolver *solver);

/* The work of the bound in hand, as a count of labels. */
int64_t forward_bound_labels(const ForwardSolver *solver);

/* The best plan that arrives. None beats `ceiling`. */
ForwardResult forward_solve(CaravanBudget *budget, ForwardSolver *solver, CaravanMoney ceiling);

#endif
