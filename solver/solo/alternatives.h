#ifndef SOLVER_SOLO_ALTERNATIVES_H
#define SOLVER_SOLO_ALTERNATIVES_H

#include "model/model.h"
#include "solo/known_solution.h"

/* No itinerary that is left out pays more than one that is listed, even after a stop. */
typedef struct {
    CaravanStop stopped; /* if it is not, and the list is short, no other itinerary arrives */
    int count;
    const CaravanAlternative *items[CARAVAN_MAX_ALTERNATIVES];
    int64_t nodes; /* states searched, with the work of the bounds counted as states */
} Alternatives;

/* The level's optimum comes first. The list is empty unless that is proven. */
Alternatives *alternatives_find(CaravanBudget *budget, const Model *model, const KnownSolution *optimum,
                                int count);

#endif
