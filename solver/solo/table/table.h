/* A table of what is still to be gained from each state of a game for one player.
 *
 * A plane holds a value in coins for each stock of water and food, a row for each count of water. There is a
 * plane for each day, place, bag, memory of the weather and layer of funds:
 *  - A bag is a count of each item, as one number. Without items there is one.
 *  - Layer k stands for funds of k steps. A table on credit has one layer, in which anything can be bought.
 * A value is the money to come, so the payoff is the funds in hand plus the value. */
#ifndef SOLVER_SOLO_TABLE_TABLE_H
#define SOLVER_SOLO_TABLE_TABLE_H

#include "solo/table/kernels.h"
#include "solo/table/layout.h"

#include <math.h>

#define ANY_FUNDS (INT64_MAX / 2)

/* `day` days are gone. */
typedef struct {
    int day, place, memory;
    Pair stock;
    Items items;
    CaravanMoney funds; /* or ANY_FUNDS */
} State;

typedef enum {
    ON_CREDIT,    /* an upper bound, and exact unless funds stop a purchase */
    ROUNDED_DOWN, /* a policy that never overspends, and earns at least the table's value */
    ROUNDED_UP    /* an upper bound. Funds past the last layer but one count as credit. */
} Rounding;

typedef struct {
    Rounding rounding;
    int count;         /* at most */
    CaravanMoney step; /* of funds */
    int parts; /* wealth, which is funds plus stock at a shop's prices, goes in steps of step / parts */
} Layers;

/* Which states a table covers, besides those that best play can reach from its root. */
typedef enum {
    BEST_PLAY,
    ANY_FIRST_STEP, /* for advice on each action */
    ANY_STEP,       /* for a player who may have to avoid others */
    ANY_STATE
} Coverage;

typedef enum {
    EVERY_DAY,  /* all in memory at once */
    AT_RANDOM,  /* the same, but a large table keeps only compact copies: quantised, or for a bound pooled */
    DAY_BY_DAY, /* read in order, through table_seek(), so that days can be worked out again to save memory */
    FIRST_DAYS  /* only the root's day and the next are read */
} Access;

typedef struct {
    State root; /* before its purchase */
    Coverage coverage;
    Access access;
    Layers layers;
    bool precise;         /* doubles, not floats */
    bool portable;        /* no AVX2 */
    const double *shares; /* of a mine's income, by day from day 1; NULL for all of it */
    /* If it is not 0, the table is only a bound for known weather, on plans that arrive. A cell then stands
     * for this many boxes of each good, a power of two. solo/forward/upper_bound.c explains it. */
    int cell_boxes;
} Scope;

/* The stocks that a plane holds: up to `rows - 1` water, and with w water, under `foods[w]` food. */
typedef struct {
    int64_t load; /* none weighs more */
    int rows;
    int *foods;
    size_t *offsets; /* of each row, in cells. Before it is a margin of -infinity for shifted reads. */
    size_t cells;    /* with room for a read that runs past the last row */
} Shape;

typedef struct Quantised Quantised;

/* The planes of one day, place and bag. They stand as before any purchase there. */
typedef struct {
    const Shape *shape;         /* NULL if there are none */
    const Quantised *quantised; /* by memory, if the planes were given up for copies */
    size_t offset; /* in the day's block, in bytes: the planes by memory and layer, then a shop's choices */
    int layers;
    int wealths;           /* at a shop: the steps on purchase.c's grid, with one more for credit */
    unsigned char pooling; /* in a bound, its plane has a cell for 2 to this power of the table's, each way */
    bool has_credit;       /* whether the last layer can buy anything */
    bool is_doomed;        /* whether there is nothing left to do but fail, so that no plane is needed */
} Entry;

typedef struct {
    int count;
    Items most;
    int strides[CARAVAN_MAX_ITEMS];
} Bags;

/* The memory that holds the days' planes: one block for each day, or a few that the days take turns in. */
typedef struct {
    char **blocks; /* by day; NULL while it is not in memory */
    char **free_blocks;
    int free_count;
    bool is_whole;
    double kept_bytes; /* of a table that keeps every day, exact or quantised */
} Storage;

typedef struct {
    Scope scope;
    const Kernels *kernels;
    Layout layout;
    Bags bags;
    int places, days, memories, margin;
    Pair most;      /* cells of each good, less one */
    Pair valuation; /* in a bound, what a box in hand is worth beside its cell's value */
    double failure; /* what failing adds on credit: minus the penalty, or -infinity where it is no option */
    Shape full;
    Entry *entries;         /* [day][place][bag] */
    size_t *day_bytes;      /* by day */
    double bytes;           /* of all the days */
    double work;            /* of one pass over them, in about the time that one action takes on one cell */
    char *arrived, *doomed; /* planes of the full shape */
    Storage *storage;
} Table;

/* -1 if there is no such bag. */
static inline int table_bag(const Table *table, Items items) {
    int bag = 0;
    if (items_are_none(items)) return bag;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        if (items.count[i] > table->bags.most.count[i]) return -1;
        bag += items.count[i] * table->bags.strides[i];
    }
    return bag;
}

static inline Items table_items(const Table *table, int bag) {
    Items items = {0};
    for (int i = 0; i < CARAVAN_MAX_ITEMS && bag; i++)
        items.count[i] = (int16_t)(bag / table->bags.strides[i] % (table->bags.most.count[i] + 1));
    return items;
}

static inline Entry *table_entry(const Table *table, int day, int place, int bag) {
    return &table->entries[((size_t)day * table->places + table->layout.stand_in[place]) * table->bags.count +
                           bag];
}

/* The layer that stands for these funds. */
static inline int entry_layer(const Table *table, const Entry *entry, CaravanMoney funds) {
    if (entry->layers == 1) return 0;
    const Layers *layers = &table->scope.layers;
    int64_t layer = layers->rounding == ROUNDED_UP ? ceil_div(funds, layers->step) : funds / layers->step;
    return (int)min64(layer, entry->layers - 1);
}

static inline size_t shape_bytes(const Table *table, const Shape *shape) {
    return shape->cells * table->kernels->cell_bytes;
}

static inline char *entry_plane(const Table *table, int day, const Entry *entry, int memory, int layer) {
    size_t plane = (size_t)memory * entry->layers + layer;
    return table->storage->blocks[day] + entry->offset + plane * shape_bytes(table, entry->shape);
}

/* The memories that the weather can have with this many days gone. */
static inline int table_memories(const Table *table, const Model *model, int day) {
    return model->weather.counts_storms || !day ? min_int(day + 1, table->memories) : table->memories;
}

/* What a step on the day after `day` uses, in cells. */
static inline Pair table_use(const Table *table, const Step *step) {
    return table->scope.cell_boxes ? pair_over(step->use, table->scope.cell_boxes) : step->use;
}

/* And what it earns, in coins. */
static inline double table_gain(const Table *table, int day, const Step *step) {
    if (table->scope.cell_boxes) return caravan_coins(step->income - pair_dot(table->valuation, step->use));
    if (!step->income) return 0;
    return (double)step->income / CARAVAN_COIN * (table->scope.shares ? table->scope.shares[day] : 1);
}

static inline int shape_row_length(const Shape *shape, int water) {
    return (shape->foods[water] + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
}

static inline bool shape_holds(const Shape *shape, Pair stock) {
    return shape && stock.water < shape->rows && stock.food < shape->foods[stock.water];
}

static inline size_t shape_row_offset(const Table *table, const Shape *shape, int water) {
    return shape->offsets[water] * table->kernels->cell_bytes;
}

/* In coins; -infinity outside the plane. The stock is not negative. */
static inline double plane_value(const Table *table, const char *plane, const Shape *shape, Pair stock) {
    if (!shape_holds(shape, stock)) return -INFINITY;
    size_t at = shape->offsets[stock.water] + (size_t)stock.food;
    return table->scope.precise ? ((const double *)(const void *)plane)[at]
                                : ((const float *)(const void *)plane)[at];
}

#endif
