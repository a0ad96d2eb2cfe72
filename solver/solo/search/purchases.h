/* The best purchases for a schedule of legal actions that ends on arrival. */
#ifndef SOLVER_SOLO_SEARCH_PURCHASES_H
#define SOLVER_SOLO_SEARCH_PURCHASES_H

#include "solo/search/scaled_model.h"

typedef enum { SUPPLIED, TOO_HEAVY, TOO_DEAR } Supply;

/* Writes into the plan the best day-0 purchase, and at each village just enough to reach the next.
 * `rows`, if given, has what each day uses and earns in a crowd. */
Supply purchases_late(CaravanBudget *budget, const Model *model, const ScaledModel *scaled,
                      const CaravanRow *rows, CaravanPlan *plan);

/* Solves the same purchases again, as an integer program in GLPK, and takes its answer if it is exactly
 * as cheap. A cheaper one would disprove the search, and is an internal error. */
void purchases_by_program(CaravanBudget *budget, const Model *model, CaravanPlan *plan);

#endif
