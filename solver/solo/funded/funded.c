/* Keeps the days of a table with funds, and reads them.
 *
 * The table is worked out backwards and read forwards, and seldom fits in memory. The size of a day is known
 * only once it is made, so days are kept until the memory is full. Then one goes for each that comes. A day
 * that is wanted again is worked out from the next one that was kept. The schedule of table/storage.c would
 * not serve, since it needs days of one size that is known beforehand.
 *
 * State: the days in memory.
 * Cost: the day that goes is the one that leaves the shortest gap for its distance from the day being read.
 * So the gaps widen with the distance, and five days in memory read thirty in about three passes.
 * Why it is right: a day depends only on the next, so it is the same every time. */
#include "solo/funded/funded.h"

#include "base/thresholds.h"
#include "solo/table/precision.h"
#include "solo/table/survey.h"

enum { SMALLEST_CHUNK = 4096 };

double funded_most_work(const Model *model, const Table *survey, Layers layers) {
    Pair cheapest = model_cheapest_price(model);
    double work = 0;
    for (int day = survey->scope.root.day; day < survey->days; day++)
        for (int i = 0; i < survey->entries[day].count; i++) {
            const Entry *entry = &survey->entries[day].items[i];
            double stock =
                (double)(cheapest.water * entry->shape->rows + cheapest.food * entry->shape->foods[0]) / 3;
            double share = (double)(entry->wealth + 1) / ((double)(entry->wealth + 1) + stock);
            work += (double)entry->shape->cells * share * entry->terms *
                    (LANES + share * (double)entry_layers(entry, layers));
        }
    return work;
}

static void release(FundedTable *table, FundedDay *day) {
    pool_give_back(&table->induction.pool, &day->chunks);
    budget_clear(day->budget);
    day->survey = NULL;
}

static double held_bytes(const FundedTable *table) {
    double bytes = (double)table->peaks.chunks.bytes;
    for (int day = 0; day < table->induction.survey->days; day++)
        bytes += (double)table->days[day].chunks.bytes;
    return bytes;
}

/* The day after `newest` that is least missed by one who reads `wanted` next; or 0 if none is kept. */
static int least_missed(const FundedTable *table, int newest, int wanted) {
    int days = table->induction.survey->days, chosen = 0, before = newest, last = 0;
    double least = INFINITY;
    for (int day = newest + 1; day <= days; day++) {
        if (day < days && !table->days[day].survey) continue;
        double missed =
            (day - before) / sqrt(day - wanted + 1.0) / ((double)table->days[last].chunks.bytes + 1);
        if (last && missed < least) {
            least = missed;
            chosen = last;
        }
        before = last ? last : newest;
        last = day;
    }
    return chosen;
}

/* Leaves room for about one more day like the newest. */
static void make_room(FundedTable *table, int newest, int wanted) {
    double next = 1.1 * (double)table->days[newest].chunks.bytes;
    for (int day; held_bytes(table) + next > table->allowance && (day = least_missed(table, newest, wanted));)
        release(table, &table->days[day]);
}

/* Works back to this day from the first after it that is in memory. False if that passes the limits. */
static bool restore(CaravanBudget *budget, FundedTable *table, int wanted, double most_work) {
    FundedInduction *induction = &table->induction;
    int days = induction->survey->days, from = wanted;
    double most_bytes = fmin(FUNDED_DAY_BYTES * (induction->layers.rounding == NOT_ROUNDED ? 2 : 1),
                             table_allowance(budget) / 3);
    while (from < days && !table->days[from].survey) from++;
    for (int day = from - 1; day >= wanted; day--) {
        budget_progress(budget, "tables", 1 - (day + 1.0) / days);
        make_room(table, day + 1, wanted);
        funded_induce(budget, induction, day, &table->days[day + 1], false, &table->days[day]);
        table->largest_day = fmax(table->largest_day, (double)table->days[day].chunks.bytes);
        if (isfinite(most_work) && ((double)induction->work > most_work || table->largest_day > most_bytes))
            return false;
    }
    return true;
}

FundedTable *funded_build(CaravanBudget *budget, const Model *model, const Table *survey, Layers layers,
                          Strip strip, double most_work) {
    double row_bytes = funded_row_bytes(survey, layers);
    if (row_bytes > FUNDED_ROW_BYTES) return NULL;
    bool keeps_days = !layers_round_up(layers) && !(budget->switches & CHECKPOINTED);
    FundedTable *table = NEW(budget, FundedTable, 1);
    *table = (FundedTable){
        .induction = {.model = layout_apply(budget, &survey->layout, model),
                      .survey = survey,
                      .layers = layers,
                      .strip = strip,
                      .tolerance = model_forfeits(model) || survey->scope.precise
                                       ? 0
                                       : LEAST_TOLERANCE / 4 / max_int(model->days, 1),
                      .pool = {.budget = budget_scratch(budget),
                               .chunk_bytes = (size_t)(row_bytes / SMALLEST_CHUNK + 1) * SMALLEST_CHUNK}},
        .days = NEW(budget, FundedDay, model->days + 1),
        .peaks.budget = budget_scratch(budget),
        .allowance = keeps_days ? fmin(FUNDED_BYTES, table_allowance(budget) / 2) : 0};
    for (int day = 0; day <= model->days; day++) table->days[day].budget = budget_scratch(budget);
    if (!restore(budget, table, survey->scope.root.day, most_work)) return NULL;
    table->work = (double)table->induction.work;
    return table;
}

bool funded_is_whole(const FundedTable *table) {
    const Table *survey = table->induction.survey;
    for (int day = survey->scope.root.day; day < survey->days; day++)
        if (!table->days[day].survey) return false;
    return true;
}

void funded_narrow(FundedTable *table, const Table *survey) {
    table->induction.survey = survey;
}

static void release_before(FundedTable *table, int day) {
    release(table, &table->peaks);
    for (int earlier = 0; earlier < day; earlier++) release(table, &table->days[earlier]);
}

void funded_seek(CaravanBudget *budget, FundedTable *table, int day) {
    if (table->peaks.survey && table->peaks_day == day) return;
    release_before(table, day + 1);
    restore(budget, table, day + 1, INFINITY);
    if (day == table->induction.survey->scope.root.day) return;
    make_room(table, day + 1, day + 1);
    table->peaks_day = day;
    funded_induce(budget, &table->induction, day, &table->days[day + 1], true, &table->peaks);
}

void funded_rewind(CaravanBudget *budget, FundedTable *table, int day) {
    release_before(table, day);
    restore(budget, table, day + 1, INFINITY);
    restore(budget, table, day, INFINITY);
}

/* The values of one stock. */
typedef struct {
    const void *values;
    int64_t first, count; /* the count is 0 if the plane lacks the stock */
} Values;

static inline Values values_in(const FundedPlane *plane, Pair stock) {
    const Row *row = plane && stock.water < plane->count ? &plane->rows[stock.water] : NULL;
    if (!row || stock.food < row->least_food || stock.food >= row->foods) return (Values){0};
    const uint32_t *start = row->starts + (row->foods - 1 - stock.food);
    return (Values){.values = row->values, .first = start[0], .count = start[1] - start[0]};
}

static inline double value_at(const FundedTable *table, Values values, int64_t layer) {
    if (!values.count || layer < 0) return -INFINITY;
    int64_t at = values.first + min64(layer, values.count - 1);
    return table->induction.survey->scope.precise ? ((const double *)values.values)[at]
                                                  : ((const float *)values.values)[at];
}

static inline Values values_of(const FundedTable *table, const State *state) {
    return values_in(
        funded_plane(&table->days[state->day], state->day, state->place, state->items, state->memory),
        state->stock);
}

double funded_value(const FundedTable *table, const State *state) {
    Layers layers = table->induction.layers;
    Values values = values_of(table, state);
    int64_t layer = layer_of(layers, state->funds);
    double value = value_at(table, values, layer);
    if (layers.rounding != INTERPOLATED || !layer || isinf(value)) return value;
    return value + (value_at(table, values, layer - 1) - value) *
                       (double)(layer * layers.step - state->funds) / (double)layers.step;
}

CaravanMoney funded_useful_funds(const FundedTable *table, const State *state) {
    Values values = values_of(table, state);
    return values.count ? min64(state->funds, (values.count - 1) * table->induction.layers.step)
                        : state->funds;
}

typedef struct {
    const FundedTable *table;
    const FundedPlane *peaks;
    const Shop *shop;
    int64_t wealth; /* in layers */
} Buyer;

static double peak_of(const Buyer *buyer, Pair stock) {
    Values values = values_in(buyer->peaks, stock);
    return values.count ? value_at(buyer->table, values,
                                   buyer->wealth - pair_dot(buyer->shop->price, stock) /
                                                       buyer->table->induction.layers.step)
                        : -INFINITY;
}

/* Peaks only fall as a stock grows, so doubling and then halving a stride finds the most of a good that keeps
 * this one. */
static Pair furthest(const Buyer *buyer, Pair stock, int good, double peak) {
    bool is_growing = true;
    for (int64_t stride = buyer->shop->sells[good]; stride; stride = is_growing ? stride * 2 : stride / 2) {
        Pair further = pair_add(stock, good == WATER ? (Pair){stride, 0} : (Pair){0, stride});
        bool keeps = peak_of(buyer, further) >= peak;
        if (keeps) stock = further;
        is_growing &= keeps;
    }
    return stock;
}

/* The best stock is the largest that has the same peak. Within a strip, the way there is a zigzag. */
static Pair climb(const Buyer *buyer, Pair stock) {
    for (double peak = peak_of(buyer, stock); isfinite(peak);) {
        Pair wetter = furthest(buyer, stock, WATER, peak);
        stock = furthest(buyer, wetter, FOOD, peak);
        if (stock.food == wetter.food) break;
    }
    return stock;
}

/* Most buyers of one wealth want what a buyer with no stock does, so that is noted. Any thread would note the
 * same. */
static Pair target_from_nothing(Buyer buyer) {
    const int64_t width = CARAVAN_MAX_LOAD + 1;
    buyer.wealth = min64(buyer.wealth, values_in(buyer.peaks, (Pair){0, 0}).count - 1);
    _Atomic int64_t *note = &buyer.peaks->targets[buyer.wealth];
    if (!*note) {
        Pair target = climb(&buyer, (Pair){0, 0});
        *note = target.water * width + target.food + 1;
    }
    return (Pair){(*note - 1) / width, (*note - 1) % width};
}

Pair funded_target(const FundedTable *table, const State *state, int view) {
    const Shop *shop = model_shop(table->induction.model, state->day, state->place);
    Buyer buyer = {.table = table,
                   .peaks = funded_plane(&table->peaks, state->day, state->place, state->items, view),
                   .shop = shop,
                   .wealth =
                       (state->funds + pair_dot(shop->price, state->stock)) / table->induction.layers.step};
    if (!buyer.peaks) return state->stock;
    Pair usual = shop->sells[WATER] && shop->sells[FOOD] ? target_from_nothing(buyer) : state->stock;
    bool will_do =
        pair_within(state->stock, usual) && peak_of(&buyer, usual) >= peak_of(&buyer, state->stock);
    return climb(&buyer, will_do ? usual : state->stock);
}
