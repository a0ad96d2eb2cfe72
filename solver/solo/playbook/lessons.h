/* Turns visits into examples, by asking the best policy's table what each choice is worth. */
#ifndef SOLVER_SOLO_PLAYBOOK_LESSONS_H
#define SOLVER_SOLO_PLAYBOOK_LESSONS_H

#include "solo/playbook/learning.h"
#include "solo/playbook/values.h"

/* Sets up each list's choices from what the teacher does on its own visits, and adds their goals to the
 * navigator. */
void lessons_open(CaravanBudget *budget, Rollouts *rollouts, const Visits *visits, Lessons lessons[LISTS]);

void lessons_add(CaravanBudget *budget, const Rollouts *rollouts, const Policy *teacher, const Visits *visits,
                 Lessons lessons[LISTS]);

/* The same, where the draft that came to these mornings plays on itself. */
void lessons_add_own(CaravanBudget *budget, Values *values, const Visits *visits, Lessons lessons[LISTS]);

#endif
