#ifndef SOLVER_TEAMS_SOLVE_H
#define SOLVER_TEAMS_SOLVE_H

#include "model/model.h"

/* Turns the solution for one player into that for all the teams. */
void teams_solve(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                 CaravanSolution *solution);

#endif
