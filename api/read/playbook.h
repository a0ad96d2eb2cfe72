#ifndef API_READ_PLAYBOOK_H
#define API_READ_PLAYBOOK_H

#include "read/game.h"

#include <caravan/playbook.h>

/* It ignores the figures and the text that /solve adds, so that a reply's playbook can be sent back. */
CaravanPlaybook *read_playbook(const Game *game, Field field);

#endif
