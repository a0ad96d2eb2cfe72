/* A policy's scores in other models of the weather. */
#ifndef SOLVER_SOLVE_SCORES_H
#define SOLVER_SOLVE_SCORES_H

#include "model/model.h"

#include <caravan/solve.h>

/* Refuses a model that does not suit the level. */
void scores_check(CaravanBudget *budget, const CaravanLevel *level, const CaravanOptions *options);

/* Gives one player's solution, which has a play, its scores. They stay true if the work is stopped. */
void scores_add(CaravanBudget *budget, const CaravanLevel *level, const Model *model,
                const CaravanOptions *options, CaravanSolution *solution);

#endif
