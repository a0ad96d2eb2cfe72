#ifndef SOLVER_GENERATE_DRAW_H
#define SOLVER_GENERATE_DRAW_H

#include "model/model.h"

#include <caravan/generate.h>

/* The seed's level of this number. `weather` is that of `rules`, compiled. */
CaravanLevel *draw_level(CaravanBudget *budget, const CaravanLevel *rules, const Weather *weather,
                         const CaravanWanted *wanted, int64_t number);

#endif
