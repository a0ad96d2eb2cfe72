#ifndef API_WRITE_PLAYBOOK_H
#define API_WRITE_PLAYBOOK_H

#include "read/game.h"

#include <caravan/playbook.h>

/* A sentence for each rule, purchases first. */
json_t *write_playbook_text(const Game *game, const CaravanPlaybook *playbook);

json_t *write_playbook(const Game *game, const CaravanPlaybook *playbook, const CaravanScore *score);

#endif
