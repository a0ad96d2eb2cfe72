#ifndef SOLVER_SOLO_KNOWN_H
#define SOLVER_SOLO_KNOWN_H

#include "play/restriction.h"

/* caravan_solve() for other solvers: the search where it applies, and otherwise the forward program. Errors
 * jump. */
CaravanSolution *known_solve(CaravanBudget *budget, const Model *model);

CaravanSolution *known_solve_restricted(CaravanBudget *budget, const Model *model,
                                        const Restriction *restriction);

#endif
