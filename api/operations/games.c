/* /games: who wins when two take turns, and how. */
#include "operations/operations.h"

#include "read/options.h"
#include "read/sum.h"
#include "write/values.h"

static json_t *write_move(const CaravanSum *sum, const CaravanTurn *turn) {
    const CaravanPart *part = &sum->parts[turn->part];
    if (part->positions)
        return json_pack("{siso}", "game", turn->part + 1, "to", write_text(part->names[turn->to]));
    return json_pack("{sisIsI}", "game", turn->part + 1, "to", (json_int_t)turn->to, "take",
                     (json_int_t)(part->at - turn->to));
}

json_t *operation_games(Call *call) {
    static const char *const winners[] = {"first", "second", "draw"};
    Field request = read_request(call, NAMES("games", "misere", "scores", "depth", "options"));
    read_options(request);
    const CaravanSum *sum = read_sum(request);
    CaravanRuling *ruling;
    call_check(call, caravan_solve_sum(call->budget, sum, &ruling));
    json_t *reply = json_pack("{ss}", "winner", winners[ruling->winner]), *moves = json_array(),
           *parts = json_array(), *line = json_array();
    for (int i = 0; i < ruling->move_count; i++) append(moves, write_move(sum, ruling->winning_moves[i]));
    for (int i = 0; ruling->part_grundies && i < sum->count; i++)
        append(parts, json_integer(ruling->part_grundies[i]));
    for (int i = 0; i < ruling->line_length; i++)
        append(line, write_text(sum->parts[0].names[ruling->line[i]]));
    put(reply, "grundy", ruling->part_grundies ? json_integer(ruling->grundy) : NULL);
    put(reply, "grundies", ruling->part_grundies ? parts : NULL);
    put(reply, "winning_moves", moves);
    if (sum->scores) {
        put(reply, "value", json_real(ruling->value));
        put(reply, "line", line);
    }
    return reply_close(call, reply, -1);
}
