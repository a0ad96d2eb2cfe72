#ifndef SOLVER_ADVICE_FORECAST_H
#define SOLVER_ADVICE_FORECAST_H

#include "solo/table/table.h"

#include <caravan/advise.h>

/* caravan_advise() in unknown weather. The advice is true as far as it goes if the work is cut short. */
void advise_forecast(CaravanBudget *budget, const Model *model, const CaravanSituation *situation,
                     State state, CaravanAdvice *advice);

#endif
