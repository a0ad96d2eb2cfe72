/* The places and moves that a policy needs tables for. */
#ifndef SOLVER_SOLO_TABLE_LAYOUT_H
#define SOLVER_SOLO_TABLE_LAYOUT_H

#include "model/steps.h"

typedef struct {
    int places;
    int *stand_in;     /* by place: the first place that is worth exactly as much in every state */
    Graph moves;       /* between stand-ins, one way, without those that another move matches */
    const int *to_end; /* by place, in moves */
} Layout;

Layout layout_build(CaravanBudget *budget, const Model *model);

#endif
