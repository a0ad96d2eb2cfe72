/* Checks a sum, which is one or more games played side by side, and picks the method that covers it. */
#include "games/grundy.h"
#include "games/minimax.h"
#include "games/retrograde.h"

#include <math.h>

#define MOST_SUBTRACTION_STEPS 2e8
enum { MOST_TAKES = 10000 };

static bool is_valid(const CaravanPart *part) {
    bool valid = part->at >= 0 && (!part->positions || (part->at < part->positions && !part->take_count));
    for (int i = 0; i < part->take_count; i++) valid &= part->takes[i] > 0;
    for (int move = 0; part->positions && move < part->first[part->positions]; move++)
        valid &= part->to[move] >= 0 && part->to[move] < part->positions;
    return valid;
}

/* Returns whether all the parts are Nim heaps. */
static bool check_parts(CaravanBudget *budget, const CaravanSum *sum) {
    if (sum->count < 1 || sum->count > CARAVAN_MAX_GAMES)
        budget_fail(budget, sum->count < 1 ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT, "/games",
                    "Give from 1 to %d games.", CARAVAN_MAX_GAMES);
    double steps = 0;
    bool is_nim = true;
    for (int i = 0; i < sum->count; i++) {
        const CaravanPart *part = &sum->parts[i];
        const char *field = budget_text(budget, "/games/%d", i);
        if (!is_valid(part))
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

static void solve_misere(Analysis *analysis, bool is_nim) {
    if (is_nim) {
        solve_misere_nim(analysis);
    } else if (analysis->sum->count > 1) {
        budget_fail(analysis->budget, CARAVAN_UNSUPPORTED, "/misere",
                    "No general theory covers misère sums. Give only Nim heaps, or one game.");
    } else if (analysis->sum->parts[0].take_count) {
        solve_misere_subtraction(analysis);
    } else {
        GameGraph graph = game_graph_build(analysis->budget, &analysis->sum->parts[0], BY_POSITION, 0);
        solve_by_retrograde(analysis, &graph);
    }
}

static CaravanRuling *solve(CaravanBudget *budget, const CaravanSum *sum) {
    bool is_nim = check_parts(budget, sum);
    if (sum->scores && (sum->count > 1 || !sum->parts[0].positions || sum->misere))
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/scores",
                    "scores are for one game given by its moves, without misere.");
    if (sum->has_depth && sum->depth < 0)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/depth", "Give a depth of 0 or more.");
    Analysis analysis = {.budget = budget, .sum = sum, .ruling = NEW(budget, CaravanRuling, 1)};
    *analysis.ruling = (CaravanRuling){.grundy = -1, .value = NAN};
    if (sum->scores)
        solve_by_minimax(&analysis);
    else if (sum->misere)
        solve_misere(&analysis, is_nim);
    else
        solve_by_grundy(&analysis);
    analysis.ruling->move_count = analysis.moves.count;
    analysis.ruling->winning_moves = analysis.moves.items;
    return analysis.ruling;
}

CaravanError caravan_solve_sum(CaravanBudget *budget, const CaravanSum *sum, CaravanRuling **ruling) {
    RETURN_GUARDED(budget, *ruling = solve(budget, sum));
}
