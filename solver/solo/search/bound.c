/* Upper bounds on a label, by Lagrangian relaxation of day 0's load limit.
 *
 * Boxes are cheaper on day 0 than in a village, but only one load can be bought then. Drop that limit, and
 * charge instead a multiplier for each kg bought on day 0. Water at 5 coins and 3 kg, with a multiplier of
 * 1, then costs 8 before the first village, and the lesser of 8 and the village's price after it. With
 * prices fixed, a Relaxation (relaxation.h) gives the most that the rest of the game can add. Every
 * multiplier gives a bound, and the least is taken.
 *
 * A good's saving is its village price less its base price, and its breakpoint is the multiplier that
 * takes the saving away. For any one schedule the best multiplier is 0 or a breakpoint, so those three
 * come first. When mining pays at base prices but not at a village's, the best schedule changes with the
 * multiplier, and those in between are far tighter.
 *
 * State: the multipliers so far, each with its relaxations.
 * Cost: four relaxations at first, or one where villages change nothing; then a lookup in each for a
 * label.
 * Why it is right: let U be the boxes used so far, and v+ the positive part of v. For any price q from
 * base to village, a day-0 purchase x that is all used saves at most  saving . min(x, U) + (q - base) . (x
 * - U)+  plus what the future's boxes cost above q in a village. */
#include "solo/search/bound.h"

/* Pareto points take 16 bytes each. These limit them in one relaxation, in all, and in one front. */
enum { MOST_POINTS = 8 << 20, ENOUGH_POINTS = 6 << 20, WIDEST = 1024 };

static Pair penalised_price(const ScaledModel *scaled, Score per_kg) {
    return pair_add(scaled->base, pair_times(scaled->weight, per_kg));
}

static Relaxation build_relaxation(Bounds *bounds, Pair price, const Relaxation *beyond) {
    int64_t cells = (int64_t)(bounds->scaled->days + 1) * bounds->network->count;
    int width = (int)max64(1, min64(MOST_POINTS / cells, WIDEST));
    Relaxation relaxation =
        relaxation_build(bounds->budget, bounds->scaled, bounds->network, price, beyond, width);
    bounds->points += relaxation.points;
    return relaxation;
}

static void add_multiplier(Bounds *bounds, Score per_kg) {
    for (int i = 0; i < bounds->count; i++)
        if (bounds->multipliers[i].per_kg == per_kg) return;
    Pair price = penalised_price(bounds->scaled, per_kg), village = bounds->scaled->village;
    Multiplier multiplier = {.per_kg = per_kg,
                             .later = build_relaxation(bounds, pair_min(price, village), NULL)};
    multiplier.opening =
        pair_within(price, village) ? multiplier.later : build_relaxation(bounds, price, &multiplier.later);
    int at = bounds->count++;
    for (; at > 0 && bounds->multipliers[at - 1].per_kg > per_kg; at--)
        bounds->multipliers[at] = bounds->multipliers[at - 1];
    bounds->multipliers[at] = multiplier;
}

Bounds bounds_build(CaravanBudget *budget, const ScaledModel *scaled, const Network *network) {
    Score base = scaled->base.water + scaled->base.food;
    Score saving = scaled->saving.water + scaled->saving.food;
    Bounds bounds = {.budget = budget,
                     .scaled = scaled,
                     .network = network,
                     .markup = base ? (double)saving / (double)base : 0};
    budget_progress(budget, "bounds", 0);
    add_multiplier(&bounds, 0);
    for (int good = 0; good < GOODS && network->has_village; good++) {
        budget_progress(budget, "bounds", (good + 1.0) / (GOODS + 1));
        bounds.breakpoints[good] = ceil_div(pair_get(scaled->saving, good), pair_get(scaled->weight, good));
        add_multiplier(&bounds, bounds.breakpoints[good]);
    }
    return bounds;
}

static Score relaxed_value(const Relaxation *relaxation, const Label *label) {
    return relaxation_value(relaxation, label->day, label->vertex, label->resources.room);
}

/* The day-0 purchase of a MIXED label: a fixed part, boxes that are used by now if bought, and the rest. */
typedef struct {
    Score fixed_saving;
    int64_t room;
    Pair used_up, kept;
} PurchaseRange;

static PurchaseRange purchase_range_of(const ScaledModel *scaled, const Label *label) {
    const SupplyPoint *supply = label->supply;
    if (supply->phase != MIXED) return (PurchaseRange){0};
    FeasibleSet feasible = supply->feasible;
    feasible_set_add_leg(scaled, &feasible, supply->used, label->used, supply->income);
    Pair used_up = pair_excess(pair_min(label->used, feasible.most), feasible.least);
    Pair optional = pair_sub(feasible.most, feasible.least);
    return (PurchaseRange){.fixed_saving = pair_dot(scaled->saving, feasible.least),
                           .room = scaled->load - pair_dot(scaled->weight, feasible.least),
                           .used_up = used_up,
                           .kept = pair_sub(optional, used_up)};
}

/* The most that x can gain at this multiplier's prices: a fractional knapsack, by its dual. */
static Score greatest_gain(const Bounds *bounds, const PurchaseRange *range, const Multiplier *multiplier) {
    const ScaledModel *scaled = bounds->scaled;
    const Score duals[] = {0, multiplier->per_kg, bounds->breakpoints[0], bounds->breakpoints[1]};
    Score least = INT64_MAX;
    for (size_t i = 0; i < sizeof duals / sizeof *duals; i++) {
        Pair price = penalised_price(scaled, duals[i]);
        least = min64(least, duals[i] * range->room +
                                 pair_dot(pair_excess(scaled->village, price), range->used_up) +
                                 pair_dot(pair_excess(multiplier->later.price, price), range->kept));
    }
    return range->fixed_saving + least;
}

static Score bound_at(const Bounds *bounds, const Label *label, const PurchaseRange *range,
                      const Multiplier *multiplier) {
    if (label->phase == OPENING)
        return label->resources.worth + multiplier->per_kg * label->resources.room +
               relaxed_value(&multiplier->opening, label);
    Score forgone = max64(label->supply->saving - greatest_gain(bounds, range, multiplier), 0);
    return label->resources.worth - forgone + relaxed_value(&multiplier->later, label);
}

/* The least bound over the multipliers, and in `best` the multiplier that gives it. */
static Score tightest(const Bounds *bounds, const Label *label, Score floor, int *best) {
    PurchaseRange range = purchase_range_of(bounds->scaled, label);
    Score least = INT64_MAX;
    for (int i = bounds->count - 1; i >= 0 && least > floor; i--) {
        Score bound = bound_at(bounds, label, &range, &bounds->multipliers[i]);
        if (bound < least) *best = i;
        least = min64(least, bound);
    }
    return least;
}

void bounds_refine(Bounds *bounds, const Label *label) {
    if (bounds->count + 2 > MOST_MULTIPLIERS || bounds->points > ENOUGH_POINTS) return;
    int best = 0;
    tightest(bounds, label, INT64_MIN, &best);
    Score multiplier = bounds->multipliers[best].per_kg;
    Score below = bounds->multipliers[max_int(best - 1, 0)].per_kg;
    Score above = bounds->multipliers[min_int(best + 1, bounds->count - 1)].per_kg;
    add_multiplier(bounds, (below + multiplier) / 2);
    add_multiplier(bounds, (multiplier + above) / 2);
}

Score bounds_of_label(const Bounds *bounds, const Label *label, Score floor) {
    const ScaledModel *scaled = bounds->scaled;
    /* All that is still to buy costs the village price, less what day 0's unspent funds can save. */
    Score spendable =
        label->phase == OPENING ? label->resources.slack - label->resources.slack % scaled->base_step : 0;
    Score saving = (Score)((double)spendable * bounds->markup * (1 + 1e-12));
    Score bound =
        label->resources.worth + saving + relaxed_value(&bounds->multipliers[bounds->count - 1].later, label);
    int unused;
    if (label->phase != CLOSED && bound > floor)
        bound = min64(bound, tightest(bounds, label, floor, &unused));
    if (bound < -scaled->days) return NO_SCORE;
    if (bound <= floor) return bound;
    /* Final funds are whole money units. */
    return min64(bound, (bound + scaled->days) / scaled->unit_score * scaled->unit_score - label->day);
}
