/* Random levels in known weather, with the rules of a given one. */
#ifndef CARAVAN_GENERATE_H
#define CARAVAN_GENERATE_H

#include "level.h"

#define CARAVAN_MAX_GENERATED_SITES 10 /* for the wanted mines, and for the villages */

/* In coins, with both ends included; infinite where there is no bound. */
typedef struct {
    double min, max;
} CaravanInterval;

/* Every field must be set. */
typedef struct {
    uint64_t seed;
    int64_t count, regions, mines, villages;
    int64_t effort; /* millions of states to search */
    CaravanInterval objective, gain, margin;
} CaravanWanted;

typedef struct {
    CaravanLevel *level; /* it shares the rules of the given one */
    double objective;    /* all three in coins */
    double gain;         /* over going straight; NaN if that does not arrive */
    double margin;       /* over the second itinerary; infinite if there is none */
} CaravanGenerated;

typedef struct {
    CaravanStop stopped; /* if it is not, and the list is short, the effort ran out */
    int count;
    const CaravanGenerated **levels;
    int64_t tried, nodes;
} CaravanGeneration;

/* The weather is the given level's days shuffled, or a draw from its model. Each of its sites with terms
 * of its own is on every new map, beside the wanted mines and villages, and so is each terrain. */
CARAVAN_API CaravanError caravan_generate(CaravanBudget *budget, const CaravanLevel *level,
                                          const CaravanWanted *wanted, CaravanGeneration **generation);

#endif
