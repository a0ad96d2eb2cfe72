/* The part of one player's answer that a request fixes, checked against a model. */
#ifndef SOLVER_PLAY_RESTRICTION_H
#define SOLVER_PLAY_RESTRICTION_H

#include "model/route.h"
#include "play/referee.h"

#include <caravan/solve.h>

/* Whatever is NULL is free. */
typedef struct {
    const Player *buyer; /* as day 0's purchase leaves the player */
    const Route *route;
    const CaravanPlan *plan;   /* its steps are legal, and it ends on arrival */
    const CaravanReason *flaw; /* the rule that the purchase or the plan breaks */
} Restriction;

/* Refuses what is not well formed. */
Restriction restriction_of(CaravanBudget *budget, const Model *model, const CaravanOptions *given);

/* The model with only the steps that it leaves. Along a route, its places are positions. */
const Model *restriction_model(CaravanBudget *budget, const Model *model, const Restriction *restriction);

/* Turns a plan of that model, from the state after the purchase, into a whole plan of the level's. */
void restriction_restore(const Restriction *restriction, CaravanPlan *plan);

/* For a purchase that is legal, but after which no play is sure to arrive. */
const CaravanReason *reason_of_purchase(CaravanBudget *budget, const Restriction *restriction);

#endif
