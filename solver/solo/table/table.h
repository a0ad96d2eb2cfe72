/* A table of what is still to be gained from each state of a game, for one player who has credit.
 *
 * A plane holds a value in coins for each stock of water and food, a row for each count of water. There is a
 * plane for each day, place, bag of items and memory of the weather. A value is the money to come, so the
 * payoff is the funds in hand plus the value. It is an upper bound, and exact unless the funds stop a
 * purchase or are forfeited.
 *
 * A table that has no planes yet is a survey. solo/funded/ lays its own tables out by one. */
#ifndef SOLVER_SOLO_TABLE_TABLE_H
#define SOLVER_SOLO_TABLE_TABLE_H

#include "play/state.h"
#include "solo/table/kernels.h"
#include "solo/table/layout.h"

#include <math.h>

/* Which states a table covers, besides those that best play can reach from its root. */
typedef enum {
    BEST_PLAY,
    ANY_FIRST_STEP, /* for advice on each action */
    ANY_STEP,       /* for advice on any day */
    ANY_STATE
} Coverage;

typedef enum {
    EVERY_DAY, /* all in memory at once */
    AT_RANDOM, /* the same, but a large table keeps only quantised copies */
    DAY_BY_DAY /* read in order, through table_seek(), so that days can be worked out again to save memory */
} Access;

typedef struct {
    State root;
    bool has_bought; /* whether the root stands after its purchase */
    Coverage coverage;
    Access access;
    bool precise;         /* doubles, not floats */
    const double *shares; /* of a mine's income, by day from day 1; NULL for all of it */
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
    size_t offset; /* in the day's block, in bytes: the planes by memory, then a shop's choices */
    CaravanMoney funds,
        wealth; /* the most that a player can have here. Wealth adds the stock at its least prices. */
    int terms;  /* the steps of all weathers and memories */
    bool has_shop;
} Entry;

typedef LIST(Entry) Entries;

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
    unsigned switches; /* its budget's */
    const Kernels *kernels;
    Layout layout;
    Bags bags;
    int places, days, memories, margin;
    Pair most;      /* of each good */
    double failure; /* what failing adds: minus the penalty, or -infinity where it is no option */
    Shape full;
    Entries *entries;       /* by day */
    int *slots;             /* [day][place][bag]: a position among the day's entries, from 1; or 0 */
    int *last_days;         /* by place: after this day there is nothing left to do but fail, and no plane */
    size_t *day_bytes;      /* by day */
    double bytes;           /* of all the days */
    char *arrived, *doomed; /* planes of the full shape */
    Storage *storage;
} Table;

static inline int table_slot(const Table *table, int day, int place, int bag) {
    return table
        ->slots[((size_t)day * table->places + table->layout.stand_in[place]) * table->bags.count + bag];
}

static inline const Entry *table_entry(const Table *table, int day, int place, int bag) {
    static const Entry none = {0};
    int slot = table_slot(table, day, place, bag);
    return slot ? &table->entries[day].items[slot - 1] : &none;
}

static inline bool table_is_doomed(const Table *table, int day, int place) {
    return day > table->last_days[table->layout.stand_in[place]];
}

/* Lists the places that have planes on this day, and returns their count. Shops take longest, so they come
 * first.
 */
int table_places(const Table *table, const Model *model, int day, int *places);

static inline size_t shape_bytes(const Table *table, const Shape *shape) {
    return shape->cells * table->kernels->cell_bytes;
}

static inline char *entry_plane(const Table *table, int day, const Entry *entry, int memory) {
    return table->storage->blocks[day] + entry->offset + (size_t)memory * shape_bytes(table, entry->shape);
}

/* The memories that the weather can have with this many days gone. */
static inline int table_memories(const Table *table, const Model *model, int day) {
    return model->weather.counts_storms || !day ? min_int(day + 1, table->memories) : table->memories;
}

/* What a step on the day after `day` earns, in coins. */
static inline double table_gain(const Table *table, int day, const Step *step) {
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
