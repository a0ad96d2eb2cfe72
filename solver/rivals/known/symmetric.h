#ifndef SOLVER_RIVALS_KNOWN_SYMMETRIC_H
#define SOLVER_RIVALS_KNOWN_SYMMETRIC_H

#include "rivals/known/game.h"

/* Seeks one mixed strategy for all. It keeps the game's result true as it goes. */
void symmetric_solve(Game *game);

#endif
