/* Solves a level, for any number of players in any weather.
 *
 * These calls use GLPK. On a thread that uses GLPK itself they leave its problems, hooks and memory limit
 * alone, so a fatal error inside GLPK, such as passing that limit, goes to the thread's own error hook. */
#ifndef CARAVAN_SOLVE_H
#define CARAVAN_SOLVE_H

#include "solution.h"

#define CARAVAN_MAX_ALTERNATIVES 20
#define CARAVAN_MAX_SCORES 20

typedef enum {
    CARAVAN_SEARCH,
    CARAVAN_MILP /* the same optimum by one integer program, far more slowly, and with no direct walk */
} CaravanMethod;

typedef enum {
    CARAVAN_NASH,        /* nobody gains by changing alone */
    CARAVAN_COOPERATIVE, /* the highest total */
    CARAVAN_SYMMETRIC    /* one mixed strategy for all; known weather only */
} CaravanConcept;

/* All zeros are the usual solve. A restriction or a method that does not suit the level is
 * CARAVAN_UNSUPPORTED. */
typedef struct {
    uint64_t seed;           /* for sampled figures, several players' policies, and drawn `skies` */
    const CaravanSky *skies; /* to play on in unknown weather, a day each up to the deadline; NULL draws them.
                                No policy depends on them. */

    /* Restrictions for one player. "Optimal" then means the best that keeps to them. One that breaks a rule
     * is infeasible, and the reason has the violation's code. */
    const CaravanStep *purchase; /* its `buy` and `buy_items` are exactly what is bought on day 0 */
    const int *route;            /* the regions entered, in order, from the start to the end */
    int route_length;
    const CaravanPlan *plan; /* every action, but no purchase; in known weather, and in place of a route */

    /* One player in known weather, with no restriction */
    CaravanMethod method;
    int alternatives; /* how many of the best itineraries to list */

    /* Further parts of the solution, for one player in unknown weather. Other levels ignore them. */
    bool wants_policy;    /* this one is for several players too */
    bool wants_hindsight; /* unsupported in the worst case */
    bool wants_playbook;  /* unsupported with a restriction */
    bool limits_rules;    /* whether it is to be the best found with at most `max_rules` in all its lists */
    int max_rules;
    int score_on_count;
    const CaravanWeather *const *score_on; /* other models of the weather, to score the policy in */

    /* Several players */
    CaravanConcept solution_concept;
    bool wants_payoffs; /* for two in known weather; other levels ignore it */
    /* In known weather, a plan for each player but one, whose entry is NULL. The solution is then that
     * player's best reply, and CARAVAN_OPTIMAL says that it is proven. No other regret is measured. */
    const CaravanPlan *const *plans;
} CaravanOptions;

/* A solve that runs out of time or memory still succeeds, with its best answer so far: `stopped` says so.
 * Among equally rich plans in known weather, the earliest arrival wins. `options` may be NULL. */
CARAVAN_API CaravanError caravan_solve_with(CaravanBudget *budget, const CaravanLevel *level,
                                            const CaravanOptions *options, CaravanSolution **solution);

/* The same, with the usual options. */
CARAVAN_API CaravanError caravan_solve(CaravanBudget *budget, const CaravanLevel *level,
                                       CaravanSolution **solution);

/* The integer program of one player in known weather, in the LP format. Its optimum is the best final funds,
 * in coins. */
CARAVAN_API CaravanError caravan_export_lp(CaravanBudget *budget, const CaravanLevel *level,
                                           const char **text);

#endif
