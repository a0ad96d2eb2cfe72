/* A set of itineraries, as a model whose plans are exactly those that follow one of them. */
#ifndef SOLVER_MODEL_ITINERARIES_H
#define SOLVER_MODEL_ITINERARIES_H

#include "model/model.h"

/* What follows an itinerary's last region. */
enum { ITINERARY_END = -1 };

typedef struct Exclusion {
    int next; /* a region, or ITINERARY_END */
    const struct Exclusion *rest;
} Exclusion;

/* Those that begin with the prefix, and do not go on with anything excluded. If the prefix is empty, it
 * leaves out those that begin at the start. */
typedef struct {
    const int *prefix;
    int length;
    const Exclusion *excluded;
} Itineraries;

/* Whether a plan could mine or buy in this place after day 0. */
bool model_is_site(const Model *model, int place);

/* The model has `stages`. The game must not be over at the start. */
Model *model_of_itineraries(CaravanBudget *budget, const Model *model, const Itineraries *set);

/* Turns a plan of such a model into one of the model that it was made from. */
void itineraries_restore_places(const Model *model, CaravanPlan *plan);

#endif
