/* A table as a bound for the forward program.
 *
 * The table is the one of unknown weather, with one weather a day, and relaxed in three ways. It allows
 * credit. It lets boxes be thrown away wherever room matters. And a cell may stand for several boxes of each
 * good: with cells of 4, a day that uses 10 water takes 2 cells, and the table is 16 times smaller. Each box
 * is valued at its refund, or at its least price if that is lower. A step is charged that for all that it
 * uses, so the cells only decide what can be carried and what must be bought.
 *
 * State: that table.
 * Cost: one pass over it. Finer cells take more time here and leave less to the forward program.
 * Why it is right: take any plan that arrives, in a crowd or not. In the table a player can take the same
 * steps and always hold at least the plan's stock, rounded down to cells, by throwing away the excess at each
 * shop and then buying up to it. That costs at most a cell less a box more than the plan pays, which the
 * table gives back. A crowd only uses more and earns less, and the table has the lesser of a shop's two
 * prices. */
#include "solo/forward/upper_bound.h"

#include "model/variants.h"
#include "solo/table/build.h"
#include "solo/table/purchase.h"
#include "solo/table/storage.h"
#include "solo/table/survey.h"

#include <float.h>

/* Of a table before it is pooled. */
#define LARGEST_BYTES (800.0 * (1 << 20))

/* With nothing to buy or mine on the way, even a loose bound leaves few labels. */
enum { LONGEST_ROW = 4096, COARSER_WITHOUT_SITES = 4 };

/* Halving the cells multiplies a table by less than four, since each row has a fixed cost. */
#define GROWTH 3.4

/* Each day's sums are rounded to the cells' precision. */
static double rounding_of(const Model *model, double epsilon) {
    double packs = caravan_coins(pair_dot(model_dearest_price(model), model->capacity));
    return epsilon * (caravan_coins(model_ceiling(model) - model->funds) + 2 * packs) * (2 * model->days + 2);
}

/* Floats will do while their rounding is a small part of a day's supplies. */
static bool needs_doubles(const Model *model) {
    double day = caravan_coins(pair_dot(model->opening.price, model_daily_supplies(model)));
    return rounding_of(model, FLT_EPSILON) > fmax(day / 16, 1);
}

/* A bound loosens quickly as its cells grow, so they are coarser than a day's supplies allow only to fit. */
static int coarsest_useful(const Model *model) {
    Pair day = model_daily_supplies(model);
    int boxes = 1;
    while (3 * 2 * (int64_t)boxes <= min64(day.water, day.food)) boxes *= 2;
    return boxes;
}

/* A surveyed table with the finest cells that `work` allows. */
static Table *survey_within(CaravanBudget *budget, const Model *model, Scope scope, double work) {
    Pair most = pair_max(model_most_useful(model, 0), scope.root.stock);
    int64_t longest = max64(most.water, most.food);
    bool has_sites = model->site_count > 1;
    CaravanBudget *scratch = budget_scratch(budget);
    for (scope.cell_boxes = coarsest_useful(model) * (has_sites ? 1 : COARSER_WITHOUT_SITES);
         longest / scope.cell_boxes > LONGEST_ROW;)
        scope.cell_boxes *= 2;
    Table *table = table_survey(scratch, model, scope);
    int boxes = scope.cell_boxes;
    double bytes = table->bytes;
    for (double needed = table->work;
         boxes > 1 && has_sites && needed * GROWTH <= work && bytes * GROWTH <= LARGEST_BYTES; boxes /= 2) {
        needed *= GROWTH;
        bytes *= GROWTH;
    }
    for (; boxes <= longest && bytes > LARGEST_BYTES; boxes *= 2) bytes /= GROWTH;
    if (boxes == scope.cell_boxes) return table;
    budget_clear(scratch);
    scope.cell_boxes = boxes;
    return table_survey(scratch, model, scope);
}

UpperBound *upper_bound_build(CaravanBudget *budget, const Model *model, Scope scope, double work) {
    const Model *cheapest = model->players > 1 ? model_with_cheapest_shops(budget, model) : model;
    scope.precise = needs_doubles(model);
    /* Day 0 is often asked alone, and its purchase leaves many labels whatever the bound. */
    bool is_first_advice = scope.coverage == ANY_FIRST_STEP && !scope.cell_boxes && scope.root.day;
    const Table *table = is_first_advice ? table_obtain_whole_bound(budget, cheapest, scope) : NULL;
    if (!table) {
        scope.access = AT_RANDOM;
        Table *rooted = scope.cell_boxes ? table_survey(budget, cheapest, scope)
                                         : survey_within(budget, cheapest, scope, work);
        table_fill(budget, cheapest, rooted);
        table = rooted;
    }
    UpperBound bound = {.model = model,
                        .reduced = layout_apply(budget, &table->layout, model),
                        .table = table,
                        .shift = __builtin_ctz((unsigned)table->scope.cell_boxes),
                        .slack = rounding_of(model, scope.precise ? DBL_EPSILON : FLT_EPSILON) + 1e-9};
    return COPY(budget, UpperBound, &bound, 1);
}

double upper_bound_finer_work(const UpperBound *bound) {
    return bound->shift && GROWTH * bound->table->bytes <= LARGEST_BYTES ? GROWTH * bound->table->work
                                                                         : INFINITY;
}

double upper_bound_cell_error(const UpperBound *bound) {
    Pair price = model_dearest_price(bound->model);
    return (double)(price.water + price.food) * ((1 << bound->shift) - 1) * bound->model->days;
}

BoundPlane upper_bound_plane(const UpperBound *bound, int day, int place, Items items, bool may_buy) {
    const Table *table = bound->table;
    BoundPlane plane = {.bound = bound,
                        .shift = bound->shift,
                        .precise = table->scope.precise,
                        .most = table->most,
                        .slack = bound->slack,
                        .water_value = caravan_coins(table->valuation.water),
                        .food_value = caravan_coins(table->valuation.food)};
    int bag = table_bag(table, items);
    const Entry *entry = bag < 0 ? NULL : table_entry(table, day, place, bag);
    if (!entry || !entry->shape) return plane;
    plane.shape = entry->shape;
    plane.shift += entry->pooling;
    plane.most = (Pair){plane.most.water >> entry->pooling, plane.most.food >> entry->pooling};
    bool is_after_buying = day && !may_buy && model_has_shop(bound->model, place);
    plane.plane = is_after_buying ? purchase_record(table, bound->model, day, entry)
                                  : entry_plane(table, day, entry, 0, 0);
    return plane;
}

/* The price is never under a box's value, so a cell's best stock is its least. */
static double bound_of_foods(const BoundPlane *plane, int64_t water, Pair price, int64_t least,
                             int64_t most) {
    const Table *table = plane->bound->table;
    int shift = plane->shift;
    Pair cell = {min64(water >> shift, plane->most.water), 0};
    if (!shape_holds(plane->shape, cell)) return -INFINITY;
    int64_t last = min64(most >> shift, plane->shape->foods[cell.water] - 1);
    double slope = (caravan_coins(price.food) - plane->food_value) * (double)(1 << shift), best = -INFINITY;
    for (cell.food = min64(least >> shift, plane->most.food); cell.food <= last; cell.food++) {
        double net = plane_value(table, plane->plane, plane->shape, cell) - slope * (double)cell.food;
        if (net > best) best = net;
    }
    return best + (plane->water_value - caravan_coins(price.water)) * (double)water + plane->bound->slack;
}

double bound_of_row(const BoundPlane *plane, int64_t water, Pair price, int64_t least_food) {
    return bound_of_foods(plane, water, price, least_food, INT64_MAX);
}

double bound_of_purchases(const BoundPlane *plane, Pair price, Pair least, int64_t load) {
    const Model *model = plane->bound->model;
    int64_t boxes = 1 << plane->shift,
            most = plane->shape ? max64(plane->shape->rows * boxes, least.water) : -1;
    double best = -INFINITY;
    for (int64_t water = least.water; water <= most && water * model->weight.water <= load;
         water += boxes - water % boxes)
        best = fmax(best,
                    bound_of_foods(plane, water, price, least.food, model_food_beside(model, load, water)));
    return best;
}

double bound_of_plane(const BoundPlane *plane, Pair price) {
    return bound_of_purchases(plane, price, (Pair){0, 0}, plane->bound->model->load_limit);
}
