#include "games/board.h"

#include <string.h>

static bool is_letter(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

static int find_block(const Board *board, char letter) {
    for (int i = 0; i < board->count; i++)
        if (board->blocks[i].letter == letter) return i;
    return -1;
}

/* Cells come in reading order, so a block's second cell settles which way it lies. False if this one does not
 * continue it. */
static bool add_cell(Board *board, char letter, int row, int column) {
    int at = find_block(board, letter);
    if (at < 0) {
        board->blocks[board->count++] = (Block){.letter = letter, .line = row, .size = 1, .offset = column};
        return true;
    }
    Block *block = &board->blocks[at];
    if (block->size == 1 && row != block->line)
        *block = (Block){
            .letter = letter, .is_vertical = true, .line = block->offset, .size = 1, .offset = block->line};
    int line = block->is_vertical ? column : row;
    int offset = block->is_vertical ? row : column;
    if (line != block->line || offset != block->offset + block->size) return false;
    block->size++;
    return true;
}

/* Other programs write o for a free cell and x for a wall, so that is the likelier mistake. */
static void refuse_as_mark(CaravanBudget *budget, const char *field, char letter) {
    if (letter == 'o' || letter == 'x')
        budget_fail(budget, CARAVAN_BAD_VALUE, field,
                    "In rows, %c is a block, and here it is no straight line of cells. Write . for free and "
                    "# for a wall.",
                    letter);
}

static void read_row(CaravanBudget *budget, Board *board, const char *text, int row) {
    const char *field = budget_text(budget, "/board/%d", row);
    if ((int)strlen(text) != board->columns)
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "Make every row %d cells long, as the first is.",
                    board->columns);
    for (int column = 0; column < board->columns; column++) {
        if (text[column] == '#') occupy(&board->walls, false, row, column);
        if (text[column] == '#' || text[column] == '.') continue;
        if (!is_letter(text[column]))
            budget_fail(budget, CARAVAN_BAD_VALUE, field,
                        "Write cell %d as a letter for a block, . for free or # for a wall.", column + 1);
        if (add_cell(board, text[column], row, column)) continue;
        refuse_as_mark(budget, field, text[column]);
        budget_fail(budget, CARAVAN_BAD_VALUE, field,
                    "Block %c is not one straight line. Give each block a letter of its own.", text[column]);
    }
    board->walls.lines[0][row] |= 1U << board->columns;
}

Board board_read(CaravanBudget *budget, const char *const *rows, int row_count, char target) {
    if (row_count < 1 || !*rows[0])
        budget_fail(budget, CARAVAN_BAD_VALUE, "/board", "The board is empty. Give its rows.");
    if (row_count > CARAVAN_MAX_BOARD_SIDE || strlen(rows[0]) > CARAVAN_MAX_BOARD_SIDE)
        budget_fail(budget, CARAVAN_LIMIT, "/board", "Keep the board to %d cells each way.",
                    CARAVAN_MAX_BOARD_SIDE);
    Board board = {.rows = row_count, .columns = (int)strlen(rows[0])};
    for (int row = 0; row < row_count; row++) read_row(budget, &board, rows[row], row);
    for (int column = 0; column < board.columns; column++) board.walls.lines[1][column] |= 1U << board.rows;
    for (int i = 0; i < board.count; i++) {
        if (board.blocks[i].size > 1) continue;
        refuse_as_mark(budget, "/board", board.blocks[i].letter);
        budget_fail(
            budget, CARAVAN_BAD_VALUE, "/board",
            "Block %c has one cell, so it has no line to slide along. Lengthen it, or make it a # wall.",
            board.blocks[i].letter);
    }
    board.target = find_block(&board, target);
    if (board.target < 0)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/target", "Name one of the board's letters as the target.");
    return board;
}
