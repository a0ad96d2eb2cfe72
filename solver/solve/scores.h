/* A policy's scores in other models of the weather. */
#ifndef SOLVER_SOLVE_SCORES_H
#define SOLVER_SOLVE_SCORES_H

#include "model/model.h"

#include <caravan/solve.h>

/* The level in each weather of the options' `score_on`. It refuses one that does not suit the level. */
const Model *scores_compile(CaravanBudget *budget, const CaravanLevel *level, const CaravanOptions *options);

/* Gives one player's solution, which has a play, a score in each of those. They stay true if the work is
 * stopped. */
void scores_add(CaravanBudget *budget, const Model *model, const Model *others, const CaravanOptions *options,
                CaravanSolution *solution);

#endif
