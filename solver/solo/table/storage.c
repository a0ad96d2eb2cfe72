/* Decides which days of a table are in memory.
 *
 * A table is worked out backwards, each day from the next, but a policy reads it forwards. A small table is
 * simply kept whole. A large one has a few blocks of memory, each the size of its largest day. One holds the
 * day being read, and two serve the induction in turn. The rest hold checkpoints: later days that are kept,
 * so that an earlier day can be worked out again from the nearest of them, and not from the deadline.
 *
 * Say that there are 30 days and two checkpoints. The first pass goes back from day 30 to day 0, and keeps a
 * day near the middle and an early one. Reading day 1 then costs only the way back from the early one. Once
 * the reader has passed a checkpoint, its block is free for a new one, between the reader and the next. In
 * all, each day is worked out about three times.
 *
 * A table that is read at random cannot wait for that, so it keeps a compact copy of every day (quantise.c).
 *
 * State: the block that each day is in, and the blocks that are free.
 * Cost: with c checkpoints, C(c + t + 1, t) - 1 days can be read with none worked out more than t times. That
 * is the binomial schedule, which places each checkpoint so that both sides of it keep to t.
 * Why it is right: a day's planes depend only on the next day's, so they are the same every time. No answer
 * depends on the number of blocks. */
#include "solo/table/storage.h"

#include "base/parallel.h"
#include "base/thresholds.h"
#include "solo/table/induction.h"
#include "solo/table/quantise.h"
#include "solo/table/survey.h"

/* With seven blocks each day of a month is worked out twice, and with five three times. */
enum { WORKING_BLOCKS = 2, FEWEST_BLOCKS = 3, USUAL_BLOCKS = 7, ALIGNMENT = 64 };

static size_t table_largest_day(const Table *table) {
    size_t largest = 0;
    for (int day = 0; day <= table->days; day++)
        if (table->day_bytes[day] > largest) largest = table->day_bytes[day];
    return largest;
}

static double binomial(int n, int k) {
    double count = 1;
    for (int i = 1; i <= k; i++) count = count * (n - k + i) / i;
    return count;
}

/* The days that can be read with none worked out more than `repeats` times. */
static double reach_of(int checkpoints, int repeats) {
    return binomial(checkpoints + repeats + 1, repeats) - 1;
}

/* The days to leave before the next checkpoint: those after it must do with one repeat less, and those before
 * it with one checkpoint less. Of the places that keep to both, the nearest works out the fewest days. */
static int days_before_checkpoint(int days, int checkpoints) {
    int repeats = 1;
    while (reach_of(checkpoints, repeats) < days) repeats++;
    return (int)fmin(days - 1, fmax(reach_of(checkpoints - 1, repeats - 1),
                                    days - 1 - reach_of(checkpoints, repeats - 1)));
}

static double planned_bytes(const Table *table) {
    if (table->switches & CHECKPOINTED) return 0;
    return WHOLE_TABLE_BYTES;
}

static int planned_blocks(const Table *table) {
    if (table->switches & CHECKPOINTED) return FEWEST_BLOCKS + table->days % 2;
    return (int)fmin(fmax(planned_bytes(table) / (double)table_largest_day(table), USUAL_BLOCKS),
                     table->days + FEWEST_BLOCKS);
}

static bool is_in_memory(const Table *table, int day) {
    return day >= table->days || table->storage->blocks[day];
}

static void release(Storage *storage, int day) {
    if (storage->blocks[day]) storage->free_blocks[storage->free_count++] = storage->blocks[day];
    storage->blocks[day] = NULL;
}

/* Works back from a day in memory to `last`, and keeps only that one. */
static void work_back(CaravanBudget *budget, const Model *model, const Table *table, int from, int last) {
    Storage *storage = table->storage;
    for (int day = from - 1; day >= last; day--) {
        budget_progress(budget, "tables", 1 - (day + 1.0) / table->days);
        storage->blocks[day] = storage->free_blocks[--storage->free_count];
        table_induce(budget, model, table, day);
        if (day + 1 < from) release(storage, day + 1);
    }
}

/* `reserved` blocks are left free for the caller. */
static void restore(CaravanBudget *budget, const Model *model, const Table *table, int day, int reserved) {
    int from = day;
    while (!is_in_memory(table, from)) from++;
    while (from > day) {
        int checkpoints = table->storage->free_count - WORKING_BLOCKS - reserved;
        int before = checkpoints > 0 ? days_before_checkpoint(from - day, checkpoints) : 0;
        work_back(budget, model, table, from, day + before);
        from = day + before;
    }
}

void table_seek(CaravanBudget *budget, const Model *model, const Table *table, int day) {
    if (table->storage->is_whole) return;
    for (int earlier = 0; earlier < day; earlier++) release(table->storage, earlier);
    restore(budget, model, table, day + 1, !is_in_memory(table, day));
    restore(budget, model, table, day, 0);
}

void table_rewind(CaravanBudget *budget, const Model *model, const Table *table, int day) {
    table_seek(budget, model, table, model->days);
    table_seek(budget, model, table, day);
}

static char *aligned_memory(CaravanBudget *budget, double bytes) {
    char *memory = NEW_RAW(budget, char, bytes + ALIGNMENT);
    parallel_touch(budget, memory, (size_t)bytes);
    return memory + -(uintptr_t)memory % ALIGNMENT;
}

/* Each cell is first + water * slopes.water + food * slopes.food, with the slopes in money. */
static char *linear_plane(CaravanBudget *budget, const Table *table, double first, Pair slopes) {
    const Shape *shape = &table->full;
    char *plane = NEW(budget, char, shape_bytes(table, shape));
    for (int water = 0; water < shape->rows; water++) {
        char *row = plane + shape_row_offset(table, shape, water);
        table->kernels->best(row - (size_t)table->margin * table->kernels->cell_bytes, table->margin, NULL, 0,
                             -INFINITY);
        table->kernels->ramp(row, shape_row_length(shape, water), first + caravan_coins(slopes.water * water),
                             caravan_coins(slopes.food));
    }
    return plane;
}

static void fill_endings(CaravanBudget *budget, const Model *model, Table *table) {
    table->arrived = linear_plane(budget, table, 0, model_refund_price(model));
    if (isfinite(table->failure) && !model_forfeits(model))
        table->doomed = linear_plane(budget, table, table->failure, (Pair){0, 0});
}

static void fill_whole(CaravanBudget *budget, const Model *model, Table *table) {
    char *next = aligned_memory(budget, table->bytes);
    table->storage->is_whole = true;
    table->storage->kept_bytes = table->bytes;
    for (int day = table->days - 1; day >= table->scope.root.day; day--) {
        budget_progress(budget, "tables", 1 - (day + 1.0) / table->days);
        table->storage->blocks[day] = next;
        next += table->day_bytes[day];
        table_induce(budget, model, table, day);
    }
}

/* The root's day stays exact, since its purchase is chosen among all of its cells. */
static void fill_quantised(CaravanBudget *budget, const Model *model, Table *table) {
    Storage *storage = table->storage;
    CaravanBudget *scratch = budget_scratch(budget);
    size_t bytes = table_largest_day(table);
    char *working = aligned_memory(scratch, (double)bytes * WORKING_BLOCKS);
    int root = table->scope.root.day;
    storage->is_whole = true;
    storage->kept_bytes = (double)table->day_bytes[root];
    for (int day = table->days - 1; day >= root; day--) {
        budget_progress(budget, "tables", 1 - (day + 1.0) / table->days);
        storage->blocks[day] = day == root ? aligned_memory(budget, (double)table->day_bytes[root])
                                           : working + day % WORKING_BLOCKS * bytes;
        table_induce(budget, model, table, day);
        storage->blocks[day + 1] = NULL;
        if (day > root) storage->kept_bytes += table_quantise(budget, model, table, day);
    }
    budget_clear(scratch);
}

static void fill_in_turns(CaravanBudget *budget, const Model *model, Table *table, int blocks) {
    Storage *storage = table->storage;
    size_t bytes = table_largest_day(table);
    char *memory = aligned_memory(budget, (double)bytes * blocks);
    storage->free_blocks = NEW(budget, char *, blocks);
    for (int i = 0; i < blocks; i++) storage->free_blocks[storage->free_count++] = memory + (size_t)i * bytes;
    table_seek(budget, model, table, table->scope.root.day);
}

void table_fill(CaravanBudget *budget, const Model *model, Table *table) {
    double largest = (double)table_largest_day(table);
    double others = (double)table->places * table->bags.count * (table->days + 1) * sizeof(int) +
                    2 * (double)shape_bytes(table, &table->full);
    double room = table_allowance(budget) - others;
    int blocks =
        largest > 0 ? (int)fmax(fmin(planned_blocks(table), room / largest), FEWEST_BLOCKS) : FEWEST_BLOCKS;
    bool is_quantised = table_is_quantised(table);
    bool is_whole = table->scope.access == EVERY_DAY || table->scope.access == AT_RANDOM ||
                    (table->bytes <= blocks * largest && !(table->switches & CHECKPOINTED)) ||
                    (table->scope.access == DAY_BY_DAY && table->bytes <= fmin(planned_bytes(table), room));
    double needed = is_whole ? table->bytes : blocks * largest;
    table_require_room(budget, table, others + (is_quantised ? FEWEST_BLOCKS * largest : needed));
    table->storage = NEW(budget, Storage, 1);
    table->storage->blocks = NEW(budget, char *, table->days + 1);
    fill_endings(budget, model, table);
    const Model *reduced = layout_apply(budget, &table->layout, model);
    if (is_quantised)
        fill_quantised(budget, reduced, table);
    else if (is_whole)
        fill_whole(budget, reduced, table);
    else
        fill_in_turns(budget, reduced, table, blocks);
}
