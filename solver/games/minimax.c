/* Minimax, for a game that ends in a score, which the first player wants high and the second low.
 *
 * A state is a position with whose turn it is, or with the number of moves made if that is limited. Its value
 * is the score that best play by both reaches. If the first player can move to A, where the second chooses
 * between scores 3 and 5, or to B, where the choice is 1 or 9, then A is worth 3, B 1, and the game 3.
 *
 * State: each state's value, and the state that its best move leads to.
 * Cost: linear in states and moves.
 * Why it is right: each state is valued after all that it moves to, and takes the greatest of their values
 * on the first player's turn and the least on the second's. */
#include "games/minimax.h"

#include "games/game_graph.h"

#include <math.h>

static double score_of(const Analysis *analysis, int position) {
    double score = analysis->sum->scores[position];
    if (isnan(score))
        budget_fail(analysis->budget, CARAVAN_BAD_VALUE, "/scores",
                    "Play can stop at position %.100s. Give it a score.",
                    analysis->sum->parts[0].names ? analysis->sum->parts[0].names[position]
                                                  : budget_text(analysis->budget, "%d", position));
    return score;
}

static CaravanWinner winner_of(double value) {
    if (value > 0) return CARAVAN_FIRST_WINS;
    return value < 0 ? CARAVAN_SECOND_WINS : CARAVAN_DRAW;
}

void solve_by_minimax(Analysis *analysis) {
    const CaravanSum *sum = analysis->sum;
    GameGraph graph =
        game_graph_build(analysis->budget, &sum->parts[0], sum->has_depth ? BY_DEPTH : BY_TURN, sum->depth);
    if (game_graph_has_cycle(&graph))
        budget_fail(analysis->budget, CARAVAN_UNSUPPORTED, "/depth",
                    "This game has a cycle, so play may never reach a score. Give a depth.");
    double *values = NEW(analysis->budget, double, game_graph_size(&graph));
    int *best = NEW(analysis->budget, int, game_graph_size(&graph)),
        *line = NEW(analysis->budget, int, game_graph_size(&graph));
    for (int i = 0; i < graph.ordered; i++) {
        int state = graph.order[i], sign = game_graph_state(&graph, state).ply % 2 ? -1 : 1;
        best[state] = -1;
        for (int move = graph.first.items[state]; move < graph.first.items[state + 1]; move++) {
            int next = graph.to.items[move];
            if (best[state] < 0 || sign * values[next] > sign * values[best[state]]) best[state] = next;
        }
        values[state] = best[state] < 0 ? score_of(analysis, game_graph_state(&graph, state).position)
                                        : values[best[state]];
    }
    CaravanRuling *ruling = analysis->ruling;
    for (int state = 0; state >= 0; state = best[state])
        line[ruling->line_length++] = game_graph_state(&graph, state).position;
    for (int move = 0; move < graph.first.items[1]; move++)
        if (values[graph.to.items[move]] > 0)
            add_winning_move(analysis, 0, game_graph_state(&graph, graph.to.items[move]).position);
    ruling->line = line;
    ruling->value = values[0];
    ruling->winner = winner_of(values[0]);
}
