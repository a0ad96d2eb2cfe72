#include "play/ranks.h"

#include "model/variants.h"

#include <caravan/teams.h>

Arrivals arrivals_of(CaravanBudget *budget, CaravanPlay *const *plays, int count) {
    if (count < 0 || count > CARAVAN_MAX_TEAMS)
        budget_fail(budget, CARAVAN_LIMIT, "/players", "Give at most %d teams.", CARAVAN_MAX_TEAMS);
    Arrivals arrivals = {.count = count};
    for (int i = 0; i < count; i++)
        arrivals.days[i] = plays[i] && plays[i]->arrived ? plays[i]->days - 1 : NEVER_ARRIVES;
    return arrivals;
}

int arrivals_rank(const Arrivals *arrivals, int who, int day) {
    int rank = 1;
    for (int i = 0; i < arrivals->count; i++) rank += i != who && arrivals->days[i] < day;
    return rank;
}

void plays_rank(CaravanBudget *budget, const Model *model, CaravanPlay *const *plays, int count) {
    Arrivals arrivals = arrivals_of(budget, plays, count);
    for (int i = 0; i < count; i++) {
        if (arrivals.days[i] == NEVER_ARRIVES) continue;
        CaravanPlay *play = plays[i];
        const CaravanRow *last = play->rows[arrivals.days[i]];
        play->rank = arrivals_rank(&arrivals, i, arrivals.days[i]);
        play->refund =
            model_refund(model, last->stock) +
            model_items_value(model_at_rank(budget, model, play->rank), items_read(model, last->items));
        play->payoff = last->funds + play->refund;
    }
}

CaravanError caravan_rank_teams(CaravanBudget *budget, const CaravanLevel *level, CaravanPlay *const *plays,
                                int count) {
    RETURN_GUARDED(budget, plays_rank(budget, model_compile_solo(budget, level), plays, count));
}
