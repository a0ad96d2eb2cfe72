#ifndef SOLVER_ADVICE_KNOWN_H
#define SOLVER_ADVICE_KNOWN_H

#include "play/state.h"

#include <caravan/advise.h>

/* caravan_advise() in known weather. The advice is true as far as it goes if the work is cut short. */
void advise_known(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, State state,
                  CaravanAdvice *advice);

#endif
