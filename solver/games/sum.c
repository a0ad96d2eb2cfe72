/* Checks a sum, and picks the theory that covers it. */
#include "games/ruling.h"

#include <math.h>

#define MOST_SUBTRACTION_STEPS 2e8
enum { MOST_TAKES = 10000 };

static CaravanSum *new_sum(CaravanBudget *budget, int count) {
    if (count < 1 || count > CARAVAN_MAX_GAMES)
        budget_fail(budget, count < 1 ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT, "/games",
                    "Give from 1 to %d games.", CARAVAN_MAX_GAMES);
    CaravanSum sum = {count, NEW(budget, CaravanPart *, count), .depth = -1};
    for (int i = 0; i < count; i++) sum.parts[i] = NEW(budget, CaravanPart, 1);
    return COPY(budget, CaravanSum, &sum, 1);
}

CaravanError caravan_sum_new(CaravanBudget *budget, int count, CaravanSum **sum) {
    RETURN_GUARDED(budget, *sum = new_sum(budget, count));
}

void judge_add_move(Judge *judge, int part, int64_t to) {
    const CaravanTurn *last = judge->moves.count ? judge->moves.items[judge->moves.count - 1] : NULL;
    if (last && last->part == part && last->to == to) return;
    CaravanTurn turn = {part, to}, *copy = COPY(judge->budget, CaravanTurn, &turn, 1);
    PUSH(judge->budget, judge->moves) = copy;
}

void judge_backwards(Judge *judge, const Tree *tree) {
    const CaravanWinner *winners = tree_winners(judge->budget, tree, judge->sum->misere);
    judge->ruling->winner = winners[0];
    for (int move = 0; move < tree->first.items[1]; move++)
        if (winners[tree->to.items[move]] == CARAVAN_SECOND_WINS)
            judge_add_move(judge, 0, tree_state(tree, tree->to.items[move]).position);
}

static bool is_sound(const CaravanPart *part) {
    bool sound = part->at >= 0 && (!part->positions || (part->at < part->positions && !part->take_count));
    for (int i = 0; i < part->take_count; i++) sound &= part->takes[i] > 0;
    for (int move = 0; part->positions && move < part->first[part->positions]; move++)
        sound &= part->to[move] >= 0 && part->to[move] < part->positions;
    return sound;
}

/* Returns whether all the parts are Nim heaps. */
static bool check_parts(CaravanBudget *budget, const CaravanSum *sum) {
    double steps = 0;
    bool is_nim = true;
    for (int i = 0; i < sum->count; i++) {
        const CaravanPart *part = sum->parts[i];
        const char *field = budget_text(budget, "/games/%d", i);
        if (!is_sound(part))
            budget_fail(budget, CARAVAN_BAD_VALUE, field,
                        "Give a heap of 0 or more, takes of 1 or more, and moves to real positions.");
        steps += (double)part->at * part->take_count;
        if ((part->take_count && part->at > CARAVAN_MAX_TAKE_HEAP) || part->take_count > MOST_TAKES ||
            steps > MOST_SUBTRACTION_STEPS)
            budget_fail(
                budget, CARAVAN_LIMIT, field,
                "With take, keep a heap to %d, its takes to %d, and heaps times takes to %.0f in all.",
                CARAVAN_MAX_TAKE_HEAP, MOST_TAKES, MOST_SUBTRACTION_STEPS);
        is_nim &= !part->take_count && !part->positions;
    }
    return is_nim;
}

static void judge_misere(Judge *judge, bool is_nim) {
    if (is_nim) {
        judge_misere_nim(judge);
    } else if (judge->sum->count > 1) {
        budget_fail(judge->budget, CARAVAN_UNSUPPORTED, "/misere",
                    "No general theory covers misère sums. Give only Nim heaps, or one game.");
    } else if (judge->sum->parts[0]->take_count) {
        judge_misere_subtraction(judge);
    } else {
        Tree tree = tree_unfold(judge->budget, judge->sum->parts[0], BY_POSITION, 0);
        judge_backwards(judge, &tree);
    }
}

static CaravanRuling *solve(CaravanBudget *budget, const CaravanSum *sum) {
    bool is_nim = check_parts(budget, sum);
    if (sum->scores && (sum->count > 1 || !sum->parts[0]->positions || sum->misere))
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/scores",
                    "scores are for one game given by its moves, without misere.");
    Judge judge = {budget, sum, NEW(budget, CaravanRuling, 1)};
    *judge.ruling = (CaravanRuling){.grundy = -1, .value = NAN};
    if (sum->scores)
        judge_by_minimax(&judge);
    else if (sum->misere)
        judge_misere(&judge, is_nim);
    else
        judge_by_grundy(&judge);
    judge.ruling->move_count = judge.moves.count;
    judge.ruling->winning_moves = judge.moves.items;
    return judge.ruling;
}

CaravanError caravan_solve_sum(CaravanBudget *budget, const CaravanSum *sum, CaravanRuling **ruling) {
    RETURN_GUARDED(budget, *ruling = solve(budget, sum));
}
