/* Steps and purchases for sets of labels.
 *
 * A purchase does not change a label's wealth, which is its funds plus its stock at the shop's prices. So the
 * best way to a stock starts from the wealthiest label that has no more of either good.
 *
 * State: going up in water, the wealthiest label so far for each count of food.
 * Cost: the labels for a step. For a purchase, the rows whose bound allows anything, each as far as it does.
 * Why it is right: a bound before buying covers every larger stock, so nothing lies beyond the first stock at
 * which it fails even the greatest wealth. */
#include "solo/forward/labels.h"

/* Past this the stocks take too long to go through. */
enum { MOST_STOCKS = 16 << 20, LABELS_A_CHUNK = 1 << 16 };

typedef struct Origin {
    CaravanMoney wealth; /* -1 if there is no label */
    const Label *label;
} Origin;

Collector collector_open(CaravanBudget *budget, const Model *model, Pair most) {
    int64_t stocks = (most.water + 1) * (most.food + 1);
    if (stocks > MOST_STOCKS)
        budget_fail(budget, CARAVAN_LIMIT, "/rules/load_limit",
                    "The packs could hold %lld different stocks, and this operation takes at most %d. Lower "
                    "load_limit.",
                    (long long)stocks, MOST_STOCKS);
    return (Collector){.budget = budget,
                       .model = model,
                       .most = most,
                       .slots = NEW(budget, int *, most.water + 1),
                       .columns = NEW_RAW(budget, Origin, most.food + 1)};
}

/* Labels crowd into a few rows, so a row is made only when it is first used. */
static inline int *slot_of(const Collector *collector, int64_t water, int64_t food) {
    int **row = &collector->slots[water];
    if (!*row) *row = NEW(collector->budget, int, collector->most.food + 1);
    return &(*row)[food];
}

void collect_step(Collector *collector, Labels from, const Transition *by, const Filter *shared) {
    const Filter filter = *shared; /* copies, which the stores below cannot change */
    const Pair use = by->step.use, weight = collector->model->weight;
    const CaravanMoney income = by->step.income;
    const int64_t room = model_room(collector->model, by->items);
    for (const Label *parent = from.items; parent < from.items + from.count; parent++) {
        Pair left = {parent->water - use.water, parent->food - use.food};
        CaravanMoney funds = parent->funds + income;
        if (left.water < 0 || left.food < 0 || !filter_keeps(&filter, funds, left.water, left.food)) continue;
        if (pair_dot(weight, left) > room) continue;
        Label label = {.parent = parent,
                       .by = by,
                       .funds = funds,
                       .water = (int32_t)left.water,
                       .food = (int32_t)left.food};
        int *slot = slot_of(collector, left.water, left.food);
        if (!*slot) {
            PUSH(collector->budget, collector->labels) = label;
            *slot = collector->labels.count;
        } else if (funds > collector->labels.items[*slot - 1].funds) {
            collector->labels.items[*slot - 1] = label;
        }
    }
}

void collector_restart(Collector *collector, CaravanBudget *home) {
    collector->home = home;
    collector->chunks_used = collector->chunk_rest = 0;
}

static Label *room_for(Collector *collector, int count) {
    if (count > LABELS_A_CHUNK / 2) return NEW_RAW(collector->home, Label, count);
    if (count > collector->chunk_rest) {
        if (collector->chunks_used == collector->chunks.count) {
            Label *chunk = NEW_RAW(collector->budget, Label, LABELS_A_CHUNK);
            PUSH(collector->budget, collector->chunks) = chunk;
        }
        collector->chunks_used++;
        collector->chunk_rest = LABELS_A_CHUNK;
    }
    collector->chunk_rest -= count;
    return collector->chunks.items[collector->chunks_used - 1] + LABELS_A_CHUNK - collector->chunk_rest -
           count;
}

Labels collector_take(Collector *collector) {
    int count = collector->labels.count;
    if (!count) return (Labels){0};
    for (int i = 0; i < count; i++)
        *slot_of(collector, collector->labels.items[i].water, collector->labels.items[i].food) = 0;
    collector->labels.count = 0;
    if (collector->is_greedy) count = 1;
    collector->kept += count;
    Label *taken = memcpy(room_for(collector, count), collector->labels.items, (size_t)count * sizeof(Label));
    return (Labels){.items = taken, .count = count};
}

typedef struct {
    Collector *collector;
    Labels from;
    const Transition *by;
    const Shop *shop;
    Pair price;
    const Filter *before, *after;
    Pair least, most;     /* of the labels' stocks */
    CaravanMoney richest; /* of their wealths */
} Sale;

static bool leads_anywhere(const Sale *sale, int64_t water, int64_t food) {
    CaravanMoney funds = sale->richest - pair_dot(sale->price, (Pair){water, food});
    bool sells_both = sale->shop->sells[WATER] && sale->shop->sells[FOOD];
    return funds >= 0 && (!sale->before || !sells_both || filter_keeps(sale->before, funds, water, food));
}

static bool row_has_promise(const Sale *sale, int64_t water) {
    const Filter *after = sale->after;
    if (sale->richest - sale->price.water * water >= after->failing_funds) return true;
    return caravan_coins(sale->richest) + bound_of_row(&after->plane, water, sale->price, sale->least.food) >=
           after->floor;
}

/* The wealthier of the two, or the row's own label at this stock if that is as wealthy. */
static inline Origin with_own_label(const Sale *sale, Origin origin, int64_t water, int64_t food) {
    const int *row = sale->collector->slots[water];
    int slot = row ? row[food] : 0;
    if (!slot) return origin;
    const Label *label = &sale->from.items[slot - 1];
    CaravanMoney wealth = label->funds + pair_dot(sale->price, (Pair){water, food});
    return wealth >= origin.wealth ? (Origin){.wealth = wealth, .label = label} : origin;
}

static void sell_row(const Sale *sale, int64_t water, int64_t most_food) {
    Collector *collector = sale->collector;
    const Origin none = {.wealth = -1};
    Origin left = none;
    for (int64_t food = sale->least.food; food <= most_food; food++) {
        if (food % 16 == 0 && !leads_anywhere(sale, water, food)) return;
        Origin below = sale->shop->sells[WATER] ? collector->columns[food] : none;
        Origin from = below.wealth > left.wealth ? below : left;
        CaravanMoney funds = from.wealth - pair_dot(sale->price, (Pair){water, food});
        if (from.label && funds >= 0 && filter_keeps(sale->after, funds, water, food))
            PUSH(collector->budget, collector->labels) = (Label){.parent = from.label,
                                                                 .by = sale->by,
                                                                 .funds = funds,
                                                                 .water = (int32_t)water,
                                                                 .food = (int32_t)food};
        if (sale->shop->sells[FOOD]) left = with_own_label(sale, from, water, food);
    }
}

static void mark_labels(Sale *sale) {
    for (int i = 0; i < sale->from.count; i++) {
        const Label *label = &sale->from.items[i];
        Pair stock = {label->water, label->food};
        *slot_of(sale->collector, stock.water, stock.food) = i + 1;
        sale->least = pair_min(sale->least, stock);
        sale->most = pair_max(sale->most, stock);
        sale->richest = max64(sale->richest, label->funds + pair_dot(sale->price, stock));
    }
}

void collect_purchases(Collector *collector, Labels from, const Transition *by, const Shop *shop, Pair price,
                       const Filter *before, const Filter *after) {
    const Model *model = collector->model;
    Sale sale = {.collector = collector,
                 .from = from,
                 .by = by,
                 .shop = shop,
                 .price = price,
                 .before = before,
                 .after = after,
                 .least = collector->most};
    mark_labels(&sale);
    for (int64_t food = sale.least.food; food <= collector->most.food; food++)
        collector->columns[food] = (Origin){.wealth = -1};
    int64_t room = model_room(model, by->items),
            most_water = shop->sells[WATER] ? collector->most.water : sale.most.water;
    most_water = min64(most_water, room / model->weight.water);
    for (int64_t water = sale.least.water;
         water <= most_water && leads_anywhere(&sale, water, sale.least.food); water++) {
        if (water % 64 == 0) budget_poll(collector->budget);
        int64_t most_food = min64(shop->sells[FOOD] ? collector->most.food : sale.most.food,
                                  model_food_beside(model, room, water));
        if (collector->is_greedy && collector->labels.count) break;
        if (row_has_promise(&sale, water)) sell_row(&sale, water, most_food);
        for (int64_t food = sale.least.food; water <= sale.most.water && food <= sale.most.food; food++)
            collector->columns[food] = with_own_label(&sale, collector->columns[food], water, food);
    }
    for (int i = 0; i < from.count; i++) *slot_of(collector, from.items[i].water, from.items[i].food) = 0;
}
