#include "play/decisions.h"

#include <stdlib.h>

enum { MOST_RULES_A_DAY = 40 };
#define SHARE_COVERED 0.99

Decisions *decisions_open(CaravanBudget *budget, const Model *model) {
    return NEW(budget, Decisions, model->days);
}

void decisions_add(CaravanBudget *budget, const Model *model, Decisions *days, const State *state,
                   CaravanSky sky, Pair buy, const CaravanStep *step, double probability) {
    Decisions *day = &days[state->day];
    int from = model_location(model, state->place), lost = model_lost_days(model, state->place);
    for (int i = 0; i < day->taken.count; i++) {
        CaravanRule *same = &day->taken.items[i];
        if (same->from != from || same->sky != sky || same->action != step->action ||
            same->to != step->place || same->use != step->use || same->lost != lost)
            continue;
        same->probability += probability;
        same->least_stock = pair_min(same->least_stock, state->stock);
        same->most_stock = pair_max(same->most_stock, state->stock);
        same->least_buy = pair_min(same->least_buy, buy);
        same->most_buy = pair_max(same->most_buy, buy);
        return;
    }
    PUSH(budget, day->taken) = (CaravanRule){.day = state->day + 1,
                                             .from = from,
                                             .sky = sky,
                                             .action = step->action,
                                             .to = step->place,
                                             .probability = probability,
                                             .least_stock = state->stock,
                                             .most_stock = state->stock,
                                             .least_buy = buy,
                                             .most_buy = buy,
                                             .use = step->use,
                                             .lost = lost};
}

static int likeliest_first(const void *left, const void *right) {
    const CaravanRule *a = left, *b = right;
    if (a->probability != b->probability) return a->probability > b->probability ? -1 : 1;
    if (a->from != b->from) return a->from - b->from;
    if (a->lost != b->lost) return a->lost - b->lost;
    if (a->to != b->to) return a->to - b->to;
    if (a->sky != b->sky) return (int)a->sky - (int)b->sky;
    return a->action != b->action ? (int)a->action - (int)b->action : a->use - b->use;
}

CaravanRule **decisions_list(CaravanBudget *budget, const Model *model, const Decisions *days, int *count) {
    CaravanRule **list = NEW(budget, CaravanRule *, MOST_RULES_A_DAY * model->days);
    *count = 0;
    for (const Decisions *day = days; day < days + model->days; day++) {
        CaravanRule *rules = day->taken.items;
        if (!rules) continue;
        qsort(rules, (size_t)day->taken.count, sizeof *rules, likeliest_first);
        double uncovered = 0;
        for (int i = 0; i < day->taken.count; i++) uncovered += SHARE_COVERED * rules[i].probability;
        for (int i = 0; i < min_int(day->taken.count, MOST_RULES_A_DAY) && uncovered > 0; i++) {
            uncovered -= rules[i].probability;
            list[(*count)++] = COPY(budget, CaravanRule, &rules[i], 1);
        }
    }
    return list;
}
