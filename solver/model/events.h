/* Lost days, mines that give out, and opening days.
 *
 * The first two make a day's steps depend on the past, so that past is part of the place. A location is a
 * region or a waypoint. A place is a location, the days worked at each mine that gives out, and the forced
 * stays still to come, as the digits of one number in that order. So a location's own number is the place of
 * a player who has no such past, and to a solver the rest are further places on a larger map. */
#ifndef SOLVER_MODEL_EVENTS_H
#define SOLVER_MODEL_EVENTS_H

#include "model/model.h"

static inline int model_location(const Model *model, int place) {
    return place < model->locations ? place : place % model->locations;
}

/* The place of a player who has the past of `place`, in another location. */
static inline int model_relocated(const Model *model, int place, int location) {
    return place - model_location(model, place) + location;
}

/* What a forced stay adds to a place. */
static inline int lost_stride(const Model *model) {
    return model->locations * model->rules.workings;
}

/* The forced stays still to come. */
static inline int model_lost_days(const Model *model, int place) {
    return place < lost_stride(model) ? 0 : place / lost_stride(model);
}

/* The most that any weather brings. */
static inline int model_longest_lost(const Model *model) {
    return model_lost_days(model, model->places - 1);
}

static inline bool site_is_open(const Site *site, int day) {
    return site->first_day <= day && day <= site->last_day;
}

static inline bool model_is_worked_out(const Model *model, int place) {
    const Site *site = model_site(model, place);
    return site->lasts && place / model->locations / site->stride % (site->lasts + 1) == site->lasts;
}

/* Fills in the places of a model that so far has only its locations. */
void model_add_places(CaravanBudget *budget, Model *model);

/* The place of a player who is in this state. Refuses a past that the level cannot have. `field` is the
 * state's JSON pointer. */
int model_place_of(CaravanBudget *budget, const Model *model, int day, const CaravanState *state,
                   const char *field);

/* A place's location in words, for messages. */
const char *model_describe(CaravanBudget *budget, const Model *model, int place);

#endif
