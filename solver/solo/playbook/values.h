/* What a draft itself earns from any state. */
#ifndef SOLVER_SOLO_PLAYBOOK_VALUES_H
#define SOLVER_SOLO_PLAYBOOK_VALUES_H

#include "base/index.h"
#include "solo/playbook/rollout.h"

typedef struct {
    CaravanBudget *budget;
    const Rollouts *rollouts;
    const Draft *draft;
    Index states;
    LIST(double) payoffs; /* of those states, in coins */
} Values;

/* The payoff of a morning on which `choice` takes the place of one list, and the draft is followed after. */
double values_with_choice(Values *values, State state, CaravanSky sky, int list, const Rule *choice);

#endif
