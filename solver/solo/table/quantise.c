/* Quantises a day's planes to a byte a cell, or less.
 *
 * A plane is cut into square tiles. A tile keeps its greatest value, and each cell a code for how far it
 * falls short of that. The code is the leading bits of a float, so its scale is logarithmic, and a cell
 * beside a cliff stays accurate while one at its foot is known to a few percent. Where one good is in
 * surplus, a tile has the same codes as its neighbour, and shares them. A huge table is also thinned: a cell
 * then has the least value of a square of stocks.
 *
 * State: the tiles of the plane so far.
 * Cost: a few operations a cell, and the planes are independent tasks.
 * Why it is sound: every shortfall is rounded up, so no value is read too high. Without thinning, each cliff
 * stays on the very box where it was. The induction never reads a copy, so errors do not add up over the
 * days. */
#include "solo/table/quantise.h"

#include "base/parallel.h"
#include "base/thresholds.h"
#include "solo/table/purchase.h"

#include <float.h>

/* Many shortfalls are round sums. This moves them off the edge of a code, so that noise does not part equal
 * tiles. */
#define SLACK_COINS 0.02f

bool table_is_quantised(const Table *table) {
    const Scope *scope = &table->scope;
    return scope->access == AT_RANDOM && !scope->precise &&
           (table->bytes > EXACT_TABLE_BYTES || table->switches & QUANTISED);
}

static double bytes_when_thinned(const Table *table, int thinning) {
    return ldexp(table->bytes / sizeof(float) * (TILE_CELLS + sizeof(Tile)) / TILE_CELLS, -2 * thinning);
}

static int thinning_of(const Table *table) {
    int thinning = 0;
    while (bytes_when_thinned(table, thinning) > QUANTISED_TABLE_BYTES) thinning++;
    return thinning;
}

double table_quantised_bytes(const Table *table) {
    return bytes_when_thinned(table, thinning_of(table));
}

/* One plane's task. */
typedef struct {
    const float *cells;
    const Shape *shape;
    Quantised *copy;
    int rows, patterns; /* of tiles; of codes so far */
    int *row_first;
    Tile *tiles;
    uint8_t *codes;
} Plane;

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

/* Cells outside the plane are never read, and repeat the tile's first. */
static void read_tile(const Plane *plane, int row, int column, float *values) {
    const Shape *shape = plane->shape;
    int thinning = plane->copy->thinning, side = TILE_SIDE << thinning;
    int water = row * side, food = column * side;
    if (!thinning && shape_holds(shape, (Pair){water + side - 1, food + side - 1})) {
        for (size_t i = 0; i < TILE_SIDE; i++)
            memcpy(values + i * TILE_SIDE, plane->cells + shape->offsets[water + i] + food,
                   TILE_SIDE * sizeof *values);
        return;
    }
    for (int i = 0; i < TILE_CELLS; i++) values[i] = INFINITY;
    for (int i = 0; i < min_int(side, shape->rows - water); i++) {
        const float *from = plane->cells + shape->offsets[water + i] + food;
        float *to = values + (size_t)(i >> thinning) * TILE_SIDE;
        for (int j = 0, end = min_int(side, shape->foods[water + i] - food); j < end; j++)
            to[j >> thinning] = lesser(to[j >> thinning], from[j]);
    }
    for (int i = 0; i < TILE_CELLS; i++) values[i] = values[i] == INFINITY ? values[0] : values[i];
}

/* The loops have fixed lengths and no branches, so that the compiler makes vectors of them. */
static Tile encode(const float *restrict values, uint8_t *restrict codes) {
    float tops[TILE_SIDE], top = -FLT_MAX;
    for (int j = 0; j < TILE_SIDE; j++) tops[j] = top;
    for (int i = 0; i < TILE_CELLS; i += TILE_SIDE)
        for (int j = 0; j < TILE_SIDE; j++) tops[j] = greater(values[i + j], tops[j]);
    for (int j = 0; j < TILE_SIDE; j++) top = greater(tops[j], top);

    int32_t shortfalls[TILE_CELLS], most = 0, lost = float_bits(INFINITY) - float_bits(LINEAR_COINS);
    for (int i = 0; i < TILE_CELLS; i++) {
        shortfalls[i] = float_bits(top - values[i] + (LINEAR_COINS + SLACK_COINS)) - float_bits(LINEAR_COINS);
        int32_t finite = shortfalls[i] == lost ? 0 : shortfalls[i];
        most = finite > most ? finite : most;
    }
    int excess = most / (LOST_CODE - 1), shift = excess ? 32 - __builtin_clz((unsigned)excess) : 0;
    for (int i = 0; i < TILE_CELLS; i++)
        codes[i] = (uint8_t)(((shortfalls[i] >> shift) + 1) | -(shortfalls[i] == lost));
    return (Tile){.top = top, .shift = (unsigned)shift & SHIFT_MASK};
}

static bool has_codes(const Plane *plane, int tile, const uint8_t *codes) {
    return !memcmp(plane->codes + (size_t)plane->tiles[tile].pattern * TILE_CELLS, codes, TILE_CELLS);
}

static void quantise_plane(CaravanBudget *budget, void *context, int index) {
    Plane *plane = (Plane *)context + index;
    for (int row = 0; row < plane->rows; row++) {
        if (row % 64 == 63) budget_poll(budget);
        for (int at = plane->row_first[row], column = 0; at < plane->row_first[row + 1]; at++, column++) {
            float values[TILE_CELLS];
            uint8_t *codes = plane->codes + (size_t)plane->patterns * TILE_CELLS;
            read_tile(plane, row, column, values);
            Tile tile = encode(values, codes);
            if (column && has_codes(plane, at - 1, codes))
                tile.pattern = plane->tiles[at - 1].pattern;
            else if (row && has_codes(plane, plane->row_first[row - 1] + column, codes))
                tile.pattern = plane->tiles[plane->row_first[row - 1] + column].pattern;
            else
                tile.pattern = (unsigned)plane->patterns++ & PATTERN_MASK;
            plane->tiles[at] = tile;
        }
    }
}

/* Tasks cannot allocate from the table's budget, so they write their codes to scratch with room for all. */
static Plane open_plane(CaravanBudget *budget, CaravanBudget *scratch, const char *cells, const Shape *shape,
                        Quantised *copy) {
    int side = TILE_SIDE << copy->thinning;
    Plane plane = {.cells = (const float *)(const void *)cells,
                   .shape = shape,
                   .copy = copy,
                   .rows = (int)ceil_div(shape->rows, side)};
    copy->row_first = plane.row_first = NEW(budget, int, plane.rows + 1);
    for (int row = 0; row < plane.rows; row++)
        plane.row_first[row + 1] =
            plane.row_first[row] + (int)ceil_div(shape->foods[(size_t)row * side], side);
    copy->tiles = plane.tiles = NEW_RAW(budget, Tile, plane.row_first[plane.rows]);
    plane.codes = budget_raw(scratch, (size_t)plane.row_first[plane.rows], TILE_CELLS);
    return plane;
}

double table_quantise(CaravanBudget *budget, const Model *model, const Table *table, int day) {
    CaravanBudget *scratch = budget_scratch(budget);
    LIST(Plane) planes = {0};
    int memories = table_memories(table, model, day), thinning = thinning_of(table);
    double bytes = 0;
    for (int at = 0; at < table->entries[day].count; at++) {
        Entry *entry = &table->entries[day].items[at];
        size_t record_bytes = purchase_bytes(table, model, day, entry);
        const char *record = COPY(budget, char, purchase_record(table, model, day, entry), record_bytes);
        Quantised *copies = NEW_RAW(budget, Quantised, memories);
        for (int memory = 0; memory < memories; memory++) {
            copies[memory] = (Quantised){.record = record, .thinning = thinning};
            Plane plane = open_plane(budget, scratch, entry_plane(table, day, entry, memory), entry->shape,
                                     &copies[memory]);
            PUSH(scratch, planes) = plane;
        }
        entry->quantised = copies;
        bytes += (double)record_bytes;
    }
    parallel_for(budget, planes.count, quantise_plane, planes.items);
    for (int i = 0; i < planes.count; i++) {
        const Plane *plane = &planes.items[i];
        plane->copy->codes = budget_copy(budget, plane->codes, (size_t)plane->patterns, TILE_CELLS);
        bytes += (double)plane->patterns * TILE_CELLS + (double)plane->row_first[plane->rows] * sizeof(Tile);
    }
    budget_clear(scratch);
    return bytes;
}
