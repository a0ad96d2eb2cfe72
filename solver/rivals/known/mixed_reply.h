/* The exact best reply to a mixture, on a level that is small enough. */
#ifndef SOLVER_RIVALS_KNOWN_MIXED_REPLY_H
#define SOLVER_RIVALS_KNOWN_MIXED_REPLY_H

#include "rivals/known/mixed_purchases.h"
#include "rivals/known/mixture.h"

/* Improves on `best` as far as any plan does against these draws of the others. False if its work ran out. */
bool mixed_reply(const Game *game, const Scenarios *scenarios, BestReply *best);

#endif
