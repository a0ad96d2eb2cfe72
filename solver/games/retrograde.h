/* One game given by its moves, in misère play or with cycles. */
#ifndef SOLVER_GAMES_RETROGRADE_H
#define SOLVER_GAMES_RETROGRADE_H

#include "games/analysis.h"
#include "games/game_graph.h"

void solve_by_retrograde(Analysis *analysis, const GameGraph *graph);

#endif
