/* Backward induction over (day, stop), with the load limit kept and the funds dropped.
 *
 * State: a Pareto list of (kg used before the next village, score to come).
 * Cost: days x roads x the length of a list.
 * Why it is right: each list merges those of the day after, shifted by one action. A list that grows past
 * `width` is thinned by giving a run of prospects the least kg and the most value of any of them, so it
 * can only promise too much, and its least kg stays exact. */
#include "solo/search/outlook.h"

#include <string.h>

typedef struct {
    const Prospect *items;
    int count;
} Front;

typedef struct {
    const Economy *economy;
    const Course *course;
    const Outlook *outlook, *beyond;
    int day, width;
    Prospect *work[2]; /* the front being built takes turns between them */
    Front front;
} Induction;

/* Merges `other`, shifted by one action, into the front. */
static void merge(Induction *induction, Front other, int64_t kg, Score value) {
    while (other.count && other.items[other.count - 1].kg + kg > induction->economy->load) other.count--;
    if (!other.count) return;
    Prospect *first = induction->work[induction->front.items == induction->work[0]], *out = first;
    const Prospect *a = induction->front.items, *a_end = a + induction->front.count;
    const Prospect *b = other.items, *b_end = b + other.count;
    Score best = NO_SCORE;
    while (a < a_end && b < b_end) {
        Prospect shifted = {b->kg + kg, b->value + value};
        bool take_a = a->kg < shifted.kg || (a->kg == shifted.kg && a->value >= shifted.value);
        *out = take_a ? *a : shifted;
        a += take_a;
        b += !take_a;
        bool keep = out->value > best;
        best = keep ? out->value : best;
        out += keep;
    }
    for (; a < a_end; a++)
        if (a->value > best) *out++ = *a;
    for (; b < b_end; b++)
        if (b->value + value > best) *out++ = (Prospect){b->kg + kg, b->value + value};
    induction->front = (Front){first, (int)(out - first)};
}

static void thin(Induction *induction) {
    Front front = induction->front;
    if (front.count <= induction->width) return;
    Prospect *out = induction->work[front.items == induction->work[1]];
    for (int i = 0; i < induction->width; i++) {
        int from = i * front.count / induction->width, to = (i + 1) * front.count / induction->width;
        out[i] = (Prospect){front.items[from].kg, front.items[to - 1].value};
    }
    induction->front.count = induction->width;
}

static void consider(Induction *induction, CaravanAction action, int to) {
    const Economy *economy = induction->economy;
    int day = induction->day + 1;
    const Effort *effort = economy_effort(economy, day, action);
    if (!effort->possible) return;
    const OutlookDay *tomorrow = &induction->outlook->days[day];
    Front front = {tomorrow->prospects + tomorrow->first[to], tomorrow->first[to + 1] - tomorrow->first[to]};
    Prospect restocked = {0, 0};
    if (induction->course->stops[to].village && front.count) {
        restocked.value = outlook_value(induction->beyond, day, to, economy->load);
        front = (Front){&restocked, 1};
    }
    merge(induction, front, effort->kg, effort->income - pair_dot(induction->outlook->price, effort->use));
    thin(induction);
}

static void find_front(Induction *induction, int at) {
    const Stop *stop = &induction->course->stops[at];
    if (at == induction->course->end) {
        induction->work[0][0] = (Prospect){0, -induction->day};
        induction->front = (Front){induction->work[0], 1};
        return;
    }
    if (induction->day == induction->economy->days) return;
    consider(induction, CARAVAN_STAY, at);
    if (stop->mine) consider(induction, CARAVAN_MINE, at);
    for (int road = 0; road < stop->roads; road++)
        consider(induction, CARAVAN_MOVE, induction->course->roads[stop->first_road + road]);
}

Outlook outlook_build(CaravanBudget *budget, const Economy *economy, const Course *course, Pair price,
                      const Outlook *beyond, int width) {
    Outlook outlook = {price, NEW(budget, OutlookDay, economy->days + 1)};
    Induction induction = {economy, course, &outlook, beyond ? beyond : &outlook, .width = width};
    for (int i = 0; i < 2; i++) induction.work[i] = NEW_RAW(budget, Prospect, 2 * width + 1);
    int capacity = 0, moves = 0;
    Prospect *today = budget_grow(budget, NULL, &capacity, sizeof *today);
    for (int day = 1; day <= economy->days; day++)
        moves += economy_effort(economy, day, CARAVAN_MOVE)->possible;

    for (int day = economy->days; day >= 0; day--) {
        budget_poll(budget);
        int *first = NEW_RAW(budget, int, course->count + 1), count = 0;
        induction.day = day;
        for (int at = 0; at < course->count; at++) {
            first[at] = count;
            induction.front = (Front){induction.work[1], 0};
            if (course->stops[at].earliest <= moves) find_front(&induction, at);
            if (!induction.front.count) continue;
            while (count + induction.front.count > capacity)
                today = budget_grow(budget, today, &capacity, sizeof *today);
            memcpy(today + count, induction.front.items, (size_t)induction.front.count * sizeof *today);
            count += induction.front.count;
        }
        first[course->count] = count;
        outlook.prospects += count;
        outlook.days[day] = (OutlookDay){first, COPY(budget, Prospect, today, count)};
        if (day) moves -= economy_effort(economy, day, CARAVAN_MOVE)->possible;
    }
    return outlook;
}
