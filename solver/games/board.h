/* A sliding-block board, read from its rows. */
#ifndef SOLVER_GAMES_BOARD_H
#define SOLVER_GAMES_BOARD_H

#include "base/budget.h"

#include <caravan/games.h>

enum { MOST_BLOCKS = 52 };

typedef struct {
    char letter;
    bool is_vertical;
    int line;         /* its row, or if it is vertical its column */
    int size, offset; /* along that line */
} Block;

/* A bit for each cell that is taken, kept both ways round. */
typedef struct {
    uint32_t lines[2][CARAVAN_MAX_BOARD_SIDE]; /* the rows, and then the columns */
} Occupancy;

typedef struct {
    int rows, columns, count, target;
    Block blocks[MOST_BLOCKS];
    Occupancy walls; /* with one more past the end of each line */
} Board;

Board board_read(CaravanBudget *budget, const char *const *rows, int row_count, char target);

static inline void occupy(Occupancy *taken, bool is_vertical, int line, int offset) {
    taken->lines[is_vertical][line] |= 1U << offset;
    taken->lines[!is_vertical][offset] |= 1U << line;
}

#endif
