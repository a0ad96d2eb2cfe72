#ifndef SOLVER_SOLO_PLAYBOOK_WORST_CASE_H
#define SOLVER_SOLO_PLAYBOOK_WORST_CASE_H

#include "solo/playbook/draft.h"

typedef LIST(Draft) Drafts;

/* Drafts that are meant to arrive in any weather of the worst case. It adds their goals to the navigator. */
Drafts worst_case_drafts(CaravanBudget *budget, Navigator *navigator);

#endif
