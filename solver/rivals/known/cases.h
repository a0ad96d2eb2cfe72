/* A schedule whose crowds are a matter of chance, as a few cases and its visits to shops. */
#ifndef SOLVER_RIVALS_KNOWN_CASES_H
#define SOLVER_RIVALS_KNOWN_CASES_H

#include "model/steps.h"

/* A day of the schedule, for a player who is still in the game. It has no padding, since a list is a key. */
typedef struct {
    Pair used;           /* up to and including this day */
    CaravanMoney earned; /* likewise */
    Pair price;          /* of the day's purchase, if it has one */
} Tally;

/* One way that the schedule can go. */
typedef struct {
    double probability;
    const Tally *days; /* day 0 first */
} Case;

typedef struct {
    int day, last_day; /* the stock that it leaves must last to the second */
    const Shop *shop;
} Visit;

typedef struct {
    const Model *model;
    bool arrives; /* if not, the player gives up after the last day */
    const Case *items;
    int count;
    const Visit *visits; /* day 0 first. After them comes one with no shop, on the last day. */
    int visit_count;
} Cases;

/* The kg that all purchases up to a visit may weigh in a case. */
static inline int64_t case_room(const Cases *cases, int which, int visit) {
    const Model *model = cases->model;
    return model->load_limit + model_load(model, cases->items[which].days[cases->visits[visit].day].used);
}

/* The last day that a case lives through, up to the next visit, if these boxes have been bought in all. */
static inline int case_last_day(const Cases *cases, int which, int visit, Pair bought) {
    int day = cases->visits[visit].day;
    while (day < cases->visits[visit].last_day && pair_within(cases->items[which].days[day + 1].used, bought))
        day++;
    return day;
}

/* What the end of the schedule adds to the funds of a case that gets there. */
static inline CaravanMoney case_ending(const Cases *cases, int which, Pair bought) {
    Pair used = cases->items[which].days[cases->visits[cases->visit_count].day].used;
    return cases->arrives ? model_refund(cases->model, pair_sub(bought, used))
                          : model_failure(cases->model, 0);
}

#endif
