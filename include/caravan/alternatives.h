/* The best itineraries of one player in known weather, in order.
 *
 * An itinerary is the regions where a plan mines or buys after day 0, in order, with repeats in a row merged.
 */
#ifndef CARAVAN_ALTERNATIVES_H
#define CARAVAN_ALTERNATIVES_H

#include "known.h"

#define CARAVAN_MAX_ALTERNATIVES 20

typedef struct {
    const int *itinerary; /* regions */
    int length;
    const CaravanPlay *play; /* the best plan with that itinerary, replayed */
} CaravanAlternative;

/* No itinerary that is left out pays more than one that is listed, even after a stop. */
typedef struct {
    CaravanStop stopped; /* if it is not, and the list is short, no other itinerary arrives */
    int count;
    const CaravanAlternative *items[CARAVAN_MAX_ALTERNATIVES];
    int64_t nodes; /* states searched, with the work of the bounds counted as states */
} CaravanAlternatives;

/* `optimum` is the level's, from caravan_solve() or caravan_solve_milp(), and comes first. The list is empty
 * unless that is proven. */
CaravanError caravan_alternatives(CaravanBudget *budget, const CaravanLevel *level,
                                  const CaravanSolution *optimum, int count,
                                  CaravanAlternatives **alternatives);

#endif
