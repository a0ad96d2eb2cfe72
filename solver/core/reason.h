/* Why no plan arrives, in words that a player understands. */
#ifndef SOLVER_CORE_REASON_H
#define SOLVER_CORE_REASON_H

#include "core/level.h"

const CaravanReason *reason_new(CaravanBudget *budget, const char *code, const char *message);

/* The fewest moves from the start to the end, or UNREACHED. */
int reason_distance(CaravanBudget *budget, const CaravanLevel *level);

/* Why a walk of `moves` moves cannot be made when only `calm_days` allow one; NULL if it can. */
const CaravanReason *reason_of_timing(CaravanBudget *budget, const CaravanLevel *level, int moves,
                                      int calm_days);

/* The same for the shortest walk, against all the sandstorms that the worst case allows. */
const CaravanReason *reason_of_worst_timing(CaravanBudget *budget, const CaravanLevel *level);

const CaravanReason *reason_of_load(CaravanBudget *budget, const CaravanLevel *level);
const CaravanReason *reason_of_funds(CaravanBudget *budget, const CaravanLevel *level);

/* The same for a route or plan that the request fixes. They say nothing of the level's other ways. */
const CaravanReason *reason_of_fixed_timing(CaravanBudget *budget, const CaravanLevel *level, int moves,
                                            int calm_days);
const CaravanReason *reason_of_fixed_load(CaravanBudget *budget, const CaravanLevel *level);
const CaravanReason *reason_of_fixed_funds(CaravanBudget *budget, const CaravanLevel *level);

#endif
