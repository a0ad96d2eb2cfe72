/* State: the reachable states, and for each a count of its moves that are not yet settled.
 * Cost: linear in states and moves, and no recursion.
 * Why it is right: a Grundy value is the least that no move leads to. In retrograde analysis a state is won
 * once one move leads to a loss, and lost once all lead to wins; what is never settled is a draw. */
#include "games/tree.h"

static void link_back(CaravanBudget *budget, Tree *tree) {
    int size = tree_size(tree), *first = tree->first_back = NEW(budget, int, size + 2);
    tree->back = NEW(budget, int, tree->to.count);
    for (int move = 0; move < tree->to.count; move++) first[tree->to.items[move] + 2]++;
    for (int state = 0; state < size; state++) first[state + 2] += first[state + 1];
    for (int state = 0; state < size; state++)
        for (int move = tree->first.items[state]; move < tree->first.items[state + 1]; move++)
            tree->back[first[tree->to.items[move] + 1]++] = state;
}

/* Each state's number of moves. Those with none are put in the queue. */
static int *count_moves(CaravanBudget *budget, const Tree *tree, int *queue, int *size) {
    int *moves = NEW(budget, int, tree_size(tree));
    for (int state = 0; state < tree_size(tree); state++) {
        moves[state] = tree->first.items[state + 1] - tree->first.items[state];
        if (!moves[state]) queue[(*size)++] = state;
    }
    return moves;
}

static void sort(CaravanBudget *budget, Tree *tree) {
    tree->order = NEW(budget, int, tree_size(tree));
    int *unsettled = count_moves(budget, tree, tree->order, &tree->ordered);
    for (int head = 0; head < tree->ordered; head++)
        for (int i = tree->first_back[tree->order[head]]; i < tree->first_back[tree->order[head] + 1]; i++)
            if (!--unsettled[tree->back[i]]) tree->order[tree->ordered++] = tree->back[i];
}

Tree tree_unfold(CaravanBudget *budget, const CaravanPart *part, Unfolding unfolding, int depth) {
    Tree tree = {0};
    index_add(budget, &tree.states, &(State){(int)part->at, 0}, sizeof(State));
    for (int state = 0; state < tree_size(&tree); state++) {
        State now = tree_state(&tree, state);
        int ply = unfolding == BY_DEPTH ? now.ply + 1 : unfolding == BY_TURN && !now.ply;
        if (state % 256 == 0) budget_poll(budget);
        if (tree_size(&tree) > CARAVAN_MAX_POSITIONS || tree.to.count > 10 * CARAVAN_MAX_POSITIONS)
            budget_fail(budget, CARAVAN_LIMIT, "/depth",
                        "The game has over %d states, or ten times as many moves. Lower depth.",
                        CARAVAN_MAX_POSITIONS);
        PUSH(budget, tree.first) = tree.to.count;
        for (int move = part->first[now.position];
             (unfolding != BY_DEPTH || ply <= depth) && move < part->first[now.position + 1]; move++) {
            int next = index_add(budget, &tree.states, &(State){part->to[move], ply}, sizeof(State));
            PUSH(budget, tree.to) = next;
        }
    }
    PUSH(budget, tree.first) = tree.to.count;
    link_back(budget, &tree);
    sort(budget, &tree);
    return tree;
}

int *tree_grundies(CaravanBudget *budget, const Tree *tree) {
    int *values = NEW(budget, int, tree_size(tree)), *seen_by = NEW(budget, int, tree_size(tree) + 1);
    for (int i = 0; i < tree->ordered; i++) {
        int state = tree->order[i];
        for (int move = tree->first.items[state]; move < tree->first.items[state + 1]; move++)
            seen_by[values[tree->to.items[move]]] = state + 1;
        while (seen_by[values[state]] == state + 1) values[state]++;
    }
    return values;
}

CaravanWinner *tree_winners(CaravanBudget *budget, const Tree *tree, bool misere) {
    CaravanWinner *winners = NEW(budget, CaravanWinner, tree_size(tree));
    int size = 0, *queue = NEW(budget, int, tree_size(tree)),
        *unsettled = count_moves(budget, tree, queue, &size);
    for (int state = 0; state < tree_size(tree); state++)
        winners[state] = unsettled[state] ? CARAVAN_DRAW : misere ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
    for (int head = 0; head < size; head++)
        for (int i = tree->first_back[queue[head]]; i < tree->first_back[queue[head] + 1]; i++) {
            int before = tree->back[i];
            bool wins = winners[queue[head]] == CARAVAN_SECOND_WINS;
            if (winners[before] == CARAVAN_DRAW && (wins || !--unsettled[before]))
                winners[queue[size++] = before] = wins ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
        }
    return winners;
}
