#ifndef SOLVER_MODEL_RANDOM_LEVEL_H
#define SOLVER_MODEL_RANDOM_LEVEL_H

#include "model/model.h"

#include <caravan/generate.h>

typedef struct {
    const CaravanLevel *level; /* whose rules are shared */
    const Weather *weather;    /* that level's, compiled */
} LevelSource;

/* The seed's level of this number, without its figures. */
CaravanGenerated draw_level(CaravanBudget *budget, LevelSource source, const CaravanWanted *wanted,
                            int64_t number);

/* The regions that a new map needs for the sites of this level that have terms of their own. */
int count_own_sites(const CaravanLevel *level);

#endif
