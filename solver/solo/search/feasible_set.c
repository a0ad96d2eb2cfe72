/* The day-0 purchase x = (water, food), as an integer program in two variables.
 *
 * A leg is the days from one chance to buy until the next. All villages share one price, so given x it is
 * best to buy late: just enough for the next leg. If 100 water were bought on day 0 and 130 are used by
 * the end of a leg, villages have sold 30 by then. So with U used in all, the game is worth  funds +
 * income - village . U + saving . x,  where `saving` is the village price less the base price. The
 * feasible set is the polygon of the x with which every leg can be carried and paid for.
 *
 * State: the polygon's constraints. Leftovers must leave room for each leg (`most`), and each purchase
 * must be paid for, whether both goods run short (`least_saving`) or one does (`least_margin`).
 * Constraints of one kind differ only in their constant, so only the tightest is kept.
 * Cost: a binary search for the best x in fractions of boxes, and a scan of the few whole ones around it.
 * Why it is right: for each count of water the most food is best, and the saving with fractional food is
 * concave in the water. So the scan may end on each side where that no longer beats the best so far. */
#include "solo/search/feasible_set.h"

#include <math.h>

FeasibleSet feasible_set_open(const ScaledModel *scaled, Pair used) {
    /* A good that is no cheaper on day 0 would only take up room. */
    Pair most = {scaled->saving.water ? scaled->capacity.water : used.water,
                 scaled->saving.food ? scaled->capacity.food : used.food};
    if (scaled->base.water) most.water = min64(most.water, scaled->funds / scaled->base.water);
    if (scaled->base.food) most.food = min64(most.food, scaled->funds / scaled->base.food);
    return (FeasibleSet){
        .least = used, .most = most, .least_saving = 0, .least_margin = {-scaled->funds, -scaled->funds}};
}

void feasible_set_add_leg(const ScaledModel *scaled, FeasibleSet *feasible, Pair before, Pair after,
                          Score income) {
    Pair leg = pair_sub(after, before), weight = scaled->weight, village = scaled->village;
    Pair beside_leg = {(scaled->load - weight.food * leg.food) / weight.water,
                       (scaled->load - weight.water * leg.water) / weight.food};
    Score money = scaled->funds + income;
    feasible->most = pair_min(feasible->most, pair_add(before, beside_leg));
    feasible->least_saving = max64(feasible->least_saving, pair_dot(village, after) - money);
    feasible->least_margin = pair_max(feasible->least_margin, (Pair){village.water * after.water - money,
                                                                     village.food * after.food - money});
}

/* water * x.water + food * x.food <= limit */
typedef struct {
    int64_t water, food, limit;
} HalfPlane;

enum { SIDES = 6 };

typedef struct {
    HalfPlane sides[SIDES];
    Pair saving;
    int64_t step; /* every saving is a multiple of it */
    Score best;
    Pair x;
} Polygon;

/* The most food that goes with this much water, or -1. */
static int64_t most_food(const Polygon *polygon, int64_t water) {
    int64_t top = INT64_MAX;
    for (const HalfPlane *side = polygon->sides; side < polygon->sides + SIDES; side++)
        if (side->food > 0) top = min64(top, floor_div(side->limit - side->water * water, side->food));
    for (const HalfPlane *side = polygon->sides; side < polygon->sides + SIDES && top >= 0; side++)
        if (side->food <= 0 && side->water * water + side->food * top > side->limit) return -1;
    return max64(top, -1);
}

static double relaxed_saving(const Polygon *polygon, int64_t water) {
    double top = INFINITY;
    for (const HalfPlane *side = polygon->sides; side < polygon->sides + SIDES; side++) {
        double food = side->food > 0 ? (double)(side->limit - side->water * water) / (double)side->food : top;
        if (food < top) top = food;
    }
    return (double)(polygon->saving.water * water) + (double)polygon->saving.food * top;
}

/* Narrows [from, to] to about where  slope * water <= limit.  It errs by keeping too much. */
static void narrow(double slope, double limit, double noise, int64_t *from, int64_t *to) {
    limit += noise;
    if (slope * (double)*from <= limit && slope * (double)*to <= limit) return;
    if (slope * (double)*from > limit && slope * (double)*to > limit)
        *to = *from - 1;
    else if (slope > 0)
        *to = min64(*to, (int64_t)(limit / slope) + 1);
    else
        *from = max64(*from, (int64_t)(limit / slope) - 1);
}

/* Eliminates the food: every ceiling on it must stay above every floor. */
static void narrow_water(const Polygon *polygon, int64_t *from, int64_t *to) {
    for (const HalfPlane *low = polygon->sides; low < polygon->sides + SIDES; low++)
        for (const HalfPlane *high = polygon->sides; low->food <= 0 && high < polygon->sides + SIDES;
             high++) {
            if (high->food <= 0 || *from > *to) continue;
            double a = (double)high->food, b = (double)-low->food;
            double first = a * (double)low->limit, second = b * (double)high->limit;
            double up = a * (double)low->water, down = b * (double)high->water;
            double noise = 1e-12 * (fabs(first) + fabs(second) + (fabs(up) + fabs(down)) * (double)*to);
            narrow(up + down, first + second, noise, from, to);
        }
}

static void scan(Polygon *polygon, int64_t water, int64_t last, int direction) {
    for (; (last - water) * direction >= 0; water += direction) {
        double bound = relaxed_saving(polygon, water);
        if (polygon->best >= 0 && bound + 1e-12 * fabs(bound) < (double)(polygon->best + polygon->step))
            return;
        Pair x = {water, most_food(polygon, water)};
        if (x.food < 0 || pair_dot(polygon->saving, x) <= polygon->best) continue;
        polygon->best = pair_dot(polygon->saving, x);
        polygon->x = x;
    }
}

static void maximise(Polygon *polygon, int64_t from, int64_t to) {
    narrow_water(polygon, &from, &to);
    if (from > to) return;
    int64_t peak = from;
    for (int64_t high = to; peak < high;) {
        int64_t middle = peak + (high - peak) / 2;
        if (relaxed_saving(polygon, middle + 1) > relaxed_saving(polygon, middle))
            peak = middle + 1;
        else
            high = middle;
    }
    polygon->step = max64(gcd64(polygon->saving.water, polygon->saving.food), 1);
    scan(polygon, peak, to, 1);
    scan(polygon, peak - 1, from, -1);
}

Score feasible_set_best(const ScaledModel *scaled, const FeasibleSet *feasible, Pair ceiling, Pair *x) {
    Pair most = pair_min(feasible->most, ceiling), base = scaled->base, saving = scaled->saving;
    if (!pair_within(feasible->least, most)) return -1;
    Polygon polygon = {
        .sides = {{.food = 1, .limit = most.food},
                  {.food = -1, .limit = -feasible->least.food},
                  {.water = scaled->weight.water, .food = scaled->weight.food, .limit = scaled->load},
                  {.water = base.water, .food = base.food, .limit = scaled->funds},
                  {.water = -saving.water, .food = base.food, .limit = -feasible->least_margin.water},
                  {.water = base.water, .food = -saving.food, .limit = -feasible->least_margin.food}},
        .saving = saving,
        .best = pair_dot(saving, most),
        .x = most};
    if (most_food(&polygon, most.water) != most.food) {
        polygon.best = -1;
        maximise(&polygon, feasible->least.water, most.water);
    }
    *x = polygon.x;
    return polygon.best >= feasible->least_saving ? polygon.best : -1;
}

bool feasible_set_contains(const ScaledModel *scaled, const FeasibleSet *outer, const FeasibleSet *inner) {
    Pair least = inner->least, most = inner->most, base = scaled->base, saving = scaled->saving;
    Pair implied_margin = {saving.water * least.water - base.food * most.food,
                           saving.food * least.food - base.water * most.water};
    return pair_within(outer->least, least) && pair_within(most, outer->most) &&
           outer->least_saving <= max64(inner->least_saving, pair_dot(saving, least)) &&
           pair_within(outer->least_margin, pair_max(inner->least_margin, implied_margin));
}
