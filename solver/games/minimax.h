/* One game whose final positions have scores. */
#ifndef SOLVER_GAMES_MINIMAX_H
#define SOLVER_GAMES_MINIMAX_H

#include "games/analysis.h"

void solve_by_minimax(Analysis *analysis);

#endif
