/* A whole known-weather level as one integer program. */
#ifndef SOLVER_SOLO_MILP_FORMULATION_H
#define SOLVER_SOLO_MILP_FORMULATION_H

#include "base/program.h"
#include "model/steps.h"

/* A binary column: whether this is the day's step. */
typedef struct {
    int column, day, place;
    CaravanAction action;
} Choice;

typedef struct {
    Program program;
    LIST(Choice) choices;
    int *purchases;    /* by day: the column of the water bought, which the food's follows */
    CaravanMoney unit; /* of every amount of money in the program, the objective included */
} Formulation;

/* Refuses a level that needs more than `most_choices` binary columns. */
Formulation formulation_build(CaravanBudget *budget, const Model *model, int most_choices);

/* The plan that a solution stands for. */
CaravanPlan *formulation_plan(const Formulation *formulation, const Model *model, const int64_t *values);

#endif
