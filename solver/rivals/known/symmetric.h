#ifndef SOLVER_RIVALS_KNOWN_SYMMETRIC_H
#define SOLVER_RIVALS_KNOWN_SYMMETRIC_H

#include "rivals/known/game.h"

/* The answer if time runs out early: all take one walk, and carry enough to share all of it. */
void symmetric_publish_safe_plan(const Game *game);

/* Seeks one mixed strategy for all. It keeps the game's result true as it goes. */
void symmetric_solve(Game *game);

#endif
