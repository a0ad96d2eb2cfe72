/* The states that a game can reach from its first, which is state 0. */
#ifndef SOLVER_GAMES_GAME_GRAPH_H
#define SOLVER_GAMES_GAME_GRAPH_H

#include "base/index.h"

#include <caravan/games.h>

/* What a state holds besides its position. */
typedef enum { BY_POSITION, BY_TURN, BY_DEPTH } StateKind;

typedef struct {
    int position;
    int ply; /* the moves made so far: all by depth, modulo 2 by turn, and 0 by position */
} State;

typedef struct {
    Index states;
    LIST(int) first, to;    /* the moves, as in a CaravanPart */
    int *first_back, *back; /* the same, reversed */
    int *order; /* the states from which no cycle can be reached, each after all that it moves to */
    int ordered;
} GameGraph;

GameGraph game_graph_build(CaravanBudget *budget, const CaravanPart *part, StateKind kind, int depth);

static inline int game_graph_size(const GameGraph *graph) {
    return graph->states.keys.count;
}

static inline State game_graph_state(const GameGraph *graph, int state) {
    return *(const State *)graph->states.keys.items[state].bytes;
}

static inline bool game_graph_has_cycle(const GameGraph *graph) {
    return graph->ordered < game_graph_size(graph);
}

/* Each state's number of moves. Those with none are put in the queue. */
int *game_graph_count_moves(CaravanBudget *budget, const GameGraph *graph, int *queue, int *size);

#endif
