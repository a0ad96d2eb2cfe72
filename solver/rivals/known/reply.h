#ifndef SOLVER_RIVALS_KNOWN_REPLY_H
#define SOLVER_RIVALS_KNOWN_REPLY_H

#include "rivals/known/game.h"

/* The best reply of the one player whose plan is NULL. It keeps the game's result true as it goes. */
void reply_solve(Game *game, const CaravanPlan *const *plans);

#endif
