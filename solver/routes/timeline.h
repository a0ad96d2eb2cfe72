#ifndef SOLVER_ROUTES_TIMELINE_H
#define SOLVER_ROUTES_TIMELINE_H

#include "routes/paths.h"

/* Sets the events of the query's runners. */
void timeline_run(CaravanBudget *budget, const CaravanMap *map, const CaravanTacticsQuery *query,
                  CaravanTactics *tactics);

#endif
