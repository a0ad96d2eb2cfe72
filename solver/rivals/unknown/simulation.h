/* Plays a joint policy on seeded weather. */
#ifndef SOLVER_RIVALS_UNKNOWN_SIMULATION_H
#define SOLVER_RIVALS_UNKNOWN_SIMULATION_H

#include "rivals/unknown/worst_case.h"

#include <caravan/solve.h>

/* Games with the same seed and stream have the same weather. */
typedef struct {
    uint64_t seed, stream;
    int games;
} Sample;

static inline Random sample_random(Sample sample, int game) {
    return random_stream(sample.seed, sample.stream << 32 | (uint64_t)game);
}

typedef struct {
    const Model *model;
    int games, players;
    double *scores; /* [player][game]: unbiased for the expected payoff, with most of the noise taken out */
    double *funds;  /* [player][game]: the final funds, or NAN for a failure */
    unsigned char *miners; /* [game][day]: a bit for each player who mined */
    WorstCase worst_case;  /* in the worst case */
} Simulation;

Simulation simulation_run(CaravanBudget *budget, const JointPolicy *joint, Sample sample);

/* The mean score of one player, or in the worst case the least; with -1, the sum of everyone's. With
 * `before`, the gain over those same games. */
CaravanEstimate simulation_score(CaravanBudget *budget, const Simulation *simulation, int who,
                                 const Simulation *before);

/* The chance that a player arrives. It is exact only where the worst case shows that they always do. */
CaravanEstimate simulation_success(const Simulation *simulation, int who);

/* Is shown each morning, before the purchases and once the actions are chosen. */
typedef struct {
    void (*see)(void *context, const JointState *before, const JointState *chosen, CaravanSky sky);
    void *context;
} Onlooker;

/* The plans that the joint policy follows on this weather. Returns how the game ends. `onlooker` may be NULL.
 */
JointState simulation_plans(CaravanBudget *budget, const JointPolicy *joint, const CaravanSky *skies,
                            CaravanPlan **plans, const Onlooker *onlooker);

#endif
