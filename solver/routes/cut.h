#ifndef SOLVER_ROUTES_CUT_H
#define SOLVER_ROUTES_CUT_H

#include "routes/paths.h"

/* These are as in CaravanTactics. */
const CaravanRegions *cut_between(CaravanBudget *budget, const CaravanMap *map, CaravanRegions from,
                                  CaravanRegions to);
CaravanRegions zone_border(CaravanBudget *budget, const CaravanMap *map, CaravanRegions zone);

#endif
