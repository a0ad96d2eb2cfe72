/* Sums of games, by the Sprague-Grundy theorem.
 *
 * A sum is several games, its parts, side by side. A turn is a move in any one part, and a player who cannot
 * move loses; in misère play that player wins. A move in Nim takes any number of counters from a heap, and in
 * a subtraction game one of a given set of numbers. A position's Grundy value is the least number, from 0,
 * that is not the value of a position one move away. A Nim heap's is its size. Heaps of 1 and 3 have the
 * exclusive or 2, and the winning move takes the 3 down to 1, which makes it 0.
 *
 * State: the Grundy value of each position of each part.
 * Cost: for a subtraction game its heap times its takes; for a graph its moves.
 * Why it is right: by the theorem a sum is lost exactly when the exclusive or of its parts' values is 0, so a
 * move wins exactly when it makes that 0. Misère Nim is the same until no heap has more than one counter,
 * and then an odd number of heaps is lost (Bouton). */
#include "games/grundy.h"

#include "games/retrograde.h"

/* Each state's Grundy value. The graph has no cycle. `seen_by` marks the values that a state moves to. */
static int *graph_values(CaravanBudget *budget, const GameGraph *graph) {
    int *values = NEW(budget, int, game_graph_size(graph)),
        *seen_by = NEW(budget, int, game_graph_size(graph) + 1);
    for (int i = 0; i < graph->ordered; i++) {
        int state = graph->order[i];
        for (int move = graph->first.items[state]; move < graph->first.items[state + 1]; move++)
            seen_by[values[graph->to.items[move]]] = state + 1;
        while (seen_by[values[state]] == state + 1) values[state]++;
    }
    return values;
}

/* With `misere`, 0 still marks the heaps that are lost, though the other values mean nothing. */
static uint16_t *subtraction_values(CaravanBudget *budget, const CaravanPart *part, bool misere) {
    uint16_t *values = NEW(budget, uint16_t, part->at + 1);
    int64_t *seen_by = NEW(budget, int64_t, part->take_count + 2);
    for (int64_t heap = 0; heap <= part->at; heap++) {
        bool can_move = false;
        if (heap % 16384 == 0) budget_poll(budget);
        for (const int64_t *take = part->takes; take < part->takes + part->take_count; take++) {
            if (*take > heap) continue;
            seen_by[values[heap - *take]] = heap + 1;
            can_move = true;
        }
        values[heap] = misere && !can_move;
        while (seen_by[values[heap]] == heap + 1) values[heap]++;
    }
    return values;
}

static void add_takes_to(Analysis *analysis, int at, const uint16_t *values, int64_t wanted) {
    const CaravanPart *part = &analysis->sum->parts[at];
    for (const int64_t *take = part->takes; take < part->takes + part->take_count; take++)
        if (*take <= part->at && values[part->at - *take] == wanted)
            add_winning_move(analysis, at, part->at - *take);
}

/* One part's Grundy values. A Nim heap needs none. */
typedef struct {
    const uint16_t *by_heap;
    GameGraph graph;
    const int *by_state;
} Values;

static int64_t current_value(const CaravanPart *part, const Values *values) {
    if (values->by_heap) return values->by_heap[part->at];
    return values->by_state ? values->by_state[0] : part->at;
}

static void add_moves_to(Analysis *analysis, int at, const Values *values, int64_t wanted) {
    if (values->by_heap) {
        add_takes_to(analysis, at, values->by_heap, wanted);
    } else if (values->by_state) {
        for (int move = 0; move < values->graph.first.items[1]; move++)
            if (values->by_state[values->graph.to.items[move]] == wanted)
                add_winning_move(analysis, at,
                                 game_graph_state(&values->graph, values->graph.to.items[move]).position);
    } else if (wanted < analysis->sum->parts[at].at) {
        add_winning_move(analysis, at, wanted);
    }
}

void solve_by_grundy(Analysis *analysis) {
    const CaravanSum *sum = analysis->sum;
    Values *values = NEW(analysis->budget, Values, sum->count);
    int64_t *grundies = NEW(analysis->budget, int64_t, sum->count), total = 0;
    for (int i = 0; i < sum->count; i++) {
        const CaravanPart *part = &sum->parts[i];
        if (part->take_count) values[i].by_heap = subtraction_values(analysis->budget, part, false);
        if (part->positions) values[i].graph = game_graph_build(analysis->budget, part, BY_POSITION, 0);
        if (game_graph_has_cycle(&values[i].graph) && sum->count > 1)
            budget_fail(
                analysis->budget, CARAVAN_UNSUPPORTED, budget_text(analysis->budget, "/games/%d", i),
                "This game has a cycle, and Grundy values do not cover sums with cycles. Give it alone.");
        if (game_graph_has_cycle(&values[i].graph)) {
            solve_by_retrograde(analysis, &values[i].graph);
            return;
        }
        if (part->positions) values[i].by_state = graph_values(analysis->budget, &values[i].graph);
        grundies[i] = current_value(part, &values[i]);
        total ^= grundies[i];
    }
    for (int i = 0; i < sum->count && total; i++) add_moves_to(analysis, i, &values[i], grundies[i] ^ total);
    analysis->ruling->winner = total ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
    analysis->ruling->grundy = total;
    analysis->ruling->part_grundies = grundies;
}

void solve_misere_nim(Analysis *analysis) {
    const CaravanSum *sum = analysis->sum;
    int64_t total = 0;
    int large_heaps = 0; /* of more than one counter */
    for (int i = 0; i < sum->count; i++) {
        total ^= sum->parts[i].at;
        large_heaps += sum->parts[i].at > 1;
    }
    int64_t losing_total = large_heaps ? 0 : 1;
    analysis->ruling->winner = total == losing_total ? CARAVAN_SECOND_WINS : CARAVAN_FIRST_WINS;
    for (int i = 0; i < sum->count; i++) {
        int64_t heap = sum->parts[i].at, others = total ^ heap;
        int other_large_heaps = large_heaps - (heap > 1);
        int64_t wanted = other_large_heaps ? others : others ^ 1;
        if (wanted < heap) add_winning_move(analysis, i, wanted);
    }
}

void solve_misere_subtraction(Analysis *analysis) {
    const uint16_t *values = subtraction_values(analysis->budget, &analysis->sum->parts[0], true);
    analysis->ruling->winner = values[analysis->sum->parts[0].at] ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
    add_takes_to(analysis, 0, values, 0);
}
