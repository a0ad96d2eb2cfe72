/* Games in which both players have the same moves, and the last move decides. */
#ifndef SOLVER_GAMES_GRUNDY_H
#define SOLVER_GAMES_GRUNDY_H

#include "games/analysis.h"

void solve_by_grundy(Analysis *analysis);
void solve_misere_nim(Analysis *analysis);
void solve_misere_subtraction(Analysis *analysis);

#endif
