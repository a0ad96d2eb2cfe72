/* Plays a team on seeded weather. */
#ifndef SOLVER_RIVALS_UNKNOWN_TRIALS_H
#define SOLVER_RIVALS_UNKNOWN_TRIALS_H

#include "rivals/unknown/ordeal.h"

#include <caravan/forecast.h>

/* Games with the same seed and stream have the same weather. */
typedef struct {
    uint64_t seed, stream;
    int games;
} Sample;

typedef struct {
    const Model *model;
    int games, players;
    double *scores; /* [player][game]: unbiased for the expected payoff, with most of the luck taken out */
    double *funds;  /* [player][game]: the final funds, or NAN for a failure */
    unsigned char *miners; /* [game][day]: a bit for each player who mined */
    Ordeal ordeal;         /* in the worst case */
} Trials;

Trials trials_run(CaravanBudget *budget, const Team *team, Sample sample);

/* The mean score of one player, or in the worst case the least; with -1, the sum of everyone's. With
 * `before`, the gain over those same games. */
CaravanEstimate trials_score(CaravanBudget *budget, const Trials *trials, int who, const Trials *before);

/* The chance that a player arrives. It is exact only where the worst case shows that they always do. */
CaravanEstimate trials_success(const Trials *trials, int who);

/* The plans that the team follows on this weather. */
void trials_plans(CaravanBudget *budget, const Team *team, const CaravanSky *skies, CaravanPlan **plans);

#endif
