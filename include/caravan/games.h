/* Games for two players who take turns, and sliding-block puzzles. */
#ifndef CARAVAN_GAMES_H
#define CARAVAN_GAMES_H

#include "budget.h"

#define CARAVAN_MAX_GAMES 1000
#define CARAVAN_MAX_POSITIONS 1000000 /* with scores, counting each depth at which a position comes up */
#define CARAVAN_MAX_TAKE_HEAP 10000000
#define CARAVAN_MAX_BOARD_SIDE 16

/* One part of a sum: Nim, a subtraction game if there are `takes`, or a graph if there are `positions`. */
typedef struct {
    int64_t at; /* the heap's size, or the position */
    int take_count;
    const int64_t *takes;
    int positions;
    const int *first, *to;    /* position p moves to to[first[p]] up to, not including, to[first[p + 1]] */
    const char *const *names; /* of the positions, for messages; may be NULL */
} CaravanPart;

typedef struct {
    int count;
    const CaravanPart *parts;
    bool misere;          /* whether the player who cannot move wins */
    const double *scores; /* by position, for one graph: the first player's gain, or NAN */
    bool has_depth;       /* with scores, whether to look only `depth` moves ahead */
    int depth;
} CaravanSum;

typedef enum { CARAVAN_FIRST_WINS, CARAVAN_SECOND_WINS, CARAVAN_DRAW } CaravanWinner;

typedef struct {
    int part;
    int64_t to;
} CaravanTurn;

typedef struct {
    CaravanWinner winner;
    int64_t grundy;         /* -1 where there is none: in misère play, with cycles and with scores */
    int64_t *part_grundies; /* NULL likewise */
    int move_count;
    CaravanTurn **winning_moves;
    double value;    /* with scores; otherwise NAN */
    int line_length; /* the positions of best play, from the first on */
    const int *line;
} CaravanRuling;

CARAVAN_API CaravanError caravan_solve_sum(CaravanBudget *budget, const CaravanSum *sum,
                                           CaravanRuling **ruling);

typedef struct {
    char block;
    int right, down; /* cells; one of them is 0 */
} CaravanSlide;

typedef struct {
    CaravanStatus status;
    CaravanStop stopped;
    int length;
    CaravanSlide **slides;
    int64_t states; /* boards searched */
} CaravanPuzzleSolution;

/* The fewest slides that bring the target to the right edge. In the rows a letter is a block, which is a
 * straight line of cells and slides along it, '.' is free and '#' is a wall. */
CARAVAN_API CaravanError caravan_solve_puzzle(CaravanBudget *budget, const char *const *rows, int row_count,
                                              char target, CaravanPuzzleSolution **solution);

#endif
