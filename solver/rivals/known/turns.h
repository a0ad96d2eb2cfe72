#ifndef SOLVER_RIVALS_KNOWN_TURNS_H
#define SOLVER_RIVALS_KNOWN_TURNS_H

#include "rivals/known/game.h"

/* Gives each player without a plan the cheapest walk to the end past the others. With `may_restock`, those
 * whom a walk crowds buy for it. It fills in the payoffs, and needs no upper bound. */
Profile turns_fill(const Game *game, Profile profile, bool may_restock);

/* A play that is found at once, and in which all arrive if simple walks allow it. */
Profile turns_first_play(const Game *game);

/* Each player in turn takes the best plan that crowds nobody before them. It returns the highest total seen,
 * `best` included. */
Profile turns_take(const Game *game, Profile best, bool publishes);

#endif
