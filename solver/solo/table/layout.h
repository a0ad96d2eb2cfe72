/* The places and moves that a policy needs tables for. */
#ifndef SOLVER_SOLO_TABLE_LAYOUT_H
#define SOLVER_SOLO_TABLE_LAYOUT_H

#include "model/steps.h"

typedef struct {
    int *stand_in;  /* by place: the first place that is worth exactly as much in every state */
    int *next_twin; /* by place: another with the same stand-in, in a list from that one; or -1 */
    Graph moves;    /* without those that another move from the same place matches */
} Layout;

Layout layout_build(CaravanBudget *budget, const Model *model);

/* The model with only the layout's moves. */
const Model *layout_apply(CaravanBudget *budget, const Layout *layout, const Model *model);

#endif
