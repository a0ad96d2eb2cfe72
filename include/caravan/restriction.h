/* One player, with part of the answer fixed. "Optimal" then means the best that keeps to it. */
#ifndef CARAVAN_RESTRICTION_H
#define CARAVAN_RESTRICTION_H

#include "forecast.h"

/* Whatever is NULL is left to the solver. */
typedef struct {
    const CaravanStep *purchase; /* its `buy` and `buy_items` are exactly what is bought on day 0 */
    const int *route;            /* the regions entered, in order, from the start to the end */
    int route_length;
    const CaravanPlan *plan; /* every action, but no purchase; in known weather, and in place of a route */
} CaravanRestriction;

/* As caravan_solve(), caravan_solve_forecast() and caravan_hindsight(). A purchase that breaks a rule is
 * infeasible, and the reason has the violation's code. Hindsight refuses it with CARAVAN_BAD_VALUE. */
CaravanError caravan_solve_restricted(CaravanBudget *budget, const CaravanLevel *level,
                                      const CaravanRestriction *restriction, CaravanSolution **solution);
CaravanError caravan_solve_forecast_restricted(CaravanBudget *budget, const CaravanLevel *level,
                                               const CaravanRestriction *restriction, const CaravanSky *skies,
                                               uint64_t seed, bool with_rules, CaravanForecast **forecast);
CaravanError caravan_hindsight_restricted(CaravanBudget *budget, const CaravanLevel *level,
                                          const CaravanRestriction *restriction, uint64_t seed,
                                          CaravanHindsight **hindsight);

#endif
