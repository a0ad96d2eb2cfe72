#ifndef API_WRITE_PLAYBOOK_H
#define API_WRITE_PLAYBOOK_H

#include "read/game.h"

#include <caravan/playbook.h>

json_t *write_playbook(const Game *game, const CaravanPlaybook *playbook,
                       const CaravanPlaybookResult *result);

#endif
