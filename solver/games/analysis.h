/* What every method for a game is given, and where it writes its result. */
#ifndef SOLVER_GAMES_ANALYSIS_H
#define SOLVER_GAMES_ANALYSIS_H

#include "base/budget.h"

#include <caravan/games.h>

typedef struct {
    CaravanBudget *budget;
    const CaravanSum *sum;
    CaravanRuling *ruling;     /* a method fills this in, but for its winning moves */
    LIST(CaravanTurn *) moves; /* the winning moves */
} Analysis;

/* A move that has just been added is not added again. */
void add_winning_move(Analysis *analysis, int part, int64_t to);

#endif
