/* What a schedule's later purchases are worth over all its cases, for a player with credit. */
#ifndef SOLVER_RIVALS_KNOWN_CREDIT_PURCHASES_H
#define SOLVER_RIVALS_KNOWN_CREDIT_PURCHASES_H

#include "base/index.h"
#include "rivals/known/cases.h"

/* A bit for each case that is still in the game. */
typedef uint64_t CaseSet;
enum { MOST_CASES_IN_A_SET = 64 };

/* The caller fills in the first four fields, and the rest are zeros. */
typedef struct {
    CaravanBudget *budget;
    const Cases *cases;
    Pair most;     /* of the boxes that are bought in all */
    int64_t *work; /* is counted down. Once it is negative, values mean nothing. */
    Index keys;
    LIST(const double *) planes;
} CreditPurchases;

/* The expected money to come for those cases, in coins, on coming to a visit after day 0 with these boxes
 * bought in all. At least one box must be bought at each visit, and some case must last to the end. */
double credit_value(CreditPurchases *credit, int visit, CaseSet alive, Pair bought);

#endif
