/* Unknown weather by brute force that tracks funds, and levels that are small enough for it. */
#ifndef TESTS_SUPPORT_BRUTE_H
#define TESTS_SUPPORT_BRUTE_H

#include <caravan/caravan.h>

/* `sky` is -1 before today's weather is seen. */
typedef struct {
    int64_t day, region, water, food, funds, yesterday, storms, sky, may_buy;
} Situation;

/* The best payoff, from any state and from day 0; -infinity if the worst case can stop the player. */
double brute_resume(CaravanBudget *budget, const CaravanLevel *level, Situation now);
double brute_optimum(CaravanBudget *budget, const CaravanLevel *level);

/* Odd seeds have tight funds, and every fifth has failure_forfeits. */
CaravanLevel *tiny_level(CaravanBudget *budget, int seed);

bool is_worst_case(const CaravanLevel *level);

/* The solver's answer, shown on `skies` or, if that is NULL, on a drawn weather. */
CaravanSolution *solved(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies);

#endif
