/* Upper bounds on the score of every plan that goes on from a label. */
#ifndef SOLVER_SOLO_SEARCH_BOUND_H
#define SOLVER_SOLO_SEARCH_BOUND_H

#include "solo/search/label.h"
#include "solo/search/relaxation.h"

enum { MOST_MULTIPLIERS = 20 };

/* Day 0's load limit, relaxed at a price of `per_kg`. */
typedef struct {
    Score per_kg;
    Relaxation opening; /* for a label that has seen no village */
    Relaxation later;
} Multiplier;

typedef struct {
    CaravanBudget *budget;
    const ScaledModel *scaled;
    const Network *network;
    int count;
    Multiplier multipliers[MOST_MULTIPLIERS]; /* rising, from base prices to village prices */
    Score breakpoints[GOODS];                 /* the multiplier that takes away all of a good's saving */
    double markup;                            /* the saving on a coin spent on day 0 */
    int64_t points;                           /* in all the relaxations */
} Bounds;

Bounds bounds_build(CaravanBudget *budget, const ScaledModel *scaled, const Network *network);

/* Adds multipliers on each side of the one that bounds this label best, unless there are enough. */
void bounds_refine(Bounds *bounds, const Label *label);

/* NO_SCORE if the label cannot arrive. It may stop early once the bound is `floor` or less. */
Score bounds_of_label(const Bounds *bounds, const Label *label, Score floor);

#endif
