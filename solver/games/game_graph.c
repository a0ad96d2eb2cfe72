/* Builds the graph of a game: the states that play can reach, and the moves between them.
 *
 * A state is a position, with whose turn it is or how many moves were made if the method needs that. If A and
 * B move to each other, there are two states by position. By depth, up to 2, there are three, and no cycle:
 * A after no move, B after one, and A after two.
 *
 * State: the states found so far, which are also the queue of a breadth-first search.
 * Cost: linear in states and moves, with no recursion.
 * Why it is right: the topological sort lists a state only after all that it moves to. So it leaves out
 * exactly the states from which a cycle can be reached. */
#include "games/game_graph.h"

/* A counting sort of the moves by where they lead. Counts are kept two places on, so that filling the rows
 * leaves first[state] at the start of each. */
static void reverse_moves(CaravanBudget *budget, GameGraph *graph) {
    int size = game_graph_size(graph);
    int *first = NEW(budget, int, size + 2);
    graph->first_back = first;
    graph->back = NEW(budget, int, graph->to.count);
    for (int move = 0; move < graph->to.count; move++) first[graph->to.items[move] + 2]++;
    for (int state = 0; state < size; state++) first[state + 2] += first[state + 1];
    for (int state = 0; state < size; state++)
        for (int move = graph->first.items[state]; move < graph->first.items[state + 1]; move++)
            graph->back[first[graph->to.items[move] + 1]++] = state;
}

int *game_graph_count_moves(CaravanBudget *budget, const GameGraph *graph, int *queue, int *size) {
    int *moves = NEW(budget, int, game_graph_size(graph));
    for (int state = 0; state < game_graph_size(graph); state++) {
        moves[state] = graph->first.items[state + 1] - graph->first.items[state];
        if (!moves[state]) queue[(*size)++] = state;
    }
    return moves;
}

static void sort_topologically(CaravanBudget *budget, GameGraph *graph) {
    graph->order = NEW(budget, int, game_graph_size(graph));
    int *unsettled = game_graph_count_moves(budget, graph, graph->order, &graph->ordered);
    for (int head = 0; head < graph->ordered; head++) {
        int state = graph->order[head];
        for (int i = graph->first_back[state]; i < graph->first_back[state + 1]; i++) {
            int before = graph->back[i];
            if (--unsettled[before] == 0) graph->order[graph->ordered++] = before;
        }
    }
}

static int next_ply(StateKind kind, int ply) {
    if (kind == BY_DEPTH) return ply + 1;
    return kind == BY_TURN ? 1 - ply : 0;
}

GameGraph game_graph_build(CaravanBudget *budget, const CaravanPart *part, StateKind kind, int depth) {
    GameGraph graph = {0};
    index_add(budget, &graph.states, &(State){.position = (int)part->at}, sizeof(State));
    for (int state = 0; state < game_graph_size(&graph); state++) {
        State now = game_graph_state(&graph, state);
        int ply = next_ply(kind, now.ply);
        if (state % 256 == 0) budget_poll(budget);
        if (game_graph_size(&graph) > CARAVAN_MAX_POSITIONS || graph.to.count > 10 * CARAVAN_MAX_POSITIONS)
            budget_fail(budget, CARAVAN_LIMIT, "/depth",
                        "The game has over %d states, or ten times as many moves. Lower depth.",
                        CARAVAN_MAX_POSITIONS);
        PUSH(budget, graph.first) = graph.to.count;
        if (kind == BY_DEPTH && ply > depth) continue;
        for (int move = part->first[now.position]; move < part->first[now.position + 1]; move++) {
            int next = index_add(budget, &graph.states, &(State){.position = part->to[move], .ply = ply},
                                 sizeof(State));
            PUSH(budget, graph.to) = next;
        }
    }
    PUSH(budget, graph.first) = graph.to.count;
    reverse_moves(budget, &graph);
    sort_topologically(budget, &graph);
    return graph;
}
