#ifndef SOLVER_ROUTES_BETWEENNESS_H
#define SOLVER_ROUTES_BETWEENNESS_H

#include "routes/paths.h"

/* As in CaravanTactics. */
const double *betweenness_measure(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric);

#endif
