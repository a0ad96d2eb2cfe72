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
    int count;
    const char **rows = read_rows(
        field_need(request, "board", "Give its rows, such as [\"AA.B\", \"...B\", \"....\", \"....\"]."),
        &count);
    const char *target = field_string(field_need(request, "target", "Give the letter of the block to free."));
    const char letter = (char)(strlen(target) == 1 ? *target : '?');
    CaravanEscape *escape;
    call_check(call, caravan_solve_puzzle(call->budget, rows, count, letter, &escape));
    json_t *reply = reply_open(call, NULL, escape->status, escape->stopped), *moves = json_array();
    for (int i = 0; i < escape->length; i++) append(moves, write_slide(escape->slides[i]));
    if (escape->status == CARAVAN_INFEASIBLE)
        put(reply, "reason",
            json_pack("{ssss}", "code", "stuck", "message",
                      call_translate(call, "No sequence of slides brings the target to the right edge.")));
    put(reply, "length", escape->status == CARAVAN_OPTIMAL ? json_integer(escape->length) : NULL);
    put(reply, "moves", moves);
    return reply_close(call, reply, escape->states);
}
