/* What each method for one player in known weather finds. Its money is exact, since other solvers build on
 * it. */
#ifndef SOLVER_SOLO_KNOWN_SOLUTION_H
#define SOLVER_SOLO_KNOWN_SOLUTION_H

#include <caravan/solve.h>

typedef struct {
    CaravanStatus status;
    CaravanStop stopped;
    const CaravanPlay *play;     /* the best plan found, replayed; NULL if there is none */
    CaravanMoney bound;          /* no plan ends with more */
    const CaravanReason *reason; /* why it is infeasible, or NULL */
    bool has_direct;             /* these two are as in a CaravanSolution */
    CaravanMoney direct_funds;
    int64_t nodes; /* states searched */
} KnownSolution;

#endif
