#ifndef SOLVER_SOLO_HINDSIGHT_H
#define SOLVER_SOLO_HINDSIGHT_H

#include "model/model.h"

#include <caravan/solve.h>

/* The weather has odds, and the options' restrictions can be kept. */
const CaravanHindsight *hindsight_measure(CaravanBudget *budget, const Model *model,
                                          const CaravanOptions *options);

#endif
