/* Retrograde analysis: who wins, worked backwards from the states that have no move.
 *
 * A player who cannot move loses, or in misère play wins. A state is won for the player to move if some move
 * leads to a lost state, and lost if all lead to won ones. If A moves to B or C, B only back to A, and C
 * nowhere, then C is lost, so A is won, so B is lost.
 *
 * State: each state's winner so far, and how many of its moves are not yet known to lead to a won state.
 * Cost: linear in states and moves.
 * Why it is right: a state is settled only by those two rules. One that is never settled has no winning move,
 * but has a move to another such state, so play goes on for ever: a draw. */
#include "games/retrograde.h"

/* The player to move in a state counts as the first. */
static CaravanWinner *find_winners(CaravanBudget *budget, const GameGraph *graph, bool misere) {
    int states = game_graph_size(graph), queued = 0;
    CaravanWinner *winners = NEW(budget, CaravanWinner, states);
    int *queue = NEW(budget, int, states);
    int *unsettled = game_graph_count_moves(budget, graph, queue, &queued);
    CaravanWinner with_no_move = misere ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
    for (int state = 0; state < states; state++)
        winners[state] = unsettled[state] ? CARAVAN_DRAW : with_no_move;
    for (int head = 0; head < queued; head++) {
        int state = queue[head];
        bool is_lost = winners[state] == CARAVAN_SECOND_WINS;
        for (int i = graph->first_back[state]; i < graph->first_back[state + 1]; i++) {
            int before = graph->back[i];
            if (winners[before] != CARAVAN_DRAW) continue;
            if (!is_lost && --unsettled[before] > 0) continue;
            winners[before] = is_lost ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
            queue[queued++] = before;
        }
    }
    return winners;
}

void solve_by_retrograde(Analysis *analysis, const GameGraph *graph) {
    const CaravanWinner *winners = find_winners(analysis->budget, graph, analysis->sum->misere);
    analysis->ruling->winner = winners[0];
    for (int move = 0; move < graph->first.items[1]; move++) {
        int next = graph->to.items[move];
        if (winners[next] == CARAVAN_SECOND_WINS)
            add_winning_move(analysis, 0, game_graph_state(graph, next).position);
    }
}
