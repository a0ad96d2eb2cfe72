/* Finds the plan behind a result table, which gives only each day's place, funds, water and food, and perhaps
 * its items.
 *
 * Each day takes its best interpretation, and the audit ends at the first day that leaves a cell unexplained.
 * The referee then plays the guess exactly, and it alone says whether a rule was broken.
 *
 * Items that the table does not count were bought in some whole packs that explain day 0's funds. Each such
 * opening is followed through the table. It is unclear if two of them hold to the end, or if on some day two
 * interpretations leave different counts. The level's limit on combinations of items bounds the openings.
 *
 * With several players, what explains a row depends on the crowd. The routes give the crowds on the roads. A
 * first reading allows any crowd in a mine or a village, and so finds who buys. A second does so among those
 * buyers, since a dearer purchase may hide a share of a mine. Each table is then read again among the others'
 * plans, until a reading finds a wrong cell or changes nothing. In the second case every row was explained
 * with the very crowd that the referee will count.
 *
 * A row may add up both alone and in a crowd, as when yesterday's shop asks today's crowded price. So if the
 * smallest crowds lead to a wrong cell, the largest are tried before the tables are blamed. */
#include "play/interpret.h"
#include "play/ranks.h"

#include <caravan/own_rules.h>
#include <limits.h>
#include <math.h>

static bool arrives_on(const Claims *claims, int day) {
    int place = claims->entries[day].place;
    bool moves = day && place != claims->entries[day - 1].place;
    return model_arrives(claims->model, moves ? CARAVAN_MOVE : CARAVAN_STAY, place);
}

static void book(CaravanPlan *plan, int day, const Interpretation *interpretation, CaravanAudit *audit) {
    plan->steps[day] = interpretation->step;
    if (pair_is_zero(interpretation->early)) return;
    plan->steps[day].buy = pair_sub(interpretation->step.buy, interpretation->early);
    plan->steps[day - 1].buy = pair_add(plan->steps[day - 1].buy, interpretation->early);
    if (audit->late_day < 0 && day > 1) audit->late_day = day;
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

static CaravanAudit *audit_new(CaravanBudget *budget) {
    CaravanAudit *audit = NEW(budget, CaravanAudit, 1);
    audit->wrong_day = audit->late_day = audit->unclear_day = -1;
    return audit;
}

static CaravanAudit *follow(CaravanBudget *budget, const Claims *claims) {
    CaravanAudit *audit = audit_new(budget);
    audit->play = play_alone(budget, claims->model, claims->skies, infer_plan(budget, claims, audit));
    if (audit->unclear_day > audit->play->days) audit->unclear_day = -1; /* a rule broke first */
    judge_ending(budget, claims, audit);
    return audit;
}

/* Counts through the whole packs of the items that the table leaves out. False after the last. */
static bool next_opening(Claims *claims, Items most) {
    for (int i = 0; i < claims->model->item_count; i++) {
        if (!most.count[i]) continue;
        int count = claims->opening.count[i] + model_item(claims->model, i)->pack;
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

/* The most that day 0 can buy of each item that the table leaves out. */
static Items most_left_out(const Claims *claims) {
    Items most = model_most_items(claims->model, 0, (Items){0}, claims->model->funds);
    for (int i = 0; i < claims->model->item_count; i++)
        if (claims->items[i] || !model_item(claims->model, i)->is_sold) most.count[i] = 0;
    return most;
}

/* Follows the opening that explains the most days. */
static CaravanAudit *follow_best_opening(CaravanBudget *budget, Claims claims) {
    CaravanBudget *scratch = budget_scratch(budget);
    const Items most = most_left_out(&claims);
    Items best = claims.opening;
    bool is_settled = items_combinations(most) > CARAVAN_MAX_ITEM_COMBINATIONS;
    int most_days = -1, unclear_item = is_settled ? items_largest(most) : -1;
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

/* The table's moves and stays up to arrival, with nothing mined or bought. */
static CaravanPlan *route_of(CaravanBudget *budget, const Claims *claims) {
    CaravanPlan *route = plan_new(budget, claims->count);
    for (int day = 0; day < claims->count; day++) route->steps[day].place = claims->entries[day].place;
    plan_check(budget, claims->model, route, "/table");
    for (int day = 1; day < route->length; day++) {
        if (route->steps[day].place != route->steps[day - 1].place) route->steps[day].action = CARAVAN_MOVE;
        if (arrives_on(claims, day)) route->length = day + 1;
    }
    return route;
}

static bool crowd_alike(const CaravanPlan *a, const CaravanPlan *b) {
    if (a->length != b->length) return false;
    for (int day = 0; day < a->length; day++)
        if (a->steps[day].action != b->steps[day].action ||
            pair_is_zero(a->steps[day].buy) != pair_is_zero(b->steps[day].buy))
            return false;
    return true;
}

/* Reads each table among the others' plans, and replaces the plans. False if another reading is needed. */
static bool read_among_others(CaravanBudget *budget, const Claims *claims, bool knows_only_routes,
                              bool prefers_crowds, const CaravanPlan **plans, CaravanAudit **audits) {
    int players = claims->model->players;
    const CaravanPlan *read[CARAVAN_MAX_PLAYERS];
    bool is_stable = true, is_wrong = false;
    for (int i = 0; i < players; i++) {
        budget_poll(budget);
        Claims own = claims[i];
        own.knows_only_routes = knows_only_routes;
        own.prefers_crowds = prefers_crowds;
        for (int k = 0; k < players; k++)
            if (k != i) own.others[own.other_count++] = plans[k];
        audits[i] = audit_new(budget);
        read[i] = infer_plan(budget, &own, audits[i]);
        is_stable &= crowd_alike(read[i], plans[i]);
        is_wrong |= audits[i]->wrong_day >= 0;
    }
    for (int i = 0; i < players; i++) plans[i] = read[i];
    return is_stable || is_wrong;
}

/* After one player's fault the crowds are unknown, so nobody is judged beyond that day. */
static void play_to_first_fault(CaravanBudget *budget, const Claims *claims, const CaravanPlan **plans,
                                CaravanAudit **audits) {
    int players = claims->model->players, faults[CARAVAN_MAX_PLAYERS], last = claims->model->days;
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    play_together(budget, claims->model, claims->skies, plans, players, plays);
    for (int i = 0; i < players; i++) {
        faults[i] = audits[i]->wrong_day < 0 ? INT_MAX : audits[i]->wrong_day;
        if (plays[i]->violation_count) faults[i] = min_int(faults[i], plays[i]->violations[0]->day);
        last = min_int(last, faults[i]);
    }
    for (int i = 0; i < players; i++)
        plans[i] = plan_copy(budget, plans[i], min_int(plans[i]->length, last + 1));
    play_together(budget, claims->model, claims->skies, plans, players, plays);
    for (int i = 0; i < players; i++) {
        audits[i]->play = plays[i];
        if (faults[i] > last) plays[i]->violation_count = 0;
        judge_ending(budget, &claims[i], audits[i]);
    }
}

typedef enum { ALL_EXPLAINED, WRONG_CELL, UNSETTLED } Reading;

static Reading read_together(CaravanBudget *budget, const Claims *claims, bool prefers_crowds,
                             const CaravanPlan **plans, CaravanAudit **audits) {
    int players = claims->model->players;
    for (int i = 0; i < players; i++) plans[i] = route_of(budget, &claims[i]);
    for (int reading = 0; reading < 2; reading++)
        read_among_others(budget, claims, true, prefers_crowds, plans, audits);
    for (int reading = 0; !read_among_others(budget, claims, false, false, plans, audits); reading++)
        if (reading == CARAVAN_MAX_PLAYERS) return UNSETTLED;
    for (int i = 0; i < players; i++)
        if (audits[i]->wrong_day >= 0) return WRONG_CELL;
    return ALL_EXPLAINED;
}

static void follow_together(CaravanBudget *budget, const Claims *claims, CaravanAudit **audits) {
    const CaravanPlan **plans = NEW(budget, const CaravanPlan *, claims->model->players);
    Reading reading = read_together(budget, claims, false, plans, audits);
    const CaravanPlan *crowded_plans[CARAVAN_MAX_PLAYERS];
    CaravanAudit *crowded[CARAVAN_MAX_PLAYERS];
    /* A fault is reported as the smallest crowds have it. */
    if (reading != ALL_EXPLAINED &&
        read_together(budget, claims, true, crowded_plans, crowded) == ALL_EXPLAINED) {
        plans = crowded_plans;
        for (int i = 0; i < claims->model->players; i++) audits[i] = crowded[i];
    } else if (reading == UNSETTLED) {
        budget_fail(budget, CARAVAN_BAD_VALUE, "/table",
                    "The tables do not show who mines or buys together. Give plans instead.");
    }
    play_to_first_fault(budget, claims, plans, audits);
}

static Claims claims_of(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                        const CaravanTable *table) {
    Claims claims = {.model = model,
                     .skies = play_skies(budget, model, skies),
                     .entries = table->entries,
                     .count = min_int(table->count, model->days + 1),
                     .omits_day_zero = table->omits_day_zero};
    if (claims.count < 1 || (claims.omits_day_zero && model->item_count))
        budget_fail(budget, CARAVAN_BAD_VALUE, "/table", "Give a row for each day, from day 0.");
    if (claims.omits_day_zero) {
        CaravanEntry *entries = COPY(budget, CaravanEntry, table->entries, claims.count);
        entries[0] = (CaravanEntry){.place = model->start, .cells = {caravan_coins(model->funds)}};
        claims.entries = entries;
    }
    for (int i = 0; table->items && i < model->item_count; i++) {
        const double *counts = claims.items[i] = table->items[i];
        if (counts) claims.opening.count[i] = (int16_t)lround(fmin(fmax(counts[0], 0), INT16_MAX));
    }
    return claims;
}

static CaravanAudit *audit_alone(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                                 const CaravanTable *table) {
    Claims claims = claims_of(budget, model, skies, table);
    route_of(budget, &claims); /* refuses a place that is not on the map */
    return model->item_count ? follow_best_opening(budget, claims) : follow(budget, &claims);
}

/* Inlined beside the guard, its variables would count as clobbered by the jump. */
__attribute__((noinline)) static void audit_tables(CaravanBudget *budget, const Model *model,
                                                   const CaravanSky *skies, const CaravanTable *tables,
                                                   CaravanAudit **audits) {
    if (model->players <= 1) {
        CaravanPlay *valid[CARAVAN_MAX_TEAMS];
        for (int i = 0; i < model_entrants(model); i++) {
            audits[i] = audit_alone(budget, model, skies, &tables[i]);
            valid[i] = audits[i]->wrong_day < 0 && audits[i]->unclear_day < 0 ? audits[i]->play : NULL;
        }
        plays_rank(budget, model, valid, model->teams);
        return;
    }
    Claims *claims = NEW(budget, Claims, model->players);
    for (int i = 0; i < model->players; i++) claims[i] = claims_of(budget, model, skies, &tables[i]);
    follow_together(budget, claims, audits);
}

CaravanError caravan_audit(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                           const CaravanTable *tables, CaravanAudit **audits) {
    RETURN_GUARDED(budget, audit_tables(budget, model_compile(budget, level), skies, tables, audits));
}
