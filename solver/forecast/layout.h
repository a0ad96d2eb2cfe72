/* The places and moves that a policy needs tables for. */
#ifndef SOLVER_FORECAST_LAYOUT_H
#define SOLVER_FORECAST_LAYOUT_H

#include "core/level.h"

typedef struct {
    int places;
    int *stand_in; /* by place: the first place that is worth exactly as much in every state */
    Graph moves;   /* between stand-ins, one way, without those that another move matches */
    int *to_end;   /* by place, in moves */
} Layout;

Layout layout_build(CaravanBudget *budget, const CaravanLevel *level);

#endif
