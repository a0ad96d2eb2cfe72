/* Upper bounds on what one player in known weather can still add, whoever else is in the game. */
#ifndef SOLVER_SOLO_FORWARD_UPPER_BOUND_H
#define SOLVER_SOLO_FORWARD_UPPER_BOUND_H

#include "solo/table/table.h"

typedef struct {
    const Model *model;
    const Model *reduced; /* with only the moves that a player alone needs */
    const Table *table;
    int shift;    /* a cell stands for 2 to this power boxes of each good */
    double slack; /* in coins, for the rounding of the cells */
} UpperBound;

/* The bounds of one day, place and bag. */
typedef struct {
    const UpperBound *bound;
    const char *plane; /* NULL if no plan arrives from here */
    const Shape *shape;
    double water_value, food_value; /* of a box beside its cell's, in coins */
    /* Copies of the bound's, so that a loop over labels keeps them in registers. */
    int shift;
    bool precise;
    Pair most;
    double slack;
} BoundPlane;

/* `scope` gives the root and the coverage. If it gives no size of cells, they are as fine as `work` allows.
 */
UpperBound *upper_bound_build(CaravanBudget *budget, const Model *model, Scope scope, double work);

/* The work that a table of the next finer cells would take; infinity if there is none, or it would not fit.
 */
double upper_bound_finer_work(const UpperBound *bound);

/* About the most that its cells make it too high by, in money. */
double upper_bound_cell_error(const UpperBound *bound);

/* Before the purchase there, or after it. Day 0's purchase is never part of a bound. */
BoundPlane upper_bound_plane(const UpperBound *bound, int day, int place, Items items, bool may_buy);

/* The most that a player with this stock can add and arrive, in coins; -infinity if they cannot. */
static inline double bound_of_stock(const BoundPlane *plane, int64_t water, int64_t food) {
    Pair cell = {min64(water >> plane->shift, plane->most.water),
                 min64(food >> plane->shift, plane->most.food)};
    if (!shape_holds(plane->shape, cell)) return -INFINITY;
    size_t at = plane->shape->offsets[cell.water] + (size_t)cell.food;
    const void *cells = plane->plane;
    double value = plane->precise ? ((const double *)cells)[at] : ((const float *)cells)[at];
    return value + plane->water_value * (double)water + plane->food_value * (double)food + plane->slack;
}

/* The greatest of those less the stock's cost at this price, among the stocks with this much water. */
double bound_of_row(const BoundPlane *plane, int64_t water, Pair price, int64_t least_food);

/* Likewise among the stocks from `least` up that weigh at most `load`. */
double bound_of_purchases(const BoundPlane *plane, Pair price, Pair least, int64_t load);

/* Likewise among all stocks. */
double bound_of_plane(const BoundPlane *plane, Pair price);

#endif
