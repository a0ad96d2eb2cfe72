#ifndef SOLVER_RIVALS_KNOWN_COOPERATE_H
#define SOLVER_RIVALS_KNOWN_COOPERATE_H

#include "rivals/known/game.h"

/* The profile of the highest total found. It keeps the game's result true as it goes. */
Profile cooperative_solve(Game *game);

#endif
