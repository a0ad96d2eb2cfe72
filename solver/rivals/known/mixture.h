/* A mixed strategy that all the other players draw from, each on their own. */
#ifndef SOLVER_RIVALS_KNOWN_MIXTURE_H
#define SOLVER_RIVALS_KNOWN_MIXTURE_H

#include "rivals/known/game.h"

typedef struct {
    int count;
    const CaravanPlan **plans;
    double *odds;
} Mixture;

/* One draw for the others, in any order. Player 0 of the profile is left for the player who faces them. */
typedef struct {
    double probability;
    Profile profile;
    int drawn[CARAVAN_MAX_PLAYERS]; /* each player's plan, by its number in the mixture */
} Scenario;

typedef LIST(Scenario) Scenarios;

/* What a player can expect who draws one of the plans. */
typedef struct {
    double value;             /* in coins */
    double failure, crowding; /* probabilities */
} Prospect;

/* Goes through the draws for the players after the first. */
typedef struct Draws {
    CaravanBudget *budget;
    const Mixture *mixture;
    int players;
    void (*visit)(struct Draws *draws, double probability);
    void *context;
    int drawn[CARAVAN_MAX_PLAYERS]; /* the draw in hand, as in a scenario */
    int64_t count;                  /* visited so far */
} Draws;

/* Visits each draw that has this plan, and no later one of the mixture's. */
void draws_visit(Draws *draws, int last_plan);

/* The draw in hand. */
Scenario scenario_of(const Draws *draws, double probability);

/* Every draw for the players after the first, the likeliest first. */
Scenarios mixture_scenarios(CaravanBudget *budget, const Game *game, const Mixture *mixture);

/* Puts the likeliest first. */
void scenarios_sort(Scenarios *scenarios);

Prospect scenarios_prospect(const Game *game, const Scenarios *scenarios, const CaravanPlan *plan);

/* The plan's expected payoff in coins. It may return early with a figure below `floor`, once even `bound`
 * in every scenario left would not reach that. */
double scenarios_value(const Game *game, const Scenarios *scenarios, const CaravanPlan *plan, double floor,
                       double bound);

#endif
