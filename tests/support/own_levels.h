/* Seeded random levels with rules of their own. */
#ifndef TESTS_SUPPORT_OWN_LEVELS_H
#define TESTS_SUPPORT_OWN_LEVELS_H

#include "support/levels.h"

enum {
    WITH_SITES = 1,
    WITH_TERRAINS = 2,
    WITH_ONE_WAY = 4,
    WITH_ROUND_TRIP = 8,
    WITH_KINDS = 16,
    WITH_TREASURE = 32,
    WITH_SHELTER = 64,
    WITH_FORFEITS = 128,
    MIXTURES = 256
};

typedef struct {
    int seed;
    unsigned mixture;
    int most_regions, most_days, most_load;
    bool hides_weather;
    int relabelling; /* any other value gives the same level with its regions in another order */
} Recipe;

CaravanLevel *own_level(CaravanBudget *budget, Recipe recipe);

#endif
