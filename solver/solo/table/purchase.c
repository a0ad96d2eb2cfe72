/* Purchases in the backward induction.
 *
 * A stock's net value is its value less its cost at the shop's prices. On credit, the best purchase from a
 * stock leads to the greatest net value among the stocks at least as large: its peak. With funds, note that
 * buying does not change a player's wealth, which is funds plus stock at the shop's prices. So for each
 * wealth on a grid there is one plane of net values, in which a stock has the value of the layer that the
 * rest of that wealth pays for, and peaks are taken in it as on credit. With a wealth of 1000, a stock that
 * costs 700 has the value of funds 300, and one that costs 1200 has none.
 *
 * State: one row of peaks for each wealth, as the rows go from the most water to none.
 * Cost: the plane's cells, times the layers, times the wealth steps in a layer. A wealth matters only on the
 * band of stocks that leave funds within the layers.
 * Why it is right: every rounding, of wealth and of the funds that are left, goes the table's own way, and
 * more funds are never worse. Where failing forfeits them, that holds for the payoff but not for the value,
 * so a table rounded up takes the best of all the layers that the true funds could be in. */
#include "solo/table/purchase.h"

#include <string.h>

/* Rounding wealth and then the funds left can each hide up to a layer. */
enum { LAYERS_IN_DOUBT = 3 };

int purchase_views(const Table *table, const Model *model, int day) {
    int memories = table_memories(table, model, day);
    if (model->buys_in_evening) return memories;
    return (model->weather.is_chain ? 1 : memories) * model->weather.kinds;
}

int purchase_view(const Model *model, int memory, CaravanSky sky) {
    if (model->buys_in_evening) return memory;
    return (model->weather.is_chain ? 0 : memory) * model->weather.kinds + (int)sky;
}

static CaravanMoney wealth_step(const Table *table) {
    return table->scope.layers.step / table->scope.layers.parts;
}

static int64_t finite_wealths(const Table *table, const Entry *entry, const Shop *shop) {
    int finite = entry->layers - entry->has_credit;
    if (!finite) return 0;
    const Shape *shape = entry->shape;
    CaravanMoney dearest = 0;
    for (int water = 0; water < shape->rows; water++)
        dearest = max64(dearest, pair_dot(shop->price, (Pair){water, shape->foods[water] - 1}));
    return ceil_div(dearest, wealth_step(table)) + (int64_t)(finite - 1) * table->scope.layers.parts + 1;
}

int64_t purchase_wealths(const Table *table, const Entry *entry, const Shop *shop) {
    return finite_wealths(table, entry, shop) + entry->has_credit;
}

static bool keeps_choices(const Table *table) {
    return !table->scope.cell_boxes && table->scope.layers.rounding != ROUNDED_UP;
}

double purchase_bytes(const Table *table, const Model *model, int day, const Entry *entry) {
    if (table->scope.cell_boxes) return (double)shape_bytes(table, entry->shape);
    if (!keeps_choices(table)) return 0;
    size_t plane = entry->shape->cells / ROW_STEP * sizeof(Choices);
    return (double)plane * purchase_views(table, model, day) * entry->wealths;
}

char *purchase_record(const Table *table, const Model *model, int day, const Entry *entry) {
    return entry_plane(table, day, entry, table_memories(table, model, day), 0);
}

static char *empty_rows(CaravanBudget *budget, const Purchase *purchase, size_t count) {
    const Kernels *kernels = purchase->table->kernels;
    char *rows = budget_raw(budget, count, purchase->row_bytes);
    for (size_t i = 0; i < count; i++)
        kernels->best(rows + i * purchase->row_bytes, (int)(purchase->row_bytes / kernels->cell_bytes), NULL,
                      0, -INFINITY);
    return rows;
}

Purchase purchase_open(CaravanBudget *budget, const Table *table, const Model *model, const Entry *entry,
                       const Shop *shop, int views) {
    int length = shape_row_length(entry->shape, 0);
    Purchase purchase = {.table = table,
                         .entry = entry,
                         .shop = shop,
                         .forfeits = model_forfeits(model),
                         .finite = entry->layers - entry->has_credit,
                         .wealths = entry->wealths - entry->has_credit,
                         .row_bytes = (size_t)(length + ROW_STEP) * table->kernels->cell_bytes,
                         .unread = NEW_RAW(budget, Choices, length / ROW_STEP)};
    purchase.peaks = empty_rows(budget, &purchase, (size_t)views * (size_t)(purchase.wealths + 1));
    if (!purchase.finite) return purchase;
    purchase.values = empty_rows(budget, &purchase, (size_t)purchase.wealths);
    purchase.spare = empty_rows(budget, &purchase, (size_t)entry->layers);
    purchase.down.items = NEW_RAW(budget, Run, length);
    purchase.up.items = NEW_RAW(budget, Run, length);
    return purchase;
}

/* Rounding a cost up is rounding down one that is a step less a unit higher, which is the `bias`. */
static void find_runs(const Purchase *purchase, CaravanMoney bias, Runs *runs) {
    CaravanMoney step = wealth_step(purchase->table), slope = purchase->shop->price.food;
    CaravanMoney cost = purchase->shop->price.water * purchase->water + bias;
    int length = purchase->entry->shape->foods[purchase->water];
    runs->count = 0;
    for (int first = 0, end; first < length; first = end) {
        int64_t steps = (cost + first * slope) / step;
        end = slope ? (int)min64(ceil_div((steps + 1) * step - cost, slope), length) : length;
        runs->items[runs->count++] = (Run){.first = first, .end = end, .steps = steps};
    }
}

void purchase_next_row(Purchase *purchase, int water) {
    purchase->water = water;
    if (!purchase->finite) return;
    find_runs(purchase, 0, &purchase->down);
    find_runs(purchase, wealth_step(purchase->table) - 1, &purchase->up);
}

/* Copies whole vectors, so it may run past the end. The next run's copy then overwrites that. */
static inline void copy_run(char *to, const char *from, const Run *run, size_t cell_bytes) {
    enum { VECTOR_BYTES = 32 };
    for (size_t at = run->first * cell_bytes; at < run->end * cell_bytes; at += VECTOR_BYTES)
        memcpy(to + at, from + at, VECTOR_BYTES);
}

static ShopRow shop_row(const Purchase *purchase, int slot, int view, int wealth, char *record) {
    const Table *table = purchase->table;
    const Shape *shape = purchase->entry->shape;
    Pair price =
        pair_times(pair_sub(purchase->shop->price, table->valuation), max_int(table->scope.cell_boxes, 1));
    size_t plane = (size_t)view * (size_t)purchase->entry->wealths + (size_t)wealth;
    size_t cell = plane * shape->cells + shape->offsets[purchase->water];
    return (ShopRow){.peaks = purchase->peaks +
                              ((size_t)slot * (purchase->wealths + 1) + wealth) * purchase->row_bytes,
                     .choices = keeps_choices(table) ? (Choices *)record + cell / ROW_STEP : purchase->unread,
                     .end = shape_row_length(shape, purchase->water),
                     .valid = shape->foods[purchase->water],
                     .cost = purchase->water * ((double)price.water / CARAVAN_COIN),
                     .slope = (double)price.food / CARAVAN_COIN,
                     .sells_water = purchase->shop->sells[WATER],
                     .sells_food = purchase->shop->sells[FOOD]};
}

/* The runs from `first` up to `end` whose steps lie in a range, for ranges that only rise. */
typedef struct {
    int first, end;
} Window;

static void slide(Window *window, const Runs *runs, int64_t least, int64_t most) {
    while (window->first < runs->count && runs->items[window->first].steps < least) window->first++;
    while (window->end < runs->count && runs->items[window->end].steps <= most) window->end++;
}

/* Gives each stock of the window the value of the layer that the rest of this wealth pays for. */
static void gather(const Purchase *purchase, int wealth, const Runs *runs, Window window, const char *rows,
                   size_t stride) {
    const Layers *layers = &purchase->table->scope.layers;
    char *values = purchase->values + (size_t)wealth * purchase->row_bytes;
    size_t cell_bytes = purchase->table->kernels->cell_bytes;
    int shift = __builtin_ctz((unsigned)layers->parts), last = purchase->entry->layers - 1;
    int bias = layers->rounding == ROUNDED_UP ? layers->parts - 1 : 0;
    for (const Run *run = runs->items + window.first; run < runs->items + window.end; run++) {
        int layer = min_int((int)(wealth - run->steps + bias) >> shift, last);
        copy_run(values, rows + (size_t)layer * stride, run, cell_bytes);
    }
}

/* Leaves in `values`, for each wealth, its band of the row with the best purchase made. */
static void buy_by_wealth(const Purchase *purchase, int slot, int view, char *record, const char *rows,
                          size_t stride) {
    const Layers *layers = &purchase->table->scope.layers;
    bool is_up = layers->rounding == ROUNDED_UP;
    const Runs *held = is_up ? &purchase->up : &purchase->down,
               *spent = is_up ? &purchase->down : &purchase->up;
    int span = (purchase->finite - 1) * layers->parts;
    Window band = {0}, priced = {0}, affordable = {0};
    for (int wealth = (int)held->items[0].steps; wealth <= held->items[held->count - 1].steps + span;
         wealth++) {
        slide(&band, held, wealth - span, wealth);
        if (band.first >= band.end) continue;
        slide(&priced, spent, wealth - span - 1, wealth);
        slide(&affordable, &purchase->up, 0, wealth);
        gather(purchase, wealth, spent, priced, rows, stride);
        ShopRow row = shop_row(purchase, slot, view, wealth, record);
        row.values = purchase->values + (size_t)wealth * purchase->row_bytes;
        row.first = held->items[band.first].first / ROW_STEP * ROW_STEP;
        row.end = (held->items[band.end - 1].end + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
        row.valid = affordable.end ? purchase->up.items[affordable.end - 1].end : 0;
        purchase->table->kernels->shop(&row);
    }
}

/* Raises each layer's row to the value of its wealth. */
static void spread_to_layers(const Purchase *purchase, char *rows, size_t stride) {
    const Table *table = purchase->table;
    const Runs *held = table->scope.layers.rounding == ROUNDED_UP ? &purchase->up : &purchase->down;
    int length = shape_row_length(purchase->entry->shape, purchase->water);
    for (int layer = 0; layer < purchase->finite; layer++) {
        const char *values =
            purchase->values + (size_t)layer * table->scope.layers.parts * purchase->row_bytes;
        for (const Run *run = held->items; run < held->items + held->count; run++)
            copy_run(purchase->spare, values + (size_t)run->steps * purchase->row_bytes, run,
                     table->kernels->cell_bytes);
        const RowTerm terms[] = {{.row = rows + layer * stride}, {.row = purchase->spare}};
        table->kernels->best(rows + layer * stride, length, terms, 2, -INFINITY);
    }
}

/* Fills `spare` with the best of each layer and those just under it. */
static void cover_doubt(const Purchase *purchase, const char *rows, size_t stride) {
    int length = shape_row_length(purchase->entry->shape, purchase->water);
    for (int layer = 0; layer < purchase->entry->layers; layer++) {
        RowTerm terms[LAYERS_IN_DOUBT];
        int count = min_int(LAYERS_IN_DOUBT, layer + 1);
        for (int i = 0; i < count; i++) terms[i] = (RowTerm){.row = rows + (layer - i) * stride};
        purchase->table->kernels->best(purchase->spare + layer * purchase->row_bytes, length, terms, count,
                                       -INFINITY);
    }
}

void purchase_row(const Purchase *purchase, int slot, int view, char *record, char *rows, size_t stride) {
    const Table *table = purchase->table;
    if (purchase->finite) {
        bool is_in_doubt = purchase->forfeits && table->scope.layers.rounding == ROUNDED_UP;
        if (is_in_doubt) cover_doubt(purchase, rows, stride);
        buy_by_wealth(purchase, slot, view, record, is_in_doubt ? purchase->spare : rows,
                      is_in_doubt ? purchase->row_bytes : stride);
        spread_to_layers(purchase, rows, stride);
    }
    if (!purchase->entry->has_credit) return;
    ShopRow row = shop_row(purchase, slot, view, purchase->wealths, record);
    row.values = rows + (size_t)purchase->finite * stride;
    if (table->scope.cell_boxes)
        memcpy(record + shape_row_offset(table, purchase->entry->shape, purchase->water), row.values,
               (size_t)row.end * table->kernels->cell_bytes);
    table->kernels->shop(&row);
}

Pair purchase_target(const Table *table, const Model *model, const State *state, const Entry *entry, int view,
                     const char *record) {
    const Shop *shop = model_shop(model, state->day, state->place);
    const Shape *shape = entry->shape;
    size_t plane = (size_t)view * (size_t)entry->wealths;
    if (!entry->has_credit) {
        CaravanMoney funds = min64(state->funds, (entry->layers - 1) * table->scope.layers.step);
        plane += (size_t)((funds + pair_dot(shop->price, state->stock)) / wealth_step(table));
    }
    const Choices *choices = (const Choices *)record + plane * shape->cells / ROW_STEP;
    size_t water = (size_t)state->stock.water, food = (size_t)state->stock.food;
    while (choices[(shape->offsets[water] + food) / ROW_STEP].more_water >> food % ROW_STEP & 1) water++;
    while (!(choices[(shape->offsets[water] + food) / ROW_STEP].enough >> food % ROW_STEP & 1)) food++;
    return (Pair){(int64_t)water, (int64_t)food};
}
