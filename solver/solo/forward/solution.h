/* Whole answers by the forward program, for one player in known weather under any rules. */
#ifndef SOLVER_SOLO_FORWARD_SOLUTION_H
#define SOLVER_SOLO_FORWARD_SOLUTION_H

#include "play/restriction.h"
#include "solo/known_solution.h"

/* The restriction has no flaw. */
KnownSolution *forward_solution(CaravanBudget *budget, const Model *model, const Restriction *restriction);

#endif
