/* /puzzles: sliding blocks. */
#include "operations/operations.h"

#include "read/options.h"
#include "write/values.h"

#include <caravan/games.h>
#include <stdlib.h>

/* A list of rows, or one string with spaces, slashes or line ends between them. */
static const char **read_rows(Field board, int *count) {
    static const char gaps[] = " /\t\r\n";
    const char **rows = NULL;
    *count = 0;
    if (!json_is_string(board.value)) {
        for (int i = 0, size = field_count(board, "Give a string for each row."); i < size; i++)
            CALL_PUSH(board.call, rows, *count) = field_string(field_at(board, i));
        return rows;
    }
    for (const char *text = field_string(board); *(text += strspn(text, gaps)); text += strcspn(text, gaps))
        CALL_PUSH(board.call, rows, *count) = call_text(board.call, "%.*s", (int)strcspn(text, gaps), text);
    return rows;
}

static bool is_count(const char *text) {
    return *text && !text[strspn(text, "0123456789")];
}

/* Whether each letter is one run of two cells or more, as in a board of one row. */
static bool could_be_one_row(const char *line) {
    if (strlen(line) > CARAVAN_MAX_BOARD_SIDE) return false;
    for (size_t run; *line; line += run) {
        run = strspn(line, (char[]){*line, 0});
        if (!strchr(".#", *line) && (run == 1 || strchr(line + run, *line))) return false;
    }
    return true;
}

/* The side of the square board that the line holds, or 0 if it is to be read as one row. */
static int side_of(Field board, const char *line) {
    size_t size = strlen(line), side = 3;
    while (side * side < size) side++;
    if (side > CARAVAN_MAX_BOARD_SIDE)
        FIELD_FAIL(board, "limit", "Keep the board to %d cells each way.", CARAVAN_MAX_BOARD_SIDE);
    if (side * side != size) {
        if (size <= CARAVAN_MAX_BOARD_SIDE) return 0;
        FIELD_FAIL(
            board, "limit",
            "The board's one line has %zu cells, which make no square and are over %d for a row. Check "
            "the count, or put / between the rows.",
            size, CARAVAN_MAX_BOARD_SIDE);
    }
    if (!could_be_one_row(line)) return (int)side;
    FIELD_WARN(board, "read_as", "The board was read as one row. If it is a square, put / between the rows.");
    return 0;
}

/* Collections of puzzles give a square board on one line, with o free and x a wall. */
static const char **fold_line(Field board, const char *line, int side, char target) {
    char *cells = call_text(board.call, "%s", line);
    if ((target != 'o' && strchr(line, 'o') && strchr(line, '.')) ||
        (target != 'x' && strchr(line, 'x') && strpbrk(line, ".#")))
        FIELD_WARN(board, "read_as",
                   "On one line, o is free and x is a wall. If either is a block, give it another letter.");
    for (char *cell = cells; *cell; cell++) {
        if (*cell == 'o' && target != 'o') *cell = '.';
        if (*cell == 'x' && target != 'x') *cell = '#';
    }
    const char **rows = CALL_NEW(board.call, const char *, side);
    for (int row = 0; row < side; row++, cells += side)
        rows[row] = call_text(board.call, "%.*s", side, cells);
    return rows;
}

static bool has_cell(const char *const *rows, int count, char cell) {
    for (int row = 0; row < count; row++)
        if (strchr(rows[row], cell)) return true;
    return false;
}

static const char **read_board(Field board, char target, int *count) {
    const char **rows = read_rows(board, count);
    /* A collection's line may stand between its number of moves and its number of states. */
    if ((*count == 2 || (*count == 3 && is_count(rows[2]))) && is_count(rows[0]) &&
        strlen(rows[1]) > CARAVAN_MAX_BOARD_SIDE) {
        rows++;
        *count = 1;
    }
    int side = *count == 1 ? side_of(board, rows[0]) : 0;
    if (side) {
        *count = side;
        return fold_line(board, rows[0], side, target);
    }
    if (target != 'o' && has_cell(rows, *count, 'o'))
        FIELD_WARN(board, "read_as", "In rows, o is read as a block that slides. Write . if it is free.");
    if (target != 'x' && has_cell(rows, *count, 'x'))
        FIELD_WARN(board, "read_as", "In rows, x is read as a block that slides. Write # if it is a wall.");
    return rows;
}

static const char *direction_of(const CaravanSlide *slide) {
    if (slide->right) return slide->right > 0 ? "right" : "left";
    return slide->down > 0 ? "down" : "up";
}

static json_t *write_slide(const CaravanSlide *slide) {
    return json_pack("{ss#sssi}", "block", &slide->block, 1, "direction", direction_of(slide), "distance",
                     abs(slide->right + slide->down));
}

json_t *operation_puzzles(Call *call) {
    Field request = read_request(call, NAMES("board", "target", "options"));
    read_options(request);
    Field board =
        field_need(request, "board", "Give its rows, such as [\"AA.B\", \"...B\", \"....\", \"....\"].");
    const char *target = field_string(field_need(request, "target", "Give the letter of the block to free."));
    const char letter = (char)(strlen(target) == 1 ? *target : '?');
    int count;
    const char **rows = read_board(board, letter, &count);
    CaravanPuzzleSolution *solution;
    call_check(call, caravan_solve_puzzle(call->budget, rows, count, letter, &solution));
    json_t *reply = reply_open(call, NULL, solution->status, solution->stopped), *moves = json_array();
    for (int i = 0; i < solution->length; i++) append(moves, write_slide(solution->slides[i]));
    if (solution->status == CARAVAN_INFEASIBLE)
        put(reply, "reason",
            json_pack("{ssss}", "code", "stuck", "message",
                      call_translate(call, "No sequence of slides brings the target to the right edge.")));
    put(reply, "length", solution->status == CARAVAN_OPTIMAL ? json_integer(solution->length) : NULL);
    put(reply, "moves", moves);
    return reply_close(call, reply, solution->states);
}
