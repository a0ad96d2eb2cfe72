/* The actions that advice chooses among. */
#ifndef SOLVER_ADVICE_OPTIONS_H
#define SOLVER_ADVICE_OPTIONS_H

#include "model/steps.h"

#include <caravan/advise.h>

/* The open steps from a place, for a player with these items. Returns their number. */
int options_list(CaravanBudget *budget, const Model *model, int day, int place, Items items, CaravanSky sky,
                 Step **steps);

/* Makes `options[best]` the advice, and the others its alternatives. */
void options_rank(CaravanBudget *budget, CaravanAdvice *advice, CaravanChoice *options, int count, int best);

#endif
