/* One player in known weather. Among equally rich plans, the earliest arrival wins.
 *
 * These calls use GLPK. On a thread that uses GLPK itself they leave its problems, hooks and memory limit
 * alone, so a fatal error inside GLPK, such as passing that limit, goes to the thread's own error hook. */
#ifndef CARAVAN_KNOWN_H
#define CARAVAN_KNOWN_H

#include "play.h"

typedef struct {
    const char *code; /* such as "load_limit"; docs/api.md lists them */
    const char *message;
} CaravanReason;

/* A solve that runs out of time or memory still succeeds: `stopped` says so. */
typedef struct {
    CaravanStatus status;
    CaravanStop stopped;
    const CaravanPlay *play;     /* the best plan found, replayed; NULL if there is none */
    CaravanMoney bound;          /* no plan ends with more */
    const CaravanReason *reason; /* why it is infeasible, or NULL */
    bool has_direct;             /* whether a shortest walk to the end, with no mine or village, survives */
    CaravanMoney direct_funds;   /* the most that it ends with */
    int64_t nodes;               /* states searched */
} CaravanSolution;

CaravanError caravan_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanSolution **solution);

/* The best plan that enters exactly these regions, in order, from the start to the end. */
CaravanError caravan_solve_route(CaravanBudget *budget, const CaravanLevel *level, const int *route,
                                 int length, CaravanSolution **solution);

/* The best purchases for the actions of this plan. Its own purchases are ignored. */
CaravanError caravan_solve_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                                CaravanSolution **solution);

/* The same answer as caravan_solve() by a second, far slower method: one integer program in GLPK.
 * It does not look for the direct walk. */
CaravanError caravan_solve_milp(CaravanBudget *budget, const CaravanLevel *level, CaravanSolution **solution);

/* That program in the LP format. Its optimum is the best final funds, in coins. */
CaravanError caravan_export_lp(CaravanBudget *budget, const CaravanLevel *level, const char **text);

#endif
