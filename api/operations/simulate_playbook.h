#ifndef API_OPERATIONS_SIMULATE_PLAYBOOK_H
#define API_OPERATIONS_SIMULATE_PLAYBOOK_H

#include "read/options.h"

json_t *simulate_playbook(const Game *game, Field field, const Options *options);

#endif
