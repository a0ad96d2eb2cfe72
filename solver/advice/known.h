#ifndef SOLVER_ADVICE_KNOWN_H
#define SOLVER_ADVICE_KNOWN_H

#include "play/state.h"

#include <caravan/advise.h>

/* caravan_advise() in known weather. The advice is true as far as it goes if the work is cut short. */
void advise_known(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, State state,
                  CaravanAdvice *advice);

/* The player after the rest of a game, whose step 0 is the purchase in this state. */
Player follow_plan(const Model *model, const State *from, const CaravanPlan *plan);

/* That purchase and the next step. Without a plan it is the step alone. */
CaravanChoice choice_of_plan(const CaravanStep *next, const CaravanPlan *plan, CaravanMoney payoff);

#endif
