/* What is still to be gained from every state, for one player who may buy on credit. */
#ifndef SOLVER_SOLO_TABLE_TABLE_H
#define SOLVER_SOLO_TABLE_TABLE_H

#include "model/steps.h"
#include "solo/table/kernels.h"
#include "solo/table/layout.h"

#include <math.h>

/* The stocks that a plane holds: up to `rows - 1` water, and with w water, under `foods[w]` food. */
typedef struct {
    int rows;
    int *foods;
    size_t *offsets; /* of each row, in cells. Before it is a margin of -infinity for shifted reads. */
    size_t cells;
} Shape;

typedef struct {
    const Shape *shape; /* NULL if there is no plane */
    char *cells;
} Plane;

/* The state with some days gone, some memory of them, and a place, before any purchase there. */
typedef struct {
    Plane value;
    Plane *peaks; /* in a village: Kernels.shop's, by today's weather, or for an evening just one */
} Entry;

typedef struct {
    bool anywhere;        /* every state, for advice; otherwise only those that best play can reach */
    bool precise;         /* doubles, not floats */
    bool portable;        /* no AVX2 */
    Pair held;            /* a stock that must fit, even if it is more than could ever be used */
    const double *shares; /* of the mine's income, by day from day 1; NULL for all of it */
} Scope;

typedef struct {
    Scope scope;
    const Kernels *kernels;
    Layout layout;
    int memories, margin;
    double failure; /* what failing adds: minus the penalty, or in the worst case -infinity */
    double bytes;
    Shape full;
    Entry *entries; /* [day][place][memory] */
} Table;

static inline Entry *table_entry(const Table *table, int day, int place, int memory) {
    return &table->entries[((size_t)day * table->layout.places + table->layout.stand_in[place]) *
                               table->memories +
                           memory];
}

/* In coins, for an action on the day after `day`. */
static inline double table_income(const Table *table, int day, const Step *step) {
    return (double)step->income / CARAVAN_COIN * (table->scope.shares ? table->scope.shares[day] : 1);
}

static inline int shape_row_length(const Shape *shape, int water) {
    return (shape->foods[water] + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
}

static inline bool shape_holds(const Shape *shape, Pair stock) {
    return shape && stock.water < shape->rows && stock.food < shape->foods[stock.water];
}

static inline char *plane_row(const Table *table, const Plane *plane, int water) {
    return plane->cells + plane->shape->offsets[water] * table->kernels->cell_bytes;
}

/* In coins; -infinity outside the plane. The stock is not negative. */
static inline double plane_value(const Table *table, const Plane *plane, Pair stock) {
    if (!shape_holds(plane->shape, stock)) return -INFINITY;
    size_t at = plane->shape->offsets[stock.water] + (size_t)stock.food;
    return table->scope.precise ? ((const double *)(const void *)plane->cells)[at]
                                : ((const float *)(const void *)plane->cells)[at];
}

#endif
