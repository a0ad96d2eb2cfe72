/* The policy that a playbook learns from. */
#ifndef SOLVER_SOLO_PLAYBOOK_TEACHER_H
#define SOLVER_SOLO_PLAYBOOK_TEACHER_H

#include "solo/forecast/policy.h"
#include "solo/playbook/draft.h"

typedef struct {
    Policy policy;           /* it can be read at random */
    Draft opening;           /* its purchase on day 0, with no rules */
    CaravanMoney purse_step; /* as for rollouts */
} Teacher;

/* `optimum` is the best policy's day 0. */
Teacher teacher_find(CaravanBudget *budget, const Model *model, const CaravanRow *optimum);

#endif
