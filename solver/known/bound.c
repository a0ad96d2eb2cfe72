/* Lagrangian bounds.
 *
 * State: charge a toll for each kg carried from day 0, and lift that day's load limit. A box then costs
 * its base price plus toll before the first village, and the lesser of that and the village price after
 * it, so an Outlook at those prices bounds the rest of the game. Only three tolls matter: none, and for
 * each good the one that takes away all its saving.
 * Cost: four outlooks, or one where villages change nothing; then a lookup in each for a label.
 * Why it is right: for any price q from base to village, a day-0 purchase x that is all used saves at most
 * saving . min(x, U) + (q - base) . (x - U)+  plus what the future's boxes cost above q in a village. */
#include "known/bound.h"

#include <math.h>

/* Prospects that one outlook may hold, and the widest list worth merging. */
enum { MOST_PROSPECTS = 6 << 20, WIDEST = 128 };

static int list_width(const Economy *economy, const Course *course) {
    int64_t cells = (int64_t)(economy->days + 1) * course->count;
    return (int)max64(1, min64(MOST_PROSPECTS / cells, WIDEST));
}

static Pair tolled(const Economy *economy, Score per_kg) {
    return pair_add(economy->base, pair_times(economy->weight, per_kg));
}

Bounds bounds_build(CaravanBudget *budget, const Economy *economy, const Course *course) {
    Score water = ceil_div(economy->saving.water, economy->weight.water);
    Score food = ceil_div(economy->saving.food, economy->weight.food);
    const Score candidates[MOST_TOLLS] = {0, min64(water, food), max64(water, food)};
    int width = list_width(economy, course);
    Bounds bounds = {.economy = economy};
    for (int i = 0; i < (course->has_village ? MOST_TOLLS : 1); i++) {
        if (i && candidates[i] == candidates[i - 1]) continue;
        budget_progress(budget, "bounds", (double)i / MOST_TOLLS);
        Toll *toll = &bounds.tolls[bounds.count++];
        Pair price = tolled(economy, candidates[i]);
        toll->per_kg = candidates[i];
        toll->later = outlook_build(budget, economy, course, pair_min(price, economy->village), NULL, width);
        toll->opening = pair_within(price, economy->village)
                            ? toll->later
                            : outlook_build(budget, economy, course, price, &toll->later, width);
    }
    Score base = economy->base.water + economy->base.food;
    bounds.markup = base ? (double)(economy->saving.water + economy->saving.food) / (double)base : 0;
    return bounds;
}

static Score look(const Outlook *outlook, const Label *label) {
    return outlook_value(outlook, label->day, label->stop, label->means.room);
}

static Score bound_opening(const Bounds *bounds, const Label *label, Score floor) {
    Score best = INT64_MAX;
    for (const Toll *toll = bounds->tolls; toll < bounds->tolls + bounds->count && best > floor; toll++)
        best =
            min64(best, label->means.worth + toll->per_kg * label->means.room + look(&toll->opening, label));
    if (bounds->count == 1 || best <= floor) return best;
    /* Day 0's funds limit the saving just as its load limit does. */
    Score saving = (Score)((double)label->means.slack * bounds->markup * (1 + 1e-12));
    return min64(best, label->means.worth + saving + look(&bounds->tolls[bounds->count - 1].later, label));
}

/* The most that x can gain at price q, by the dual of a fractional knapsack at each of the tolls. */
static Score greatest_gain(const Bounds *bounds, const Label *label, const Stocking *stocking, Pair q) {
    const Economy *economy = bounds->economy;
    Pair used_up = pair_excess(pair_min(label->used, stocking->most), stocking->least);
    Pair kept = pair_sub(pair_sub(stocking->most, stocking->least), used_up);
    int64_t room = economy->load - pair_dot(economy->weight, stocking->least);
    Score best = INT64_MAX;
    for (int i = 0; i < bounds->count; i++) {
        Pair price = tolled(economy, bounds->tolls[i].per_kg);
        best = min64(best, bounds->tolls[i].per_kg * room +
                               pair_dot(pair_excess(economy->village, price), used_up) +
                               pair_dot(pair_excess(q, price), kept));
    }
    return min64(best + pair_dot(economy->saving, stocking->least), label->depot->saving);
}

static Score bound_mixed(const Bounds *bounds, const Label *label, Score floor) {
    const Depot *depot = label->depot;
    Stocking stocking = depot->stocking;
    stocking_add_leg(bounds->economy, &stocking, depot->used, label->used, depot->income);
    Score best = INT64_MAX, without_saving = label->means.worth - depot->saving;
    for (int i = bounds->count - 1; i >= 0 && best > floor; i--) {
        const Outlook *outlook = &bounds->tolls[i].later;
        best = min64(best, without_saving + greatest_gain(bounds, label, &stocking, outlook->price) +
                               look(outlook, label));
    }
    return best;
}

Score bounds_of_label(const Bounds *bounds, const Label *label, Score floor) {
    const Economy *economy = bounds->economy;
    Score bound = label->depot->phase == OPENING ? bound_opening(bounds, label, floor)
                  : label->depot->phase == MIXED
                      ? bound_mixed(bounds, label, floor)
                      : label->means.worth + look(&bounds->tolls[bounds->count - 1].later, label);
    if (bound < -economy->days) return NO_SCORE;
    if (bound <= floor) return bound;
    /* Final funds are whole grains. */
    return min64(bound, (bound + economy->days) / economy->tick * economy->tick - label->day);
}
