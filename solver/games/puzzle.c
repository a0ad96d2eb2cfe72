/* Sliding-block puzzles, by breadth-first search.
 *
 * A block slides along its own row or column, any distance in one move, and the target block must reach the
 * right edge. Its offset is how far along that line it begins. In the row "AA..", A has offset 0, and one
 * slide to offset 2 solves the puzzle.
 *
 * State: each block's offset, in four bits. States are numbered as they are found, so their index is also the
 * queue, and each remembers the one that it came from.
 * Cost: the states reached, times their slides.
 * Why it is right: every slide costs one move, so the first state found with the target at the edge is a
 * nearest. */
#include "base/index.h"
#include "games/board.h"

#include <string.h>

enum { MOST_STATES = 5000000, OFFSET_BITS = 4, OFFSET_MASK = 15 };

typedef struct {
    CaravanBudget *budget, *scratch;
    Board board;
    Index states;
    LIST(int) parents;
    CaravanPuzzleSolution *solution;
} Search;

/* Two blocks share a byte. */
static int shift_of(int block) {
    return block % 2 * OFFSET_BITS;
}

static int offset_in(const unsigned char *state, int block) {
    return (state[block / 2] >> shift_of(block)) & OFFSET_MASK;
}

static void set_offset(unsigned char *state, int block, int offset) {
    int other = state[block / 2] & ~(OFFSET_MASK << shift_of(block));
    state[block / 2] = (unsigned char)(other | (offset << shift_of(block)));
}

static void visit(Search *search, const unsigned char *state, int parent) {
    size_t size = (size_t)(search->board.count + 1) / 2;
    bool is_new = index_add(search->scratch, &search->states, state, size) == search->parents.count;
    if (is_new) PUSH(search->scratch, search->parents) = parent;
}

static void expand(Search *search, int at) {
    const Board *board = &search->board;
    unsigned char state[MOST_BLOCKS / 2];
    memcpy(state, search->states.keys.items[at].bytes, search->states.keys.items[at].size);
    Occupancy taken = board->walls;
    for (int i = 0; i < board->count; i++)
        for (int cell = 0; cell < board->blocks[i].size; cell++)
            occupy(&taken, board->blocks[i].is_vertical, board->blocks[i].line, offset_in(state, i) + cell);
    for (int i = 0; i < board->count; i++) {
        const Block *block = &board->blocks[i];
        uint32_t line = taken.lines[block->is_vertical][block->line];
        int current = offset_in(state, i), low = current, high = current;
        while (low > 0 && !(line >> (low - 1) & 1)) low--;
        while (!(line >> (high + block->size) & 1)) high++;
        for (int offset = low; offset <= high; offset++) {
            set_offset(state, i, offset);
            if (offset != current) visit(search, state, at);
        }
        set_offset(state, i, current);
    }
}

static bool is_solved(const Search *search, int at) {
    const Block *target = &search->board.blocks[search->board.target];
    int offset = offset_in(search->states.keys.items[at].bytes, search->board.target);
    int last_column = target->is_vertical ? target->line : offset + target->size - 1;
    return last_column == search->board.columns - 1;
}

static void trace(const Search *search, int last) {
    const int *parents = search->parents.items;
    int length = 0;
    for (int at = last; at; at = parents[at]) length++;
    CaravanSlide **slides = NEW(search->budget, CaravanSlide *, length);
    for (int at = last, move = length; at; at = parents[at])
        for (int i = 0; i < search->board.count; i++) {
            const Block *block = &search->board.blocks[i];
            int cells = offset_in(search->states.keys.items[at].bytes, i) -
                        offset_in(search->states.keys.items[parents[at]].bytes, i);
            CaravanSlide slide = {.block = block->letter,
                                  .right = block->is_vertical ? 0 : cells,
                                  .down = block->is_vertical ? cells : 0};
            if (cells) slides[--move] = COPY(search->budget, CaravanSlide, &slide, 1);
        }
    *search->solution =
        (CaravanPuzzleSolution){.status = CARAVAN_OPTIMAL, .length = length, .slides = slides};
}

static void explore(void *context) {
    Search *search = context;
    unsigned char first[MOST_BLOCKS / 2] = {0};
    for (int i = 0; i < search->board.count; i++) set_offset(first, i, search->board.blocks[i].offset);
    visit(search, first, 0);
    for (int at = 0, checked = 0; at < search->parents.count; at++) {
        if (at % 1024 == 0) budget_progress(search->scratch, "boards", -1);
        for (; checked < search->parents.count; checked++)
            if (is_solved(search, checked)) {
                trace(search, checked);
                return;
            }
        if (checked > MOST_STATES) budget_out_of_memory(search->scratch);
        expand(search, at);
    }
    search->solution->status = CARAVAN_INFEASIBLE;
}

static CaravanPuzzleSolution *solve(CaravanBudget *budget, const char *const *rows, int row_count,
                                    char target) {
    Search search = {.budget = budget,
                     .scratch = budget_scratch(budget),
                     .board = board_read(budget, rows, row_count, target),
                     .solution = NEW(budget, CaravanPuzzleSolution, 1)};
    CaravanStop stopped = budget_try(budget, explore, &search);
    search.solution->stopped = stopped;
    search.solution->states = search.parents.count;
    budget_clear(search.scratch);
    return search.solution;
}

CaravanError caravan_solve_puzzle(CaravanBudget *budget, const char *const *rows, int row_count, char target,
                                  CaravanPuzzleSolution **solution) {
    RETURN_GUARDED(budget, *solution = solve(budget, rows, row_count, target));
}
