/* State: a position with whose turn it is, or with its depth if that is limited.
 * Cost: linear in those states and their moves.
 * Why it is right: each state comes after all that it moves to, and takes the best of their values for the
 * player to move: the greatest for the first, and the least for the second. */
#include "games/ruling.h"

#include <math.h>

static double score_of(const Judge *judge, int position) {
    double score = judge->sum->scores[position];
    if (isnan(score))
        budget_fail(judge->budget, CARAVAN_BAD_VALUE, "/scores",
                    "Play can stop at position %.100s. Give it a score.",
                    judge->sum->parts[0]->names[position]);
    return score;
}

void judge_by_minimax(Judge *judge) {
    const CaravanSum *sum = judge->sum;
    Tree tree = tree_unfold(judge->budget, sum->parts[0], sum->depth < 0 ? BY_TURN : BY_DEPTH, sum->depth);
    if (tree_has_cycle(&tree))
        budget_fail(judge->budget, CARAVAN_UNSUPPORTED, "/depth",
                    "This game has a cycle, so play may never reach a score. Give a depth.");
    double *values = NEW(judge->budget, double, tree_size(&tree));
    int *best = NEW(judge->budget, int, tree_size(&tree)), *line = NEW(judge->budget, int, tree_size(&tree));
    for (int i = 0; i < tree.ordered; i++) {
        int state = tree.order[i], sign = tree_state(&tree, state).ply % 2 ? -1 : 1;
        best[state] = -1;
        for (int move = tree.first.items[state]; move < tree.first.items[state + 1]; move++)
            if (best[state] < 0 || sign * values[tree.to.items[move]] > sign * values[best[state]])
                best[state] = tree.to.items[move];
        values[state] =
            best[state] < 0 ? score_of(judge, tree_state(&tree, state).position) : values[best[state]];
    }
    CaravanRuling *ruling = judge->ruling;
    for (int state = 0; state >= 0; state = best[state])
        line[ruling->line_length++] = tree_state(&tree, state).position;
    for (int move = 0; move < tree.first.items[1]; move++)
        if (values[tree.to.items[move]] > 0)
            judge_add_move(judge, 0, tree_state(&tree, tree.to.items[move]).position);
    ruling->line = line;
    ruling->value = values[0];
    ruling->winner = values[0] > 0 ? CARAVAN_FIRST_WINS : values[0] < 0 ? CARAVAN_SECOND_WINS : CARAVAN_DRAW;
}
