/* Sums, by Sprague and Grundy.
 *
 * State: each part's own Grundy value: a Nim heap's size, or the least value that no move leads to.
 * Cost: for a subtraction game its heap times its takes; for a graph its moves.
 * Why it is right: a sum's value is the exclusive or of its parts', and it is lost exactly when that is 0. So
 * a move wins exactly when it changes its part's value by that much. Misère Nim is the same until no heap has
 * more than one counter, when the parity turns round (Bouton). */
#include "games/ruling.h"

/* With `misere`, 0 still marks the heaps that are lost, though the other values mean nothing. */
static uint16_t *subtraction_values(CaravanBudget *budget, const CaravanPart *part, bool misere) {
    uint16_t *values = NEW(budget, uint16_t, part->at + 1);
    int64_t *seen_by = NEW(budget, int64_t, part->take_count + 2);
    for (int64_t heap = 0; heap <= part->at; heap++) {
        bool can_move = false;
        if (heap % 16384 == 0) budget_poll(budget);
        for (const int64_t *take = part->takes; take < part->takes + part->take_count; take++)
            if (*take <= heap) seen_by[values[heap - *take]] = heap + 1, can_move = true;
        values[heap] = misere && !can_move;
        while (seen_by[values[heap]] == heap + 1) values[heap]++;
    }
    return values;
}

static void add_takes_to(Judge *judge, int at, const uint16_t *values, int64_t wanted) {
    const CaravanPart *part = judge->sum->parts[at];
    for (const int64_t *take = part->takes; take < part->takes + part->take_count; take++)
        if (*take <= part->at && values[part->at - *take] == wanted)
            judge_add_move(judge, at, part->at - *take);
}

typedef struct {
    const uint16_t *by_heap;
    Tree tree;
    const int *by_state;
} Values;

static void add_moves_to(Judge *judge, int at, const Values *values, int64_t wanted) {
    if (values->by_heap) {
        add_takes_to(judge, at, values->by_heap, wanted);
    } else if (values->by_state) {
        for (int move = 0; move < values->tree.first.items[1]; move++)
            if (values->by_state[values->tree.to.items[move]] == wanted)
                judge_add_move(judge, at, tree_state(&values->tree, values->tree.to.items[move]).position);
    } else if (wanted < judge->sum->parts[at]->at) {
        judge_add_move(judge, at, wanted);
    }
}

void judge_by_grundy(Judge *judge) {
    const CaravanSum *sum = judge->sum;
    Values *values = NEW(judge->budget, Values, sum->count);
    int64_t *grundies = NEW(judge->budget, int64_t, sum->count), total = 0;
    for (int i = 0; i < sum->count; i++) {
        const CaravanPart *part = sum->parts[i];
        if (part->take_count) values[i].by_heap = subtraction_values(judge->budget, part, false);
        if (part->positions) values[i].tree = tree_unfold(judge->budget, part, BY_POSITION, 0);
        if (tree_has_cycle(&values[i].tree) && sum->count > 1)
            budget_fail(
                judge->budget, CARAVAN_UNSUPPORTED, budget_text(judge->budget, "/games/%d", i),
                "This game has a cycle, and Grundy values do not cover sums with cycles. Give it alone.");
        if (tree_has_cycle(&values[i].tree)) {
            judge_backwards(judge, &values[i].tree);
            return;
        }
        if (part->positions) values[i].by_state = tree_grundies(judge->budget, &values[i].tree);
        total ^= grundies[i] = values[i].by_heap    ? values[i].by_heap[part->at]
                               : values[i].by_state ? values[i].by_state[0]
                                                    : part->at;
    }
    for (int i = 0; i < sum->count && total; i++) add_moves_to(judge, i, &values[i], grundies[i] ^ total);
    judge->ruling->winner = total ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
    judge->ruling->grundy = total;
    judge->ruling->part_grundies = grundies;
}

void judge_misere_nim(Judge *judge) {
    const CaravanSum *sum = judge->sum;
    int64_t total = 0, large = 0;
    for (int i = 0; i < sum->count; i++) total ^= sum->parts[i]->at, large += sum->parts[i]->at > 1;
    judge->ruling->winner = total == !large ? CARAVAN_SECOND_WINS : CARAVAN_FIRST_WINS;
    for (int i = 0; i < sum->count; i++) {
        int64_t heap = sum->parts[i]->at, rest = total ^ heap, wanted = large > (heap > 1) ? rest : rest ^ 1;
        if (wanted < heap) judge_add_move(judge, i, wanted);
    }
}

void judge_misere_subtraction(Judge *judge) {
    const uint16_t *values = subtraction_values(judge->budget, judge->sum->parts[0], true);
    judge->ruling->winner = values[judge->sum->parts[0]->at] ? CARAVAN_FIRST_WINS : CARAVAN_SECOND_WINS;
    add_takes_to(judge, 0, values, 0);
}
