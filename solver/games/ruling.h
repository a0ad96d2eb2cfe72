/* The ways to judge a sum. Each fills in the ruling, but for its list of moves. */
#ifndef SOLVER_GAMES_RULING_H
#define SOLVER_GAMES_RULING_H

#include "games/tree.h"

typedef struct {
    CaravanBudget *budget;
    const CaravanSum *sum;
    CaravanRuling *ruling;
    LIST(CaravanTurn *) moves;
} Judge;

/* A move that has just been added is not added again. */
void judge_add_move(Judge *judge, int part, int64_t to);

void judge_by_grundy(Judge *judge);
void judge_misere_nim(Judge *judge);
void judge_misere_subtraction(Judge *judge);
void judge_by_minimax(Judge *judge);

/* For one graph, in misère play or with cycles. */
void judge_backwards(Judge *judge, const Tree *tree);

#endif
