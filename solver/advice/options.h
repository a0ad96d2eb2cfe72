/* The actions that advice chooses among. */
#ifndef SOLVER_ADVICE_OPTIONS_H
#define SOLVER_ADVICE_OPTIONS_H

#include "model/steps.h"

#include <caravan/advise.h>

/* The legal actions from a place, as options with no purchase. Returns their number. */
int options_list(CaravanBudget *budget, const Model *model, int day, int place, CaravanSky sky,
                 CaravanOption **options);

/* Makes `options[best]` the advice, and the others its alternatives. */
void options_rank(CaravanBudget *budget, CaravanAdvice *advice, CaravanOption *options, int count, int best);

#endif
