/* Why no plan arrives, in words that a player understands. */
#ifndef SOLVER_MODEL_REASON_H
#define SOLVER_MODEL_REASON_H

#include "model/steps.h"

const CaravanReason *reason_new(CaravanBudget *budget, const char *code, const char *message);

/* Why a walk of `moves` moves cannot be made when only `calm_days` allow one; NULL if it can. */
const CaravanReason *reason_of_timing(CaravanBudget *budget, const Model *model, int moves, int calm_days);

/* The same for the shortest walk, against all the sandstorms that the worst case allows. */
const CaravanReason *reason_of_worst_timing(CaravanBudget *budget, const Model *model);

const CaravanReason *reason_of_halts(CaravanBudget *budget, const Model *model);
const CaravanReason *reason_of_load(CaravanBudget *budget, const Model *model);
const CaravanReason *reason_of_funds(CaravanBudget *budget, const Model *model);

/* The same for a route or plan that the request fixes. They say nothing of the level's other ways. */
const CaravanReason *reason_of_fixed_timing(CaravanBudget *budget, const Model *model, int moves,
                                            int calm_days);
const CaravanReason *reason_of_items(CaravanBudget *budget, const Model *model);
const CaravanReason *reason_of_fixed_load(CaravanBudget *budget, const Model *model);
const CaravanReason *reason_of_fixed_funds(CaravanBudget *budget, const Model *model);

#endif
