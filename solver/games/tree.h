/* The states that a game can reach from its first, which is state 0. */
#ifndef SOLVER_GAMES_TREE_H
#define SOLVER_GAMES_TREE_H

#include "base/index.h"

#include <caravan/games.h>

/* What a state holds besides its position. */
typedef enum { BY_POSITION, BY_TURN, BY_DEPTH } Unfolding;

typedef struct {
    int position, ply;
} State;

typedef struct {
    Index states;
    LIST(int) first, to;    /* the moves, as in a CaravanPart */
    int *first_back, *back; /* the same, reversed */
    int *order; /* the states from which no cycle can be reached, each after all that it moves to */
    int ordered;
} Tree;

Tree tree_unfold(CaravanBudget *budget, const CaravanPart *part, Unfolding unfolding, int depth);

static inline int tree_size(const Tree *tree) {
    return tree->states.keys.count;
}

static inline State tree_state(const Tree *tree, int state) {
    return *(const State *)tree->states.keys.items[state].bytes;
}

static inline bool tree_has_cycle(const Tree *tree) {
    return tree->ordered < tree_size(tree);
}

/* Each state's Grundy value. The tree has no cycle. */
int *tree_grundies(CaravanBudget *budget, const Tree *tree);

/* Each state's winner, where the player to move there counts as the first. */
CaravanWinner *tree_winners(CaravanBudget *budget, const Tree *tree, bool misere);

#endif
