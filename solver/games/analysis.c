#include "games/analysis.h"

void add_winning_move(Analysis *analysis, int part, int64_t to) {
    const CaravanTurn *last = analysis->moves.count ? analysis->moves.items[analysis->moves.count - 1] : NULL;
    if (last && last->part == part && last->to == to) return;
    CaravanTurn turn = {.part = part, .to = to};
    CaravanTurn *copy = COPY(analysis->budget, CaravanTurn, &turn, 1);
    PUSH(analysis->budget, analysis->moves) = copy;
}
