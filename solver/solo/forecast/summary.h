/* What people want to know of a strategy, gathered while it is evaluated. */
#ifndef SOLVER_SOLO_FORECAST_SUMMARY_H
#define SOLVER_SOLO_FORECAST_SUMMARY_H

#include "base/random.h"
#include "play/decisions.h"
#include "solo/forecast/evaluation.h"

#include <caravan/solve.h>

/* A sampled game. */
typedef struct {
    int at; /* a node, or how the game has ended */
    CaravanMoney funds;
    CaravanPlan *plan; /* or NULL */
} Walker;

typedef struct {
    Watcher watcher;
    CaravanBudget *budget;
    const Model *model;
    const Strategy *strategy;
    Random random;
    Walker *walkers;
    int games;
    Decisions *decisions; /* NULL unless the rules are wanted */
    int recorded;         /* the first games, whose plans are kept to describe a team */
    /* The plan that it follows on `skies`. A day's step depends on no later day's weather, except that a
     * morning's purchase is booked on the day before. */
    const CaravanSky *skies;
    CaravanPlan *plan;
    Observation seen;
    bool goes_on;
} Summary;

/* For a strategy from day 0. */
Summary *summary_open(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                      const CaravanSky *skies, uint64_t seed, bool wants_rules);

/* Fills in the forecast's play, outcomes and rules, in memory from `budget`. The outcomes' mean is exact, and
 * the rest of them comes from seeded games. */
void summary_close(CaravanBudget *budget, const Summary *summary, const Evaluation *evaluation,
                   CaravanSolution *forecast);

#endif
