#ifndef SOLVER_SOLO_PLAYBOOK_SCORE_H
#define SOLVER_SOLO_PLAYBOOK_SCORE_H

#include "model/model.h"

#include <caravan/playbook.h>

/* As caravan_score_playbook(). */
CaravanPlaybookResult *playbook_score(CaravanBudget *budget, const Model *model,
                                      const CaravanPlaybook *playbook, const CaravanSky *skies);

#endif
