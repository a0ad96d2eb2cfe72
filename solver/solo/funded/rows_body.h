/* Fills one row of a table with funds. The including file defines the type Value, a Whole number of its size,
 * and the name ROW_FILL.
 *
 * Each stock has a short array of values, by layer of funds. A step reads tomorrow's array for the stock that
 * it leaves, moved along by its income. For a purchase, note that buying does not change a player's wealth,
 * which is funds plus stock at the shop's prices. A stock's net value is its value less its cost. Its peak,
 * for some wealth, is the greatest net value of the stocks at least as large, each with the funds that the
 * rest of that wealth leaves. That is the greatest of its own and the peaks of the two stocks with one box
 * more.
 *
 * State: the peaks of this row and the last.
 * Cost: the stocks, times the steps of every weather, times the layers that make a difference.
 * Why it is right: every rounding, of wealth and of what is left, goes the table's own way, and more funds
 * are never worse. Where failing forfeits them, that holds for the payoff but not for the money to come. So
 * there no step is skipped, and a table rounded up takes the best of all the layers that the true funds could
 * be in.
 *
 * That is loose, and an interpolated table does better where the funds are ample. It lets a player buy
 * anything for all that they have. Each policy's payoff is then convex in the funds, and so is the best of
 * them, so a line between two layers is a bound. */
#include "solo/funded/rows.h"

typedef Value Vector __attribute__((vector_size(LANES * sizeof(Value)), aligned(sizeof(Value)), may_alias));
typedef Whole Mask __attribute__((vector_size(LANES * sizeof(Value))));

#define AT(values, i) (*(Vector *)((values) + (i)))
#define ALL(x) ((Vector){x, x, x, x, x, x, x, x})
#define CHOOSE(mask, a, b) ((Vector)(((mask) & (Mask)(a)) | (~(mask) & (Mask)(b))))
#define POSITIONS ((Mask){0, 1, 2, 3, 4, 5, 6, 7})
#ifndef TARGET
#define TARGET
#define LARGER(a, b) CHOOSE((a) > (b), a, b)
#endif
#define INLINE TARGET static inline __attribute__((always_inline))

/* A stock's work beside that of its values, and a term's. */
enum { WORK_OF_A_STOCK = 40, WORK_OF_A_TERM = 12 };

/* Tomorrow's rows are seldom in the processor's cache, and too many are read at once for it to foresee. */
enum { PREFETCHED = 96 };

/* Values by layer, of which the last goes on for ever. */
typedef struct {
    const Value *values;
    int count;
    Value gain; /* to be added to each */
} Array;

INLINE Value larger(Value a, Value b) {
    return a > b ? a : b;
}

/* The count is at least 1. */
INLINE void fill(Value *out, int count, Value value) {
    AT(out, 0) = ALL(value);
    for (int i = LANES; i < count; i += LANES) AT(out, i) = ALL(value);
}

INLINE void extend(Value *values, int count, int wanted) {
    if (count < wanted) fill(values + count, wanted - count, values[count - 1]);
}

INLINE void raise_to(Value *out, int count, Array array) {
    const Vector last = ALL(array.values[array.count - 1]);
    for (int i = 0; i < count; i += LANES) {
        Vector values =
            CHOOSE(POSITIONS < array.count - i, AT(array.values, min_int(i, array.count)), last) + array.gain;
        AT(out, i) = LARGER(AT(out, i), values);
    }
}

INLINE Array array_in(const Row *row, int food) {
    const uint32_t *start = row->starts + (row->foods - 1 - food);
    return (Array){.values = (const Value *)row->values + start[0], .count = (int)(start[1] - start[0])};
}

/* Without its first layers. */
INLINE Array from_layer(Array array, int layer) {
    layer = min_int(layer, array.count - 1);
    return (Array){.values = array.values + layer, .count = array.count - layer, .gain = array.gain};
}

/* The steps that the stock covers, as arrays. `floor` is raised to what some step is worth with any funds. */
INLINE int list_arrays(const RowTask *task, Terms terms, int food, int layers, Array *arrays, Value *floor) {
    int count = 0;
    for (const Term *term = terms.items; term < terms.items + terms.count; term++) {
        if (food < term->least_food || food > term->most_food) continue;
        if (!term->row) {
            *floor = larger(*floor, (Value)(term->gain + term->slope * food));
            continue;
        }
        Array array = from_layer(array_in(term->row, food - term->food), term->layers);
        array.count = min_int(array.count, layers);
        array.gain = (Value)term->gain;
        __builtin_prefetch(array.values + PREFETCHED);
        if (!task->forfeits) *floor = larger(*floor, array.values[0] + array.gain);
        arrays[count++] = array;
    }
    return count;
}

/* The best step of one weather, for each layer. Returns the count of layers that differ. A forfeit is left
 * for later, so that where nothing else can be done there is one layer, of -infinity. */
INLINE int take_best(RowTask *task, Terms terms, int food, int layers, Array *arrays, Value *out) {
    Value floor = task->forfeits ? (Value)-INFINITY : (Value)task->failure;
    int listed = list_arrays(task, terms, food, layers, arrays, &floor), count = 1;
    const Value beaten = task->forfeits ? (Value)-INFINITY : floor;
    for (int i = 0; i < listed; i++) {
        if (arrays[i].values[arrays[i].count - 1] + arrays[i].gain <= beaten) arrays[i].count = 0;
        count = max_int(count, arrays[i].count);
    }
    fill(out, count, floor);
    for (int i = 0; i < listed; i++) {
        task->work += WORK_OF_A_TERM + (arrays[i].count ? count : 0);
        if (arrays[i].count) raise_to(out, count, arrays[i]);
    }
    return count;
}

/* A table rounded up must forfeit the least funds that a layer stands for. */
INLINE void allow_forfeit(const RowTask *task, Value *values, int count) {
    Value step = (Value)((double)task->layers.step / CARAVAN_COIN), failure = (Value)task->failure;
    for (int i = 0; i < count; i += LANES) {
        Mask layers = POSITIONS + (i - (task->layers.rounding == ROUNDED_UP));
        Vector failing = failure - step * __builtin_convertvector(layers & (layers > 0), Vector);
        AT(values, i) = LARGER(AT(values, i), failing);
    }
}

/* Ends a stock whose values have been written after the row's others. */
INLINE void close_stock(Row *row, int food, int count, Value tolerance) {
    uint32_t *start = row->starts + (row->foods - 1 - food);
    Value *values = (Value *)row->values + start[0], last = values[count - 1];
    while (count > 1 && values[count - 2] >= last - tolerance && values[count - 2] <= last) count--;
    values[count - 1] = last;
    start[1] = start[0] + (uint32_t)count;
}

INLINE Value *next_stock(const Row *row, int food) {
    return (Value *)row->values + row->starts[row->foods - 1 - food];
}

/* What a stock costs, in whole layers and in coins, and the layers more that it costs with one more box. */
typedef struct {
    int is_between; /* 1 if it lies between two layers */
    int to_water, to_food;
    Value coins, rest; /* the second is the part of a layer that it has over */
} Cost;

INLINE Cost cost_of(const RowTask *task, int food) {
    Pair price = task->shop->price;
    CaravanMoney step = task->layers.step, cost = pair_dot(price, (Pair){task->water, food}),
                 rest = cost % step;
    return (Cost){.is_between = rest != 0,
                  .to_water = (int)min64((rest + price.water) / step, INT32_MAX / 2),
                  .to_food = (int)min64((rest + price.food) / step, INT32_MAX / 2),
                  .coins = (Value)((double)cost / CARAVAN_COIN),
                  .rest = (Value)((double)rest / (double)step)};
}

/* Each value becomes one that lies `share` of the way to the next. */
INLINE void interpolate(Value *values, int count, Value share) {
    values[count] = values[count - 1];
    for (int i = 0; i < count && isfinite(values[0]); i += LANES)
        AT(values, i) += share * (AT(values, i + 1) - AT(values, i));
}

/* The stock's own net values, by wealth. */
INLINE void write_net_values(const RowTask *task, Value *peaks, int wealths, Array own, Cost cost) {
    enum { LAYERS_IN_DOUBT = 2 };
    const Rounding rounding = task->layers.rounding;
    int first = rounding == INTERPOLATED ? 1 : cost.is_between;
    fill(peaks, wealths, (Value)-INFINITY);
    raise_to(peaks + first, wealths - first, from_layer(own, rounding == ROUNDED_UP ? first : 0));
    for (int lower = 1; rounding == ROUNDED_UP && task->forfeits && lower <= LAYERS_IN_DOUBT; lower++)
        raise_to(peaks + lower, wealths - lower, own);
    if (rounding != INTERPOLATED) return;
    peaks[0] = peaks[1] + (Value)((double)task->layers.step / CARAVAN_COIN);
    interpolate(peaks, wealths, 1 - cost.rest);
}

/* Raises the peaks to those of a stock with one box more, which costs this many layers more. */
INLINE void raise_to_neighbour(const RowTask *task, Value *peaks, int wealths, Array neighbour, int dearer) {
    if (dearer < wealths) raise_to(peaks + dearer, wealths - dearer, neighbour);
    for (int i = 0; task->layers.rounding == INTERPOLATED && i < min_int(dearer, wealths); i++)
        peaks[i] = larger(peaks[i], neighbour.values[0] +
                                        (Value)((double)((dearer - i) * task->layers.step) / CARAVAN_COIN));
}

/* Raises the values to those with the best purchase. Peak i is for a wealth of i layers more than the stock's
 * cost, rounded down. */
INLINE int buy(RowTask *task, View view, int food, int layers, Cost cost, Value *values, int count) {
    enum { MOST_ADDED = 3 };
    bool has_water = task->shop->sells[WATER] && food >= view.wetter->least_food && food < view.wetter->foods;
    bool has_food = task->shop->sells[FOOD] && food + 1 < task->foods;
    Array own = {.values = values, .count = count, .gain = -cost.coins};
    Array wetter = has_water ? array_in(view.wetter, food) : own,
          fuller = has_food ? array_in(view.peaks, food + 1) : own;
    int wealths = count + (task->forfeits ? MOST_ADDED : 1);
    if (has_water) wealths = max_int(wealths, wetter.count + cost.to_water);
    if (has_food) wealths = max_int(wealths, fuller.count + cost.to_food);
    wealths = min_int(wealths, layers + 1);

    Value *peaks = next_stock(view.peaks, food);
    write_net_values(task, peaks, wealths, own, cost);
    if (has_water) raise_to_neighbour(task, peaks, wealths, wetter, cost.to_water);
    if (has_food) raise_to_neighbour(task, peaks, wealths, fuller, cost.to_food);
    close_stock(view.peaks, food, wealths, 0);

    Array best =
        from_layer(array_in(view.peaks, food), task->layers.rounding == ROUNDED_UP ? cost.is_between : 0);
    best.gain = cost.coins;
    if (task->layers.rounding == INTERPOLATED) {
        Value *between = (Value *)task->buffers + (ptrdiff_t)task->skies * task->buffer_length;
        for (int i = 0; i < best.count; i += LANES) AT(between, i) = AT(best.values, i);
        interpolate(between, best.count, cost.rest);
        best.values = between;
    }
    int wanted = max_int(count, min_int(best.count, layers));
    extend(values, count, wanted);
    raise_to(values, wanted, best);
    task->work += 2 * WORK_OF_A_STOCK + 6 * (int64_t)wealths;
    return wanted;
}

/* The mean over the weathers, or in the worst case the least. */
INLINE void fold(const RowTask *task, const double *odds, int count, Value *out) {
    for (int i = 0; i < count; i += LANES) {
        Vector sum = ALL(task->is_worst_case ? (Value)INFINITY : 0);
        const Value *values = task->buffers;
        for (int sky = 0; sky < task->skies; sky++, values += task->buffer_length) {
            if (odds[sky] == 0) continue;
            if (task->is_worst_case)
                sum = CHOOSE(AT(values, i) < sum, AT(values, i), sum);
            else
                sum += (Value)odds[sky] * AT(values, i);
        }
        AT(out, i) = sum;
    }
}

/* Brings the weathers' values to one count, and returns it. They take a forfeit unless all of them must. */
INLINE int align(const RowTask *task, const int *counts, int layers) {
    int most = 1, lost = 0;
    Value *values = task->buffers;
    for (int sky = 0; sky < task->skies; sky++, values += task->buffer_length) {
        most = max_int(most, counts[sky]);
        lost += task->forfeits && isinf(values[counts[sky] - 1]);
    }
    if (lost && lost < task->skies) most = layers;
    values = task->buffers;
    for (int sky = 0; sky < task->skies; sky++, values += task->buffer_length) {
        extend(values, counts[sky], most);
        if (task->forfeits && lost < task->skies) allow_forfeit(task, values, most);
    }
    return most;
}

INLINE void fill_stock(RowTask *task, int food, Array *arrays) {
    double affordable = task->layers_left - task->layers_a_food * food;
    int layers = affordable < task->most_layers ? max_int((int)affordable, 1) : task->most_layers;
    Cost cost = task->shop ? cost_of(task, food) : (Cost){0};
    int counts[CARAVAN_MAX_SKIES];
    Value *values = task->buffers;
    for (int sky = 0; sky < task->skies; sky++, values += task->buffer_length) {
        counts[sky] = take_best(task, task->terms[sky], food, layers, arrays, values);
        if (task->shop && !task->buys_in_evening)
            counts[sky] = buy(task, task->views[sky], food, layers, cost, values, counts[sky]);
    }
    int most = align(task, counts, layers);
    for (int memory = 0; memory < task->memories; memory++) {
        Value *out = next_stock(&task->out[memory], food);
        fold(task, task->odds[memory], most, out);
        int count = task->shop && task->buys_in_evening
                        ? buy(task, task->views[memory], food, layers, cost, out, most)
                        : most;
        close_stock(&task->out[memory], food, count, (Value)task->tolerance);
        task->work += WORK_OF_A_STOCK;
    }
}

/* It works on a copy of the task, which its stores cannot change. */
TARGET void ROW_FILL(RowTask *shared) {
    _Static_assert(sizeof(Array) <= sizeof(Term), "an array fits in the room of a term");
    RowTask task = *shared;
    for (int food = task.foods - 1; food >= task.least_food; food--)
        if (task.takes_only_best)
            close_stock(
                task.out, food,
                take_best(&task, task.terms[0], food, INT32_MAX, task.arrays, next_stock(task.out, food)), 0);
        else
            fill_stock(&task, food, task.arrays);
    shared->work = task.work;
}
