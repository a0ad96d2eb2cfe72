/* Lagrangian bounds.
 *
 * State: charge a toll for each kg carried from day 0, and lift that day's load limit. A box then costs
 * its base price plus toll before the first village, and the lesser of that and the village price after
 * it, so an Outlook at those prices bounds the rest of the game. For any one schedule the best toll is 0 or
 * one that takes away all of a good's saving, so those three come first. When work pays at base prices but
 * not at a village's, the best schedule changes with the toll, and tolls in between are far tighter.
 * Cost: four outlooks at first, or one where villages change nothing; then a lookup in each for a label.
 * Why it is right: for any price q from base to village, a day-0 purchase x that is all used saves at most
 * saving . min(x, U) + (q - base) . (x - U)+  plus what the future's boxes cost above q in a village. */
#include "solo/search/bound.h"

/* Limits on prospects, which take 16 bytes each: in one outlook, in all before refining stops, and in a list.
 */
enum { MOST_PROSPECTS = 8 << 20, ENOUGH_PROSPECTS = 6 << 20, WIDEST = 1024 };

static Pair tolled(const Economy *economy, Score per_kg) {
    return pair_add(economy->base, pair_times(economy->weight, per_kg));
}

static Outlook build_outlook(Bounds *bounds, Pair price, const Outlook *beyond) {
    int64_t cells = (int64_t)(bounds->economy->days + 1) * bounds->course->count;
    int width = (int)max64(1, min64(MOST_PROSPECTS / cells, WIDEST));
    Outlook outlook = outlook_build(bounds->budget, bounds->economy, bounds->course, price, beyond, width);
    bounds->prospects += outlook.prospects;
    return outlook;
}

static void add_toll(Bounds *bounds, Score per_kg) {
    for (int i = 0; i < bounds->count; i++)
        if (bounds->tolls[i].per_kg == per_kg) return;
    Pair price = tolled(bounds->economy, per_kg), village = bounds->economy->village;
    Toll toll = {per_kg, .later = build_outlook(bounds, pair_min(price, village), NULL)};
    toll.opening = pair_within(price, village) ? toll.later : build_outlook(bounds, price, &toll.later);
    int at = bounds->count++;
    for (; at > 0 && bounds->tolls[at - 1].per_kg > per_kg; at--) bounds->tolls[at] = bounds->tolls[at - 1];
    bounds->tolls[at] = toll;
}

Bounds bounds_build(CaravanBudget *budget, const Economy *economy, const Course *course) {
    Score base = economy->base.water + economy->base.food,
          saving = economy->saving.water + economy->saving.food;
    Bounds bounds = {budget, economy, course, .markup = base ? (double)saving / (double)base : 0};
    budget_progress(budget, "bounds", 0);
    add_toll(&bounds, 0);
    for (int good = 0; good < GOODS && course->has_village; good++) {
        budget_progress(budget, "bounds", (good + 1.0) / (GOODS + 1));
        bounds.turning[good] = ceil_div(pair_get(economy->saving, good), pair_get(economy->weight, good));
        add_toll(&bounds, bounds.turning[good]);
    }
    return bounds;
}

static Score look(const Outlook *outlook, const Label *label) {
    return outlook_value(outlook, label->day, label->stop, label->means.room);
}

/* The day-0 purchase of a MIXED label: a fixed part, boxes that are used by now if bought, and the rest. */
typedef struct {
    Score fixed_saving;
    int64_t room;
    Pair used_up, kept;
} Leeway;

static Leeway leeway_of(const Economy *economy, const Label *label) {
    const Depot *depot = label->depot;
    if (depot->phase != MIXED) return (Leeway){0};
    Stocking stocking = depot->stocking;
    stocking_add_leg(economy, &stocking, depot->used, label->used, depot->income);
    Pair used_up = pair_excess(pair_min(label->used, stocking.most), stocking.least);
    return (Leeway){pair_dot(economy->saving, stocking.least),
                    economy->load - pair_dot(economy->weight, stocking.least), used_up,
                    pair_sub(pair_sub(stocking.most, stocking.least), used_up)};
}

/* The most that x can gain at this toll's prices: a fractional knapsack, by its dual. */
static Score greatest_gain(const Bounds *bounds, const Leeway *leeway, const Toll *toll) {
    const Economy *economy = bounds->economy;
    const Score duals[] = {0, toll->per_kg, bounds->turning[0], bounds->turning[1]};
    Score least = INT64_MAX;
    for (size_t i = 0; i < sizeof duals / sizeof *duals; i++) {
        Pair price = tolled(economy, duals[i]);
        least = min64(least, duals[i] * leeway->room +
                                 pair_dot(pair_excess(economy->village, price), leeway->used_up) +
                                 pair_dot(pair_excess(toll->later.price, price), leeway->kept));
    }
    return leeway->fixed_saving + least;
}

static Score bound_at(const Bounds *bounds, const Label *label, const Leeway *leeway, const Toll *toll) {
    if (label->phase == OPENING)
        return label->means.worth + toll->per_kg * label->means.room + look(&toll->opening, label);
    Score forgone = max64(label->depot->saving - greatest_gain(bounds, leeway, toll), 0);
    return label->means.worth - forgone + look(&toll->later, label);
}

/* The least bound over the tolls, and in `best` the toll that gives it. */
static Score tightest(const Bounds *bounds, const Label *label, Score floor, int *best) {
    Leeway leeway = leeway_of(bounds->economy, label);
    Score least = INT64_MAX;
    for (int i = bounds->count - 1; i >= 0 && least > floor; i--) {
        Score bound = bound_at(bounds, label, &leeway, &bounds->tolls[i]);
        if (bound < least) *best = i;
        least = min64(least, bound);
    }
    return least;
}

void bounds_refine(Bounds *bounds, const Label *label) {
    if (bounds->count + 2 > MOST_TOLLS || bounds->prospects > ENOUGH_PROSPECTS) return;
    int best = 0;
    tightest(bounds, label, INT64_MIN, &best);
    Score toll = bounds->tolls[best].per_kg, below = bounds->tolls[max_int(best - 1, 0)].per_kg;
    Score above = bounds->tolls[min_int(best + 1, bounds->count - 1)].per_kg;
    add_toll(bounds, (below + toll) / 2);
    add_toll(bounds, (toll + above) / 2);
}

Score bounds_of_label(const Bounds *bounds, const Label *label, Score floor) {
    const Economy *economy = bounds->economy;
    /* All that is still to buy costs the village price, less what day 0's unspent funds can save. */
    Score purse = label->phase == OPENING ? label->means.slack - label->means.slack % economy->base_step : 0;
    Score saving = (Score)((double)purse * bounds->markup * (1 + 1e-12));
    Score bound = label->means.worth + saving + look(&bounds->tolls[bounds->count - 1].later, label);
    int unused;
    if (label->phase != CLOSED && bound > floor)
        bound = min64(bound, tightest(bounds, label, floor, &unused));
    if (bound < -economy->days) return NO_SCORE;
    if (bound <= floor) return bound;
    /* Final funds are whole grains. */
    return min64(bound, (bound + economy->days) / economy->tick * economy->tick - label->day);
}
