#ifndef SOLVER_RIVALS_KNOWN_NASH_H
#define SOLVER_RIVALS_KNOWN_NASH_H

#include "rivals/known/game.h"

/* Follows best replies from `profile`, or without `may_change` only measures its regrets. It keeps the game's
 * result true as it goes. */
void nash_solve(const Game *game, Profile profile, bool may_change);

#endif
