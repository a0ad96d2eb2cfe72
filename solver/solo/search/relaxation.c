/* A relaxed game, solved by backward induction: boxes have one fixed price, funds may go negative, and
 * only the load limit between villages is kept. Its value is therefore an upper bound.
 *
 * A point (kg, value) is a way to finish that needs `kg` of supplies to reach the next village or the end,
 * and adds `value` to the score. A Pareto front lists the points that no other beats on both counts. From
 * a mine it might hold (150, -400) for leaving now and (300, 200) for mining one more day. A player with
 * 200 kg at hand can expect at most -400.
 *
 * State: a front for each (day, vertex).
 * Cost: days x arcs x the length of a front.
 * Why it is right: each front merges those of the day after, shifted by one action. A front that grows
 * past `width` is thinned by giving a run of points the least kg and the most value of any of them, so it
 * can only promise too much, and its least kg stays exact. */
#include "solo/search/relaxation.h"

#include <string.h>

typedef struct {
    const ParetoPoint *items;
    int count;
} Front;

typedef struct {
    const ScaledModel *scaled;
    const Network *network;
    const Relaxation *relaxation, *beyond;
    int day, width;
    ParetoPoint *work[2]; /* the front being built takes turns between them */
    Front front;
} Induction;

/* Merges `other`, shifted by one action, into the front. */
static void merge(Induction *induction, Front other, int64_t kg, Score value) {
    while (other.count && other.items[other.count - 1].kg + kg > induction->scaled->load) other.count--;
    if (!other.count) return;
    ParetoPoint *first = induction->work[induction->front.items == induction->work[0]], *out = first;
    const ParetoPoint *a = induction->front.items, *a_end = a + induction->front.count;
    const ParetoPoint *b = other.items, *b_end = b + other.count;
    Score best = NO_SCORE;
    while (a < a_end && b < b_end) {
        ParetoPoint shifted = {.kg = b->kg + kg, .value = b->value + value};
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
        if (b->value + value > best) *out++ = (ParetoPoint){.kg = b->kg + kg, .value = b->value + value};
    induction->front = (Front){.items = first, .count = (int)(out - first)};
}

static void thin(Induction *induction) {
    Front front = induction->front;
    if (front.count <= induction->width) return;
    ParetoPoint *out = induction->work[front.items == induction->work[1]];
    for (int i = 0; i < induction->width; i++) {
        int from = i * front.count / induction->width, to = (i + 1) * front.count / induction->width;
        out[i] = (ParetoPoint){.kg = front.items[from].kg, .value = front.items[to - 1].value};
    }
    induction->front.count = induction->width;
}

static void consider(Induction *induction, CaravanAction action, int to) {
    const ScaledModel *scaled = induction->scaled;
    int day = induction->day + 1;
    const ActionCost *cost = scaled_action(scaled, day, action);
    if (!cost->possible) return;
    const RelaxationDay *tomorrow = &induction->relaxation->days[day];
    Front front = {.items = tomorrow->points + tomorrow->first[to],
                   .count = tomorrow->first[to + 1] - tomorrow->first[to]};
    ParetoPoint restocked = {.kg = 0, .value = 0};
    if (induction->network->vertices[to].village && front.count) {
        restocked.value = relaxation_value(induction->beyond, day, to, scaled->load);
        front = (Front){.items = &restocked, .count = 1};
    }
    merge(induction, front, cost->kg, cost->income - pair_dot(induction->relaxation->price, cost->use));
    thin(induction);
}

static void find_front(Induction *induction, int at) {
    const Vertex *vertex = &induction->network->vertices[at];
    if (at == induction->network->end) {
        induction->work[0][0] = (ParetoPoint){.kg = 0, .value = -induction->day};
        induction->front = (Front){.items = induction->work[0], .count = 1};
        return;
    }
    if (induction->day == induction->scaled->days) return;
    consider(induction, CARAVAN_STAY, at);
    if (vertex->mine) consider(induction, CARAVAN_MINE, at);
    for (int arc = 0; arc < vertex->arcs; arc++)
        consider(induction, CARAVAN_MOVE, induction->network->arcs[vertex->first_arc + arc]);
}

Relaxation relaxation_build(CaravanBudget *budget, const ScaledModel *scaled, const Network *network,
                            Pair price, const Relaxation *beyond, int width) {
    Relaxation relaxation = {.price = price, .days = NEW(budget, RelaxationDay, scaled->days + 1)};
    Induction induction = {.scaled = scaled,
                           .network = network,
                           .relaxation = &relaxation,
                           .beyond = beyond ? beyond : &relaxation,
                           .width = width};
    for (int i = 0; i < 2; i++) induction.work[i] = NEW_RAW(budget, ParetoPoint, 2 * width + 1);
    int capacity = 0, moves = 0;
    ParetoPoint *today = budget_grow(budget, NULL, &capacity, sizeof *today);
    for (int day = 1; day <= scaled->days; day++) moves += scaled_action(scaled, day, CARAVAN_MOVE)->possible;

    for (int day = scaled->days; day >= 0; day--) {
        budget_poll(budget);
        int *first = NEW_RAW(budget, int, network->count + 1), count = 0;
        induction.day = day;
        for (int at = 0; at < network->count; at++) {
            first[at] = count;
            induction.front = (Front){.items = induction.work[1], .count = 0};
            if (network->vertices[at].earliest <= moves) find_front(&induction, at);
            if (!induction.front.count) continue;
            while (count + induction.front.count > capacity)
                today = budget_grow(budget, today, &capacity, sizeof *today);
            memcpy(today + count, induction.front.items, (size_t)induction.front.count * sizeof *today);
            count += induction.front.count;
        }
        first[network->count] = count;
        relaxation.points += count;
        relaxation.days[day] =
            (RelaxationDay){.first = first, .points = COPY(budget, ParetoPoint, today, count)};
        if (day) moves -= scaled_action(scaled, day, CARAVAN_MOVE)->possible;
    }
    return relaxation;
}
