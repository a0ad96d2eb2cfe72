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
 * Why it is right: it tries every step and every purchase from every state. Money in a value is exact, and
 * the layer only decides what can be afforded and what failing forfeits. */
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

/* The steps of one weather and one layer. */
typedef struct {
    Source *sources;
    int count;
    double failure;
} Options;

/* The planes that are built together: some memories and layers of one entry. */
typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const Table *table;
    int day, place;
    Items items;
    const Entry *entry;
    int first_memory, memories, first_layer, layers;
    int sky_count;
    CaravanSky skies[CARAVAN_MAX_SKIES];               /* those that can come */
    double odds[CARAVAN_MAX_SKIES][CARAVAN_MAX_SKIES]; /* [memory][sky] */
    Options *options;                                  /* [position in skies][layer] */
    char *rows;                                        /* likewise: the best of those options */
    size_t row_bytes;
    RowTerm *terms;
    char *clipped; /* a row for a source that has `room` */
} Batch;

double table_failure(const Table *table, const Model *model, CaravanMoney funds) {
    const Layers *layers = &table->scope.layers;
    if (!model_forfeits(model) || layers->rounding == ON_CREDIT || isinf(table->failure))
        return table->failure;
    /* A bound must take the least funds that the layer stands for. */
    int64_t layer =
        layers->rounding == ROUNDED_UP ? max64(ceil_div(funds, layers->step) - 1, 0) : funds / layers->step;
    return table->failure - caravan_coins(layer * layers->step);
}

static CaravanMoney funds_of_layer(const Batch *batch, int layer) {
    bool is_credit = batch->entry->has_credit && layer == batch->entry->layers - 1;
    return is_credit ? ANY_FUNDS : layer * batch->table->scope.layers.step;
}

static void add_planes(const Batch *batch, Options *options, Source source, const Entry *next, int memory,
                       CaravanMoney funds) {
    const Table *table = batch->table;
    const Layers *layers = &table->scope.layers;
    int last = entry_layer(table, next, funds), first = last;
    /* With forfeits, poorer can be worth more to come, so a bound tries each layer that the funds may be in.
     */
    if (model_forfeits(batch->model) && layers->rounding == ROUNDED_UP && funds % layers->step)
        first = max_int(last - 1, 0);
    source.shape = next->shape;
    for (int layer = first; layer <= last; layer++) {
        source.plane = entry_plane(table, batch->day + 1, next, memory, layer);
        options->sources[options->count++] = source;
    }
}

static void add_step(const Batch *batch, Options *options, const Step *step, int memory, CaravanMoney funds) {
    const Table *table = batch->table;
    Items items = batch->items;
    Source source = {.shape = &table->full, .use = table_use(table, step), .room = -1};
    if (!shape_holds(batch->entry->shape, source.use) || !step_change_items(step, &items)) return;
    source.gain = table_gain(table, batch->day, step);
    int bag = table_bag(table, items);
    if (bag < 0 || model_room(batch->model, items) < 0) return;
    if (!items_are_none(step->yield)) source.room = model_room(batch->model, items);
    const Entry *next = table_entry(table, batch->day + 1, step->place, bag);
    if (step->arrives) {
        source.plane = table->arrived;
        source.gain += caravan_coins(model_items_value(batch->model, items));
    } else if (next->is_doomed && source.gain > 0) {
        source.plane = table->doomed;
    } else if (next->shape) {
        add_planes(batch, options, source, next, memory, funds + step->income);
    }
    if (source.plane) options->sources[options->count++] = source;
}

static void list_options(const Batch *batch, Options *options, CaravanSky sky, int layer) {
    const Model *model = batch->model;
    CaravanMoney funds = funds_of_layer(batch, layer);
    int memory = weather_after(&model->weather, batch->first_memory, sky);
    options->count = 0;
    options->failure = table_failure(batch->table, model, funds);
    Step step;
    FOR_EACH_STEP (step, model, batch->day + 1, sky, batch->place)
        add_step(batch, options, &step, memory, funds);
}

/* Raises the row by a source of which only the stocks that leave room for the yield count. */
static void add_clipped(const Batch *batch, const Source *source, const char *shifted, int water, char *row) {
    const Table *table = batch->table;
    const Kernels *kernels = table->kernels;
    int64_t boxes = max_int(table->scope.cell_boxes, 1), left = water - source->use.water;
    int64_t room = source->room - left * boxes * batch->model->weight.water;
    if (room < 0) return;
    int length = shape_row_length(batch->entry->shape, water);
    int valid = (int)min64(source->use.food + room / (boxes * batch->model->weight.food) + 1,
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
                                options->failure);
    for (const Source *source = options->sources; clips && source < end; source++) {
        const char *shifted = shifted_row(batch, source, water);
        if (shifted && source->room >= 0) add_clipped(batch, source, shifted, water, row);
    }
}

static void fold_weather(const Batch *batch, int memory, int layer, int length, char *out) {
    RowTerm terms[CARAVAN_MAX_SKIES];
    int count = 0;
    for (int i = 0; i < batch->sky_count; i++) {
        double odds = batch->odds[memory][batch->skies[i]];
        const char *row = batch->rows + ((size_t)i * batch->layers + layer) * batch->row_bytes;
        if (odds > 0) terms[count++] = (RowTerm){.row = row, .number = odds};
    }
    const Kernels *kernels = batch->table->kernels;
    (batch->model->weather.is_worst_case ? kernels->least : kernels->mean)(out, length, terms, count);
}

/* `purchase` is NULL where there is no shop. */
static void fill_row(const Batch *batch, Purchase *purchase, char *record, int water) {
    const Table *table = batch->table;
    const Model *model = batch->model;
    const Shape *shape = batch->entry->shape;
    size_t plane_bytes = shape_bytes(table, shape),
           margin = (size_t)table->margin * table->kernels->cell_bytes;
    char *out = entry_plane(table, batch->day, batch->entry, batch->first_memory, batch->first_layer) +
                shape_row_offset(table, shape, water);
    /* With one weather there is nothing to fold, and the rows are built where they belong. */
    bool is_direct = batch->sky_count == 1 && batch->memories == 1;
    size_t stride = is_direct ? plane_bytes : batch->row_bytes;
    if (purchase) purchase_next_row(purchase, water);
    for (int i = 0; i < batch->sky_count; i++) {
        char *rows = is_direct ? out : batch->rows + (size_t)i * batch->layers * stride;
        for (int layer = 0; layer < batch->layers; layer++)
            take_best(batch, &batch->options[i * batch->layers + layer], water, rows + layer * stride);
        if (purchase && !model->buys_in_evening)
            purchase_row(purchase, i, purchase_view(model, batch->first_memory, batch->skies[i]), record,
                         rows, stride);
    }
    for (int memory = 0; memory < batch->memories; memory++) {
        char *rows = out + (size_t)memory * batch->entry->layers * plane_bytes;
        for (int layer = 0; layer < batch->layers; layer++) {
            char *row = rows + layer * plane_bytes;
            table->kernels->best(row - margin, table->margin, NULL, 0, -INFINITY);
            if (!is_direct) fold_weather(batch, memory, layer, shape_row_length(shape, water), row);
        }
        if (purchase && model->buys_in_evening)
            purchase_row(purchase, memory, batch->first_memory + memory, record, rows, plane_bytes);
    }
}

static void find_skies(Batch *batch) {
    bool comes[CARAVAN_MAX_SKIES] = {false};
    for (int memory = 0; memory < batch->memories; memory++) {
        weather_odds(&batch->model->weather, batch->day + 1, batch->first_memory + memory,
                     batch->odds[memory]);
        for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) comes[sky] |= batch->odds[memory][sky] > 0;
    }
    batch->sky_count = 0;
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++)
        if (comes[sky]) batch->skies[batch->sky_count++] = sky;
}

static void fill_batch(Batch *batch, const Shop *shop) {
    const Entry *entry = batch->entry;
    for (int i = 0; i < batch->sky_count * batch->layers; i++)
        list_options(batch, &batch->options[i], batch->skies[i / batch->layers],
                     batch->first_layer + i % batch->layers);
    Purchase purchase;
    CaravanBudget *scratch = shop ? budget_scratch(batch->budget) : NULL;
    if (shop)
        purchase = purchase_open(scratch, batch->table, batch->model, entry, shop,
                                 max_int(batch->sky_count, batch->memories));
    char *record = purchase_record(batch->table, batch->model, batch->day, entry);
    for (int water = entry->shape->rows - 1; water >= 0; water--) {
        if (water % 256 == 255) budget_poll(batch->budget);
        fill_row(batch, shop ? &purchase : NULL, record, water);
    }
    if (shop) budget_clear(scratch);
}

static void relax_plane(const Table *table, const Shape *shape, char *plane, double rebate) {
    char *below = NULL;
    for (int water = 0; water < shape->rows; water++) {
        char *row = plane + shape_row_offset(table, shape, water);
        if (rebate > 0)
            table->kernels->best(row, shape_row_length(shape, water),
                                 &(RowTerm){.row = row, .number = rebate}, 1, -INFINITY);
        table->kernels->discard(row, shape->foods[water], below);
        below = row;
    }
}

/* A bound lets the player throw boxes away wherever room matters, and pays back what a cell can overcharge.
 * Where a shop also yields items, room matters after the purchase too. */
static void relax_entry(const Batch *batch, const Shop *shop) {
    const Table *table = batch->table;
    const Entry *entry = batch->entry;
    bool yields = !items_are_none(model_site(batch->model, batch->place)->yield);
    Pair markup = {0, 0};
    if (shop) markup = pair_excess(shop->price, table->valuation);
    double rebate = caravan_coins((markup.water + markup.food) * (table->scope.cell_boxes - 1));
    if (shop || yields) relax_plane(table, entry->shape, entry_plane(table, batch->day, entry, 0, 0), rebate);
    if (shop && yields)
        relax_plane(table, entry->shape, purchase_record(table, batch->model, batch->day, entry), 0);
}

/* A chain's memories share their steps, and a shop's layers share their purchases. */
static void fill_entry(Batch *batch, const Shop *shop) {
    const Model *model = batch->model;
    int memories = table_memories(batch->table, model, batch->day);
    batch->memories = model->weather.is_chain ? memories : 1;
    batch->layers = shop ? batch->entry->layers : 1;
    for (batch->first_memory = 0; batch->first_memory < memories; batch->first_memory += batch->memories) {
        find_skies(batch);
        for (batch->first_layer = 0; batch->first_layer < batch->entry->layers;
             batch->first_layer += batch->layers)
            fill_batch(batch, shop);
    }
    if (batch->table->scope.cell_boxes) relax_entry(batch, shop);
}

static void allocate_buffers(Batch *batch, int layers) {
    CaravanBudget *budget = batch->budget;
    const Table *table = batch->table;
    int options = batch->model->weather.kinds * layers;
    int sources = model_most_steps(batch->model, batch->place) + 1 + batch->model->item_count;
    batch->row_bytes = (size_t)(shape_row_length(&table->full, 0) + ROW_STEP) * table->kernels->cell_bytes;
    batch->rows = budget_raw(budget, (size_t)options, batch->row_bytes);
    batch->clipped = budget_raw(budget, 1, batch->row_bytes);
    batch->terms = NEW_RAW(budget, RowTerm, sources);
    batch->options = NEW_RAW(budget, Options, options);
    Source *all = NEW_RAW(budget, Source, (size_t)options * sources);
    for (int i = 0; i < options; i++) batch->options[i].sources = all + (size_t)i * sources;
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
    const Shop *shop = day->day && model_has_shop(day->model, batch.place)
                           ? model_shop(day->model, day->day, batch.place)
                           : NULL;
    const Entry *entries = table_entry(table, day->day, batch.place, 0);
    int layers = 1;
    for (int bag = 0; shop && bag < table->bags.count; bag++) layers = max_int(layers, entries[bag].layers);
    allocate_buffers(&batch, layers);
    for (int bag = 0; bag < table->bags.count; bag++) {
        if (!entries[bag].shape) continue;
        batch.entry = &entries[bag];
        batch.items = table_items(table, bag);
        fill_entry(&batch, shop);
    }
}

static bool has_planes(const Table *table, int day, int place) {
    const Entry *entries = table_entry(table, day, place, 0);
    for (int bag = 0; bag < table->bags.count && table->layout.stand_in[place] == place; bag++)
        if (entries[bag].shape) return true;
    return false;
}

void table_induce(CaravanBudget *budget, const Model *model, const Table *table, int day) {
    CaravanBudget *scratch = budget_scratch(budget);
    Day work = {.model = model, .table = table, .day = day, .places = NEW_RAW(scratch, int, table->places)};
    int count = 0;
    /* Shops take longest, so they go first. */
    for (int shops = 1; shops >= 0; shops--)
        for (int place = 0; place < table->places; place++)
            if (model_has_shop(model, place) == shops && has_planes(table, day, place))
                work.places[count++] = place;
    parallel_for(budget, count, fill_place, &work);
    budget_clear(scratch);
}
