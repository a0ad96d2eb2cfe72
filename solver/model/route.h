/* A path that a request fixes. */
#ifndef SOLVER_MODEL_ROUTE_H
#define SOLVER_MODEL_ROUTE_H

#include "model/model.h"

/* The locations entered, a move apart, from the start to the end. One that is too long for the deadline is
 * cut short, but stays too long. */
typedef struct {
    const int *places;
    int count;
    int past; /* of the place where it begins: see events.h */
} Route;

/* Refuses regions that are no walk from the start to the end. */
Route route_of(CaravanBudget *budget, const Model *model, const int *regions, int length);

/* One of the shortest from a place that has a way to the end. */
Route route_shortest(CaravanBudget *budget, const Model *model, int from);

/* The model whose locations are the route's positions, each with one move to the next. */
Model *model_along(CaravanBudget *budget, const Model *model, const Route *route);

/* Turns the positions in a plan of that model back into the map's locations. */
void route_restore_places(const Route *route, CaravanPlan *plan);

#endif
