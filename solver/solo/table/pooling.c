/* Max-pooling of a bound's planes.
 *
 * Fresh memory costs more than the induction that fills it, and most planes are those of roads, where a bound
 * only has to tell a good way from a bad one. So of each square of cells there, only the greatest is kept.
 * The planes of shops and of the root's day, which choose among purchases, are kept whole.
 *
 * State: the shapes of the copies.
 * Cost: one more pass over a day that is still in the processor's cache, for a sixteenth of the memory.
 * Why it is right: the greatest of some bounds is a bound on each. The induction never reads a copy, so what
 * is lost on one day does not add up over the days. */
#include "solo/table/pooling.h"

#include "base/parallel.h"

#include <string.h>

#define LARGEST_WHOLE_BYTES (6.0 * (1 << 20))

/* A side of the square is 2 to this power cells. Short columns have too few to spare. */
enum { USUAL_SHIFT = 2, SHIFT_OF_SHORT_COLUMNS = 1, SHORT_COLUMN = 48 };

typedef struct {
    const Table *table;
    const Entry *old; /* [place][bag] */
    const char *old_block;
    char *block;
    int day;
    int *places;
    size_t *planes; /* by place: of each entry */
} Copying;

bool table_is_pooled(const Table *table) {
    return table->scope.cell_boxes && table->scope.access == AT_RANDOM && !table->scope.precise &&
           table->bytes > LARGEST_WHOLE_BYTES;
}

static const Shape *pooled_shape(CaravanBudget *budget, PooledShapes *shapes, const Shape *original,
                                 int shift) {
    int at = index_add(budget, &shapes->originals, &original->load, sizeof original->load);
    if (at < shapes->shapes.count) return shapes->shapes.items[at];
    Shape shape = {.load = original->load, .rows = ((original->rows - 1) >> shift) + 1};
    shape.foods = NEW_RAW(budget, int, shape.rows);
    shape.offsets = NEW_RAW(budget, size_t, shape.rows);
    for (int row = 0; row < shape.rows; row++) {
        shape.foods[row] = ((original->foods[row << shift] - 1) >> shift) + 1;
        shape.offsets[row] = shape.cells;
        shape.cells += (size_t)shape.foods[row];
    }
    return PUSH(budget, shapes->shapes) = COPY(budget, Shape, &shape, 1);
}

static inline float larger(float a, float b) {
    return a > b ? a : b;
}

static void raise_row(float *restrict columns, const float *restrict row, int length) {
    for (int i = 0; i < length; i++) columns[i] = larger(columns[i], row[i]);
}

static void halve_row(float *restrict out, const float *restrict row, int length) {
    for (size_t i = 0; i < (size_t)length; i++) out[i] = larger(row[2 * i], row[2 * i + 1]);
}

/* Rows get shorter with more water, so the first of a square's is its longest. */
static void pool_plane(const Entry *old, const float *cells, const Entry *entry, float *out, float *columns,
                       float *half) {
    const Shape *shape = old->shape;
    int side = 1 << entry->pooling;
    for (int row = 0; row < entry->shape->rows; row++) {
        int first = row * side, length = shape->foods[first], pooled = entry->shape->foods[row];
        memcpy(columns, cells + shape->offsets[first], (size_t)length * sizeof *columns);
        for (int i = length; i < pooled * side; i++) columns[i] = -INFINITY;
        for (int water = first + 1; water < min_int(first + side, shape->rows); water++)
            raise_row(columns, cells + shape->offsets[water], shape->foods[water]);
        if (entry->pooling == USUAL_SHIFT) halve_row(half, columns, 2 * pooled);
        halve_row(out + entry->shape->offsets[row], entry->pooling == USUAL_SHIFT ? half : columns, pooled);
    }
}

static void copy_place(CaravanBudget *budget, void *context, int index) {
    const Copying *copying = context;
    const Table *table = copying->table;
    int place = copying->places[index], length = table->full.foods[0] + (1 << USUAL_SHIFT);
    float *columns = NEW_RAW(budget, float, 2 * length);
    for (int bag = 0; bag < table->bags.count; bag++) {
        const Entry *old = &copying->old[(size_t)place * table->bags.count + bag],
                    *entry = table_entry(table, copying->day, place, bag);
        if (!old->shape) continue;
        const void *from = copying->old_block + old->offset;
        void *to = copying->block + entry->offset;
        if (entry->pooling)
            pool_plane(old, from, entry, to, columns, columns + length);
        else
            memcpy(to, from, copying->planes[place] * shape_bytes(table, old->shape));
    }
}

void table_pool(CaravanBudget *budget, const Model *model, Table *table, int day, PooledShapes *shapes) {
    CaravanBudget *scratch = budget_scratch(budget);
    size_t states = (size_t)table->places * table->bags.count, bytes = 0;
    Entry *entries = table->entries + day * states;
    Copying copying = {.table = table,
                       .old = COPY(scratch, Entry, entries, states),
                       .old_block = table->storage->blocks[day],
                       .day = day,
                       .places = NEW_RAW(scratch, int, table->places),
                       .planes = NEW(scratch, size_t, table->places)};
    int count = 0, shift = table->full.rows > SHORT_COLUMN ? USUAL_SHIFT : SHIFT_OF_SHORT_COLUMNS;
    for (int place = 0; place < table->places; place++) {
        bool has_shop = day && model_has_shop(model, place),
             is_whole = has_shop || day == table->scope.root.day;
        size_t before = bytes;
        copying.planes[place] = 1 + has_shop;
        for (Entry *entry = entries + (size_t)place * table->bags.count, *end = entry + table->bags.count;
             entry < end; entry++) {
            if (!entry->shape) continue;
            if (!is_whole) entry->shape = pooled_shape(budget, shapes, entry->shape, shift);
            entry->pooling = (unsigned char)(is_whole ? 0 : shift);
            entry->offset = bytes;
            bytes += copying.planes[place] * shape_bytes(table, entry->shape);
        }
        if (bytes > before) copying.places[count++] = place;
    }
    table->storage->blocks[day] = copying.block = NEW_RAW(budget, char, bytes + 1);
    table->storage->kept_bytes += (double)bytes;
    parallel_for(budget, count, copy_place, &copying);
    budget_clear(scratch);
}
