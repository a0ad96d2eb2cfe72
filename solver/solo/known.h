#ifndef SOLVER_SOLO_KNOWN_H
#define SOLVER_SOLO_KNOWN_H

#include "play/restriction.h"
#include "solo/known_solution.h"

/* The search where it applies, and otherwise the forward program. Errors
 * jump. */
KnownSolution *known_solve(CaravanBudget *budget, const Model *model);

KnownSolution *known_solve_restricted(CaravanBudget *budget, const Model *model,
                                      const Restriction *restriction);

#endif
