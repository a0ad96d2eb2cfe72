/* Compact copies of a table's days, a little pessimistic, for tables that are read at random. */
#ifndef SOLVER_SOLO_TABLE_QUANTISE_H
#define SOLVER_SOLO_TABLE_QUANTISE_H

#include "solo/table/table.h"

#include <string.h>

enum {
    TILE_SIDE = 8,
    TILE_CELLS = TILE_SIDE * TILE_SIDE,
    LOST_CODE = UINT8_MAX,
    SHIFT_MASK = 31,
    PATTERN_MASK = (1 << 27) - 1
};

/* The scale of codes is about linear up to this many coins, and logarithmic beyond. */
#define LINEAR_COINS 16.0f

typedef struct {
    float top;             /* the greatest value in it */
    unsigned shift : 5;    /* the bits that its codes drop */
    unsigned pattern : 27; /* which of the plane's sets of codes it has */
} Tile;

/* One plane. */
struct Quantised {
    const Tile *tiles;    /* row by row */
    const int *row_first; /* the first tile of each row */
    const uint8_t *codes; /* [pattern][water][food] */
    const char *record;   /* a shop's choices, exact */
    int thinning;         /* a code stands for 2^thinning boxes of each good */
};

static inline int32_t float_bits(float number) {
    int32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

/* As plane_value(), and never more. */
static inline double quantised_value(const Table *table, const Entry *entry, int memory, Pair stock) {
    if (!shape_holds(entry->shape, stock)) return -INFINITY;
    const Quantised *plane = &entry->quantised[memory];
    size_t water = (size_t)stock.water >> plane->thinning, food = (size_t)stock.food >> plane->thinning;
    Tile tile = plane->tiles[(size_t)plane->row_first[water / TILE_SIDE] + food / TILE_SIDE];
    int code =
        plane->codes[(size_t)tile.pattern * TILE_CELLS + water % TILE_SIDE * TILE_SIDE + food % TILE_SIDE];
    if (code == LOST_CODE) return table->failure;
    int32_t bits = float_bits(LINEAR_COINS) + (code << tile.shift);
    float shortfall;
    memcpy(&shortfall, &bits, sizeof shortfall);
    double value = (double)tile.top - (shortfall - LINEAR_COINS);
    return value > table->failure ? value : table->failure;
}

/* Whether a surveyed table is to be kept this way. That depends on its level and scope alone. */
bool table_is_quantised(const Table *table);

/* About the most bytes that its copies can take. They usually take far fewer. */
double table_quantised_bytes(const Table *table);

/* Gives each entry of a day that is in memory its copy, and returns the bytes of those. */
double table_quantise(CaravanBudget *budget, const Model *model, const Table *table, int day);

#endif
