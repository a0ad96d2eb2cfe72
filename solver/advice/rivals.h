#ifndef SOLVER_ADVICE_RIVALS_H
#define SOLVER_ADVICE_RIVALS_H

#include "model/model.h"

#include <caravan/advise.h>

CaravanAdvice *advise_rivals(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                             const CaravanSituation *situation);

#endif
