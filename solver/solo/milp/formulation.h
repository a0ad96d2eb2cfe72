/* A whole known-weather level as one integer program. */
#ifndef SOLVER_SOLO_MILP_FORMULATION_H
#define SOLVER_SOLO_MILP_FORMULATION_H

#include "base/program.h"
#include "model/steps.h"

/* A binary column: whether this is the day's step. */
typedef struct {
    int column, day;
    CaravanStep step; /* without a purchase */
} Choice;

typedef struct {
    Program program;
    LIST(Choice) choices;
    LIST(const Shop *) shops; /* one of each kind that is open after day 0, the usual one first */
    int *purchases; /* by day: the first column of the boxes bought, water and food for each kind of shop */
    int packs[CARAVAN_MAX_ITEMS]; /* the columns of the packs bought on day 0 */
    CaravanMoney unit;            /* of every amount of money in the program, the objective included */
} Formulation;

/* Refuses a level that needs more than `most_choices` binary columns. */
Formulation formulation_build(CaravanBudget *budget, const Model *model, int most_choices);

/* The plan that a solution stands for. */
CaravanPlan *formulation_plan(const Formulation *formulation, const Model *model, const int64_t *values);

#endif
