#ifndef SOLVER_ADVICE_TEAMS_H
#define SOLVER_ADVICE_TEAMS_H

#include "model/model.h"

/* caravan_advise() for several players who do not crowd one another. */
CaravanAdvice *advise_teams(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                            const CaravanSituation *situation);

#endif
