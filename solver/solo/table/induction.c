/* Backward induction: a day's planes from the next day's.
 *
 * A step turns a stock into a smaller one, so its values are tomorrow's plane, shifted by what it uses and
 * raised by what it earns. Once the weather is seen a player takes the best step, or fails. Before that, a
 * state is worth the mean over the weathers, or in the worst case the least. A shop comes in between in the
 * morning, and before both in the evening.
 *
 * State: the planes of two days.
 * Cost: the cells, times the steps of every weather. A plane is built a row at a time, so all but tomorrow's
 * rows stay in the processor's cache, and the places of one day are independent tasks.
 * Why it is right: it tries every step and every purchase from every state. */
#include "solo/table/induction.h"

#include "base/parallel.h"
#include "solo/table/purchase.h"

#include <string.h>

/* One step: tomorrow's plane, shifted. */
typedef struct {
    const char *plane;
    const Shape *shape;
    Pair use;
    double gain;
    int64_t room; /* if its yield can overload the player, the kg left for supplies; otherwise -1 */
} Source;

/* The steps of one weather. */
typedef struct {
    Source *sources;
    int count;
} Options;

/* The planes that are built together: some memories of one entry. */
typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const Table *table;
    int day, place;
    Items items;
    const Entry *entry;
    int first_memory, memories;
    Skies skies;
    Options options[CARAVAN_MAX_SKIES]; /* by position in skies */
    char *rows;                         /* likewise: the best of those options */
    char *peaks;                        /* a row for each view of a shop */
    size_t row_bytes;
    RowTerm *terms;
    char *clipped; /* a row for a source that has `room` */
} Batch;

static void add_step(const Batch *batch, Options *options, const Step *step, int memory) {
    const Table *table = batch->table;
    Items items = batch->items;
    Source source = {.shape = &table->full, .use = step->use, .room = -1};
    if (!shape_holds(batch->entry->shape, source.use) || !step_change_items(step, &items)) return;
    source.gain = table_gain(table, batch->day, step);
    int bag = bags_find(&table->bags, items);
    if (bag < 0 || model_room(batch->model, items) < 0) return;
    if (!items_are_none(step->yield)) source.room = model_room(batch->model, items);
    const Entry *next = table_entry(table, batch->day + 1, step->place, bag);
    if (step->arrives) {
        source.plane = table->arrived;
        source.gain += caravan_coins(model_items_value(batch->model, items));
    } else if (table_is_doomed(table, batch->day + 1, step->place) && source.gain > 0) {
        source.plane = table->doomed;
    } else if (next->shape) {
        source.shape = next->shape;
        source.plane = entry_plane(table, batch->day + 1, next, memory);
    }
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): there is always a kind of weather. */
    if (source.plane) options->sources[options->count++] = source;
}

static void list_options(const Batch *batch, Options *options, CaravanSky sky) {
    const Model *model = batch->model;
    int memory = weather_after(&model->weather, batch->first_memory, sky);
    options->count = 0;
    Step step;
    FOR_EACH_STEP (step, model, batch->day + 1, sky, batch->place) add_step(batch, options, &step, memory);
}

/* Raises the row by a source of which only the stocks that leave room for the yield count. */
static void add_clipped(const Batch *batch, const Source *source, const char *shifted, int water, char *row) {
    const Table *table = batch->table;
    const Kernels *kernels = table->kernels;
    int64_t room = source->room - (water - source->use.water) * batch->model->weight.water;
    if (room < 0) return;
    int length = shape_row_length(batch->entry->shape, water);
    int valid = (int)min64(source->use.food + room / batch->model->weight.food + 1,
                           batch->entry->shape->foods[water]);
    memcpy(batch->clipped, shifted, (size_t)valid * kernels->cell_bytes);
    kernels->ramp(batch->clipped + (size_t)valid * kernels->cell_bytes, length - valid, -INFINITY, 0);
    const RowTerm terms[] = {{.row = row}, {.row = batch->clipped, .number = source->gain}};
    kernels->best(row, length, terms, 2, -INFINITY);
}

/* The source's row for this much water, moved so that its cells line up; NULL if the step cannot be covered.
 */
static inline const char *shifted_row(const Batch *batch, const Source *source, int water) {
    int64_t left = water - source->use.water;
    if (left < 0 || left >= source->shape->rows || source->use.food >= batch->entry->shape->foods[water])
        return NULL;
    return source->plane +
           (source->shape->offsets[left] - (size_t)source->use.food) * batch->table->kernels->cell_bytes;
}

static void take_best(const Batch *batch, const Options *options, int water, char *row) {
    const Source *end = options->sources + options->count;
    int count = 0;
    bool clips = false;
    for (const Source *source = options->sources; source < end; source++) {
        const char *shifted = shifted_row(batch, source, water);
        clips |= source->room >= 0;
        if (shifted && source->room < 0)
            batch->terms[count++] = (RowTerm){.row = shifted, .number = source->gain};
    }
    batch->table->kernels->best(row, shape_row_length(batch->entry->shape, water), batch->terms, count,
                                batch->table->failure);
    for (const Source *source = options->sources; clips && source < end; source++) {
        const char *shifted = shifted_row(batch, source, water);
        if (shifted && source->room >= 0) add_clipped(batch, source, shifted, water, row);
    }
}

static void fold_weather(const Batch *batch, int memory, int length, char *out) {
    RowTerm terms[CARAVAN_MAX_SKIES];
    int count = 0;
    for (int i = 0; i < batch->skies.count; i++) {
        double odds = batch->skies.odds[memory][batch->skies.items[i]];
        if (odds > 0) terms[count++] = (RowTerm){.row = batch->rows + i * batch->row_bytes, .number = odds};
    }
    const Kernels *kernels = batch->table->kernels;
    (batch->model->weather.is_worst_case ? kernels->least : kernels->mean)(out, length, terms, count);
}

/* `shop` is NULL where there is none. */
static void fill_row(const Batch *batch, const Shop *shop, char *record, int water) {
    const Table *table = batch->table;
    const Model *model = batch->model;
    const Shape *shape = batch->entry->shape;
    for (int i = 0; i < batch->skies.count; i++) {
        char *row = batch->rows + i * batch->row_bytes;
        take_best(batch, &batch->options[i], water, row);
        if (shop && !model->buys_in_evening)
            purchase_row(table, shape, shop, water,
                         purchase_view(model, batch->first_memory, batch->skies.items[i]), record,
                         batch->peaks + i * batch->row_bytes, row);
    }
    for (int i = 0; i < batch->memories; i++) {
        int memory = batch->first_memory + i;
        char *row =
            entry_plane(table, batch->day, batch->entry, memory) + shape_row_offset(table, shape, water);
        table->kernels->best(row - (size_t)table->margin * table->kernels->cell_bytes, table->margin, NULL, 0,
                             -INFINITY);
        fold_weather(batch, i, shape_row_length(shape, water), row);
        if (shop && model->buys_in_evening)
            purchase_row(table, shape, shop, water, memory, record, batch->peaks + i * batch->row_bytes, row);
    }
}

static void fill_batch(Batch *batch, const Shop *shop) {
    const Table *table = batch->table;
    const Shape *shape = batch->entry->shape;
    batch->skies =
        weather_skies(&batch->model->weather, batch->day + 1, batch->first_memory, batch->memories);
    for (int i = 0; i < batch->skies.count; i++)
        list_options(batch, &batch->options[i], batch->skies.items[i]);
    for (int i = 0; shop && i < batch->model->weather.kinds; i++)
        table->kernels->best(batch->peaks + i * batch->row_bytes, shape_row_length(shape, 0), NULL, 0,
                             -INFINITY);
    char *record = purchase_record(table, batch->model, batch->day, batch->entry);
    for (int water = shape->rows - 1; water >= 0; water--) {
        if (water % 256 == 255) budget_poll(batch->budget);
        fill_row(batch, shop, record, water);
    }
}

/* A chain's memories share their steps. */
static void fill_entry(Batch *batch) {
    const Model *model = batch->model;
    int memories = table_memories(batch->table, model, batch->day);
    batch->memories = model->weather.is_chain ? memories : 1;
    for (batch->first_memory = 0; batch->first_memory < memories; batch->first_memory += batch->memories)
        fill_batch(batch, batch->entry->has_shop ? model_shop(model, batch->day, batch->place) : NULL);
}

static void allocate_buffers(Batch *batch) {
    CaravanBudget *budget = batch->budget;
    const Table *table = batch->table;
    int kinds = batch->model->weather.kinds, steps = model_most_steps(batch->model, batch->place);
    batch->row_bytes = (size_t)(shape_row_length(&table->full, 0) + ROW_STEP) * table->kernels->cell_bytes;
    batch->rows = budget_raw(budget, 2 * (size_t)kinds + 1, batch->row_bytes);
    batch->peaks = batch->rows + kinds * batch->row_bytes;
    batch->clipped = batch->peaks + kinds * batch->row_bytes;
    batch->terms = NEW_RAW(budget, RowTerm, steps);
    for (int i = 0; i < kinds; i++) batch->options[i].sources = NEW_RAW(budget, Source, steps);
}

typedef struct {
    const Model *model;
    const Table *table;
    int day;
    int *places;
} Day;

static void fill_place(CaravanBudget *budget, void *context, int index) {
    const Day *day = context;
    const Table *table = day->table;
    Batch batch = {
        .budget = budget, .model = day->model, .table = table, .day = day->day, .place = day->places[index]};
    allocate_buffers(&batch);
    for (int bag = 0; bag < table->bags.count; bag++) {
        batch.entry = table_entry(table, day->day, batch.place, bag);
        if (!batch.entry->shape) continue;
        batch.items = bags_items(&table->bags, bag);
        fill_entry(&batch);
    }
}

void table_induce(CaravanBudget *budget, const Model *model, const Table *table, int day) {
    CaravanBudget *scratch = budget_scratch(budget);
    Day work = {.model = model, .table = table, .day = day, .places = NEW_RAW(scratch, int, table->places)};
    parallel_for(budget, table_places(table, model, day, work.places), fill_place, &work);
    budget_clear(scratch);
}
