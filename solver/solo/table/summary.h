/* What people want to know of an evaluated strategy. */
#ifndef SOLVER_SOLO_TABLE_SUMMARY_H
#define SOLVER_SOLO_TABLE_SUMMARY_H

#include "solo/table/evaluation.h"

#include <caravan/forecast.h>

/* The mean is exact. The rest comes from seeded games. NULL if none of them arrives. */
const CaravanOutcomes *summary_outcomes(CaravanBudget *budget, const Model *model,
                                        const Evaluation *evaluation, uint64_t seed);

/* Fills in the forecast's rules. */
void summary_rules(CaravanBudget *budget, const Model *model, const Evaluation *evaluation,
                   CaravanForecast *forecast);

#endif
