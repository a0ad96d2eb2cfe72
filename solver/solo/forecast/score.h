/* The exact worth of a user's own strategy, and why it fails. */
#ifndef SOLVER_SOLO_FORECAST_SCORE_H
#define SOLVER_SOLO_FORECAST_SCORE_H

#include "solo/forecast/evaluation.h"

/* `opening` is day 0's step, which gives the strategy its first state. If that state's purse is ANY_FUNDS,
 * the strategy is first tried on credit, which has far fewer states. */
CaravanScore *score_strategy(CaravanBudget *budget, const Model *model, const CaravanStep *opening,
                             Strategy strategy);

#endif
