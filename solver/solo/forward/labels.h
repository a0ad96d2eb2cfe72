/* What a day's step makes of a set of labels. */
#ifndef SOLVER_SOLO_FORWARD_LABELS_H
#define SOLVER_SOLO_FORWARD_LABELS_H

#include "solo/forward/supply.h"
#include "solo/forward/upper_bound.h"

/* The bounds of one day, place and bag. */
typedef struct {
    const PriceGrid *grid;
    const Future *future; /* NULL if no plan arrives from there */
    double on_arrival;    /* what the items add beside it, in coins */
    double on_failure;    /* the most that going on to fail adds; -infinity if that does not count */
    double floor;
    int64_t room; /* beside the items */
} Outlook;

typedef LIST(Label) LabelList;

/* Adds the labels that can take the step, and might then still reach the floor. */
void labels_step(CaravanBudget *budget, LabelList *list, Labels from, const Step *step, const Model *model,
                 const Outlook *outlook);

/* Sorts the labels by their bounds, the highest first, and drops those that another dominates. */
void labels_prune(CaravanBudget *budget, LabelList *list, const Model *model, Pair useful);

/* No player of this label has more funds. */
static inline CaravanMoney label_most_funds(const Label *label) {
    return label->supply->richest - pair_dot(label->supply->shop.price, label->used) + label->income;
}

#endif
