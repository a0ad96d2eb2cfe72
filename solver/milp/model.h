/* A whole known-weather level as one integer program. */
#ifndef SOLVER_MILP_MODEL_H
#define SOLVER_MILP_MODEL_H

#include "base/program.h"
#include "core/level.h"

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
} Model;

/* Refuses a level that needs more than `most_choices` binary columns. */
Model model_build(CaravanBudget *budget, const CaravanLevel *level, int most_choices);

/* The plan that a solution stands for. */
CaravanPlan *model_plan(const Model *model, const CaravanLevel *level, const int64_t *values);

#endif
