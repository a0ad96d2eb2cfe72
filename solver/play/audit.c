/* Finds the plan behind a result table, which gives only each day's place, funds, water and food, and perhaps
 * its items.
 *
 * Each day takes its best interpretation, and the audit ends at the first day that leaves a cell unexplained.
 * The referee then plays the guess exactly, and it alone says whether a rule was broken.
 *
 * Items that the table does not count were bought in some whole packs that explain day 0's funds. Each such
 * opening is followed through the table. It is unclear if two of them hold to the end, or if on some day two
 * interpretations leave different counts. The level's limit on combinations of items bounds the openings. */
#include "play/interpret.h"

#include <limits.h>
#include <math.h>

static bool arrives_on(const Claims *claims, int day) {
    int place = claims->entries[day].place;
    bool moves = day && place != claims->entries[day - 1].place;
    return model_arrives(claims->model, moves ? CARAVAN_MOVE : CARAVAN_STAY, place);
}

static void book(CaravanPlan *plan, int day, const Interpretation *interpretation, CaravanAudit *audit) {
    *plan->steps[day] = interpretation->step;
    if (pair_is_zero(interpretation->early)) return;
    plan->steps[day]->buy = pair_sub(interpretation->step.buy, interpretation->early);
    plan->steps[day - 1]->buy = pair_add(plan->steps[day - 1]->buy, interpretation->early);
    if (audit->late_day < 0) audit->late_day = day;
}

static CaravanPlan *infer_plan(CaravanBudget *budget, const Claims *claims, CaravanAudit *audit) {
    CaravanPlan *plan = plan_new(budget, claims->count);
    Figures state = {.place = claims->model->start, .cells = {caravan_coins(claims->model->funds)}};
    for (int day = 0; day < plan->length; day++) {
        Interpretation interpretation = interpret_day(claims, day, &state);
        if (!day) items_write(claims->opening, interpretation.step.buy_items);
        book(plan, day, &interpretation, audit);
        state = interpretation.after;
        if (interpretation.unclear_item >= 0 && audit->unclear_day < 0) {
            audit->unclear_day = day;
            audit->unclear_item = interpretation.unclear_item;
        }
        if (interpretation.wrong) {
            audit->wrong_day = day;
            audit->wrong_cell = (CaravanCell)__builtin_ctz(interpretation.wrong);
            audit->expected = state.cells[audit->wrong_cell];
            audit->step = COPY(budget, CaravanStep, &interpretation.step, 1);
        }
        if (interpretation.wrong || arrives_on(claims, day)) plan->length = day + 1;
    }
    return plan;
}

/* A play that was cut at a wrong cell has not stopped short, unless the table does so too. */
static void judge_ending(CaravanBudget *budget, const Claims *claims, CaravanAudit *audit) {
    CaravanPlay *play = audit->play;
    if (play->days <= audit->wrong_day) audit->wrong_day = -1; /* a rule broke first */
    if (audit->wrong_day < 0 || play->arrived) return;
    play->violation_count = 0;
    for (int day = 0; day < claims->count; day++)
        if (arrives_on(claims, day)) return;
    int last = claims->count - 1;
    play->violations[play->violation_count++] =
        violation_of_absence(budget, claims->model, last, claims->entries[last].place);
}

static CaravanAudit *follow(CaravanBudget *budget, const Claims *claims) {
    CaravanAudit *audit = NEW(budget, CaravanAudit, 1);
    audit->wrong_day = audit->late_day = audit->unclear_day = -1;
    audit->play = play_alone(budget, claims->model, claims->skies, infer_plan(budget, claims, audit));
    if (audit->unclear_day > audit->play->days) audit->unclear_day = -1; /* a rule broke first */
    judge_ending(budget, claims, audit);
    return audit;
}

/* Counts through the whole packs of the items that the table leaves out. False after the last. */
static bool next_opening(Claims *claims, Items most) {
    for (int i = 0; i < claims->model->item_count; i++) {
        const Item *item = model_item(claims->model, i);
        if (claims->items[i] || !item->is_sold) continue;
        int count = claims->opening.count[i] + item->pack;
        claims->opening.count[i] = (int16_t)(count <= most.count[i] ? count : 0);
        if (claims->opening.count[i]) return true;
    }
    return false;
}

/* The days that hold; or INT_MAX if the table is valid. */
static int days_explained(const CaravanAudit *audit) {
    if (audit->wrong_day >= 0) return audit->wrong_day;
    return audit->play->arrived ? INT_MAX : audit->play->days;
}

static int first_difference(Items a, Items b) {
    int i = 0;
    while (a.count[i] == b.count[i]) i++;
    return i;
}

/* Follows the opening that explains the most days. */
static CaravanAudit *follow_best_opening(CaravanBudget *budget, Claims claims) {
    CaravanBudget *scratch = budget_scratch(budget);
    Items most = model_most_items(claims.model, 0, (Items){0}, claims.model->funds), best = claims.opening;
    int most_days = -1, unclear_item = -1;
    bool is_settled = false;
    do {
        if (!opening_explains_funds(&claims)) continue;
        budget_poll(budget);
        const CaravanAudit *trial = follow(scratch, &claims);
        int days = days_explained(trial);
        if (trial->unclear_day >= 0) {
            best = claims.opening;
            is_settled = true;
        } else if (days > most_days) {
            best = claims.opening;
            most_days = days;
        } else if (days == INT_MAX) {
            unclear_item = first_difference(best, claims.opening);
            is_settled = true;
        }
        budget_clear(scratch);
    } while (!is_settled && next_opening(&claims, most));
    claims.opening = best;
    CaravanAudit *audit = follow(budget, &claims);
    if (unclear_item >= 0) {
        audit->unclear_day = 0;
        audit->unclear_item = unclear_item;
    }
    return audit;
}

static CaravanAudit *audit_claims(CaravanBudget *budget, Claims claims, const double *const *items) {
    const Model *model = claims.model;
    claims.skies = play_skies(budget, model, claims.skies);
    if (claims.count < 1)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/table", "Give a row for each day, from day 0.");
    claims.count = min_int(claims.count, model->days + 1);
    CaravanPlan *route = plan_new(budget, claims.count);
    for (int day = 0; day < claims.count; day++) route->steps[day]->place = claims.entries[day].place;
    plan_check(budget, model, route, "/table");
    for (int i = 0; items && i < model->item_count; i++) {
        claims.items[i] = items[i];
        if (items[i]) claims.opening.count[i] = (int16_t)lround(fmin(fmax(items[i][0], 0), INT16_MAX));
    }
    return model->item_count ? follow_best_opening(budget, claims) : follow(budget, &claims);
}

CaravanError caravan_audit_with_items(CaravanBudget *budget, const CaravanLevel *level,
                                      const CaravanSky *skies, const CaravanEntry *entries,
                                      const double *const *items, int count, CaravanAudit **audit) {
    RETURN_GUARDED(budget, *audit = audit_claims(budget,
                                                 (Claims){.model = model_compile(budget, level),
                                                          .skies = skies,
                                                          .entries = entries,
                                                          .count = count},
                                                 items));
}

CaravanError caravan_audit(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                           const CaravanEntry *entries, int count, CaravanAudit **audit) {
    return caravan_audit_with_items(budget, level, skies, entries, NULL, count, audit);
}
