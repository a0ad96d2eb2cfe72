/* A policy as people read it: each day's likeliest decisions, with the stocks in which they are taken. */
#ifndef SOLVER_PLAY_DECISIONS_H
#define SOLVER_PLAY_DECISIONS_H

#include "play/state.h"

#include <caravan/solution.h>

typedef struct {
    LIST(CaravanRule) taken;
} Decisions;

/* One for each of the model's days. */
Decisions *decisions_open(CaravanBudget *budget, const Model *model);

/* A decision on the morning after a state, which stands before the purchase. */
void decisions_add(CaravanBudget *budget, const Model *model, Decisions *days, const State *state,
                   CaravanSky sky, Pair buy, const CaravanStep *step, double probability);

/* Those that cover most of each day's games, by day, in memory from `budget`. It sorts each day's. */
CaravanRule **decisions_list(CaravanBudget *budget, const Model *model, const Decisions *days, int *count);

#endif
