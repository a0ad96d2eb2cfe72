/* Backward induction over the futures of prices.c.
 *
 * A charge for each kg is not enough to keep a leg within the load limit: it lets a long stay in a mine
 * borrow room from a short one. So the ways to go on from a place are sorted into bands, by the kg that they
 * use before the next shop, and a band that cannot be carried is dropped. Each band has its own charge. With
 * one charge for all, a full leg could carry cheap boxes in the room that a short one leaves. That error
 * would recur at every shop, so that in a long game the bound would drop hardly any label.
 *
 * State: a future for each band of each day, place and bag of items that a game can come to.
 * Cost: those futures, times the steps, times the cells of the grid of prices. Neither the load limit nor the
 * funds add to it. A level with many entries gets fewer bands, and then a coarser grid.
 * Why it is right: it tries every step of a player who has credit and may throw boxes away. A band claims the
 * least need and the greatest value of any of its ways. A crowd only uses more and earns less, and each shop
 * has the lesser of its two prices. */
#include "solo/forward/upper_bound.h"

#include "base/thresholds.h"
#include "base/vectors.h"
#include "model/variants.h"

#include <string.h>

enum { MOST_BANDS = 128 };

/* Ways to go on that use about as much before their next shop or the end. */
typedef struct {
    int64_t kg;
    Pair need;     /* the least of each good that they use before it is sold */
    float *values; /* their future; NULL while the band is empty */
} Band;

typedef struct {
    Band *items; /* the lightest first */
    int count;
} Bands;

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    UpperBound *bound;
    int *counts; /* of entries, by day */
    int64_t entries;
    LIST(Step) steps;
    int band_count;
    float *values, *spare; /* [band][cell]: of the bands that are being filled, and of those last taken */
    Band *bands;           /* all are empty between entries */
    int64_t room;          /* kg, of the entry in hand */
    double bands_a_kg;
    CaravanBudget *today;  /* which is cleared every other day */
    const Bands *tomorrow; /* by entry */
} Builder;

static int *slots_of(const UpperBound *bound, int day, int place) {
    return bound->slots[day] + (size_t)place * bound->bags.count;
}

static const Future *future_in(const UpperBound *bound, int day, int place, int bag) {
    int slot = day < bound->model->days ? slots_of(bound, day, place)[bag] : 0;
    return slot ? bound->futures[day][slot - 1] : NULL;
}

/* The steps from a place, after which the end is still in reach. There are none if nobody is there. */
static void list_steps(Builder *builder, int day, int place) {
    const Model *model = builder->model;
    const int *slots = slots_of(builder->bound, day, place);
    builder->steps.count = 0;
    bool is_reached = false;
    for (int bag = 0; bag < builder->bound->bags.count && !is_reached; bag++) is_reached = slots[bag];
    if (!is_reached) return;
    Step step;
    FOR_EACH_STEP (step, model, day + 1, model->weather.known[day], place)
        if (step_to_end(model, &step) < model->days - day && model_load(model, step.use) <= model->load_limit)
            PUSH(builder->budget, builder->steps) = step;
}

/* The bag after the step, or -1 if there is none. */
static int bag_after(const Builder *builder, const Step *step, int bag, Items *items) {
    if (!step->item && step->action != CARAVAN_MINE) return bag;
    if (!step_change_items(step, items) || model_room(builder->model, *items) < 0) return -1;
    return bags_find(&builder->bound->bags, *items);
}

static void reach(const Builder *builder, int day, int place, int bag) {
    int *slot = &slots_of(builder->bound, day, place)[bag];
    if (!*slot) *slot = ++builder->counts[day];
}

static void spread(Builder *builder, int day, int place) {
    const UpperBound *bound = builder->bound;
    list_steps(builder, day, place);
    for (int bag = 0; builder->steps.count && bag < bound->bags.count; bag++) {
        if (!slots_of(bound, day, place)[bag]) continue;
        const Items held = bags_items(&bound->bags, bag);
        for (const Step *step = builder->steps.items; step < builder->steps.items + builder->steps.count;
             step++) {
            Items items = held;
            int next = step->arrives ? -1 : bag_after(builder, step, bag, &items);
            if (next >= 0) reach(builder, day + 1, step->place, next);
        }
    }
}

static void find_entries(Builder *builder, const State *root) {
    const Model *model = builder->model;
    UpperBound *bound = builder->bound;
    size_t states = (size_t)model->places * bound->bags.count;
    bound->slots[root->day] = NEW(builder->budget, int, states);
    for (int bag = 0; bag < bound->bags.count; bag++)
        if (state_items_cost(model, root, bags_items(&bound->bags, bag)) >= 0)
            reach(builder, root->day, root->place, bag);
    for (int day = root->day; day < model->days; day++) {
        budget_poll(builder->budget);
        bound->slots[day + 1] = NEW(builder->budget, int, states);
        for (int place = 0; place < model->places; place++) spread(builder, day, place);
        builder->entries += builder->counts[day];
    }
}

/* Adds the ways that take a step and go on in `after`. The bands are of equal width in kg. */
static void add_ways(const Builder *builder, const Band *after, CaravanMoney income, Pair use) {
    const PriceGrid *grid = builder->bound->grid;
    int64_t kg = after->kg + model_load(builder->model, use);
    if (kg > builder->room) return;
    Pair need = pair_add(after->need, use);
    int at = (int)((double)kg * builder->bands_a_kg);
    Band *band = &builder->bands[at];
    if (!band->values) {
        *band = (Band){.kg = kg, .need = need, .values = builder->values + (size_t)at * grid->cells};
        for (int i = 0; i < grid->cells; i++) band->values[i] = -INFINITY;
    }
    band->kg = min64(band->kg, kg);
    band->need = pair_min(band->need, need);
    prices_raise(grid, band->values, after->values, income, use);
}

VECTORISED static bool is_ever_higher(int cells, const float *values, const float *others) {
    int higher = 0;
    for (int i = 0; i < cells; i++) higher |= values[i] > others[i];
    return higher;
}

/* Empties the bands into a list, and gives its length. One that is no better than a lighter one at any price
 * joins that one. The values last until the bands are taken again. */
static int take_bands(Builder *builder, Band *taken) {
    const int cells = builder->bound->grid->cells;
    int count = 0;
    for (Band *band = builder->bands; band < builder->bands + builder->band_count; band++) {
        if (!band->values) continue;
        for (int i = 0; i < cells; i++) band->values[i] = rounded_up(band->values[i]);
        int lighter = count - 1;
        while (lighter >= 0 && is_ever_higher(cells, band->values, taken[lighter].values)) lighter--;
        if (lighter >= 0)
            taken[lighter].need = pair_min(taken[lighter].need, band->need);
        else
            taken[count++] = *band;
        band->values = NULL;
    }
    float *used = builder->values;
    builder->values = builder->spare;
    builder->spare = used;
    return count;
}

/* Each band gets its own charge for room. What the shop sells need not be brought there. */
static void add_purchase(const Builder *builder, Band *after, const Shop *shop) {
    prices_before_purchase(builder->bound->grid, after->values, shop, builder->room);
    if (shop->sells[WATER]) after->need.water = 0;
    if (shop->sells[FOOD]) after->need.food = 0;
    if (shop->is_open) after->kg = model_load(builder->model, after->need);
    add_ways(builder, after, 0, (Pair){0, 0});
}

static void add_step(const Builder *builder, int day, const Step *step, int bag, Items items) {
    const UpperBound *bound = builder->bound;
    int next = bag_after(builder, step, bag, &items);
    if (next < 0) return;
    if (step->arrives) {
        add_ways(builder, &(Band){.values = (float *)bound->arrived->values},
                 step->income + model_items_value(builder->model, items), step->use);
    } else {
        Bands after = builder->tomorrow[slots_of(bound, day + 1, step->place)[next] - 1];
        for (int i = 0; i < after.count; i++) add_ways(builder, &after.items[i], step->income, step->use);
    }
}

static int find_bands(Builder *builder, int day, int place, int bag, Band *found) {
    const Items held = bags_items(&builder->bound->bags, bag);
    builder->room = model_room(builder->model, held);
    builder->bands_a_kg = builder->band_count / (double)(builder->room + 1);
    for (int at = 0; at < builder->steps.count; at++)
        if (builder->steps.items[at].arrives || day + 1 < builder->model->days)
            add_step(builder, day, &builder->steps.items[at], bag, held);
    const Shop *shop = day ? model_shop(builder->model, day, place) : &shut_shop;
    int count = take_bands(builder, found);
    if (day && !shop->is_open && items_are_none(model_site(builder->model, place)->yield)) return count;
    for (int at = 0; at < count; at++) add_purchase(builder, &found[at], shop);
    return take_bands(builder, found);
}

static Future *new_future(CaravanBudget *budget, const PriceGrid *grid, int64_t kg, const Future *lighter) {
    Future *future = budget_raw(budget, 1, sizeof *future + (size_t)grid->cells * sizeof *future->values);
    *future = (Future){.kg = kg, .lighter = lighter};
    return future;
}

/* Stores an entry. A label reads one future, so each has the greatest values of its band and the lighter
 * ones. The lightest band shares its future's values, and the others' are needed for a day only. */
static const Future *keep_bands(const Builder *builder, const Band *found, int count, Bands *kept) {
    const PriceGrid *grid = builder->bound->grid;
    *kept = (Bands){.items = count ? COPY(builder->today, Band, found, count) : NULL, .count = count};
    Future *heaviest = NULL;
    for (int at = 0; at < count; at++) {
        const float *values = found[at].values, *lighter = heaviest ? heaviest->values : values;
        if (!heaviest || is_ever_higher(grid->cells, values, lighter)) {
            heaviest = new_future(builder->budget, grid, found[at].kg, heaviest);
            for (int i = 0; i < grid->cells; i++)
                heaviest->values[i] = values[i] > lighter[i] ? values[i] : lighter[i];
        }
        kept->items[at].values = at ? COPY(builder->today, float, values, grid->cells) : heaviest->values;
    }
    return heaviest;
}

static void fill_day(Builder *builder, int day) {
    const UpperBound *bound = builder->bound;
    Bands *entries = NEW_RAW(builder->today, Bands, builder->counts[day]);
    bound->futures[day] = NEW_RAW(builder->budget, const Future *, builder->counts[day]);
    for (int place = 0; place < builder->model->places; place++) {
        if (place % 16 == 0) budget_poll(builder->budget);
        list_steps(builder, day, place);
        const int *slots = slots_of(bound, day, place);
        for (int bag = 0; bag < bound->bags.count; bag++) {
            int entry = slots[bag] - 1;
            if (entry < 0) continue;
            Band found[MOST_BANDS];
            int count = find_bands(builder, day, place, bag, found);
            bound->futures[day][entry] = keep_bands(builder, found, count, &entries[entry]);
        }
    }
    builder->tomorrow = entries;
}

/* Boxes that cost less than their refund may fill the packs. */
static const Future *future_on_arrival(CaravanBudget *budget, const Model *model, const PriceGrid *grid) {
    Future *future = new_future(budget, grid, 0, NULL);
    Pair refund = model_refund_price(model);
    for (int i = 0; i < grid->cells; i++) {
        double water = (caravan_coins(refund.water) - grid->prices[WATER][i / grid->counts[FOOD]]) /
                       grid->weights[WATER];
        double food =
            (caravan_coins(refund.food) - grid->prices[FOOD][i % grid->counts[FOOD]]) / grid->weights[FOOD];
        future->values[i] = rounded_up((float)(fmax(fmax(water, food), 0) * (double)model->load_limit));
    }
    return future;
}

/* A step loses up to a band's width, so that is about half a day's supplies. Items multiply the entries more
 * than they do the labels, so there a loose bound is the cheaper. With nothing to mine or buy, the lightest
 * way is as a rule the best. */
static int count_bands(const Builder *builder) {
    enum { FEWEST = 32, FEWER_WITH_ITEMS = 8 };
    const Model *model = builder->model;
    if (builder->budget->switches & COARSE_BOUND || (model->site_count == 1 && model->players == 1)) return 2;
    int64_t wanted = 2 * model->load_limit / max64(model_load(model, model_daily_supplies(model)), 1);
    int64_t allowed = max64(BOUND_FUTURES, (int64_t)BOUND_FUTURES_A_DAY * model->days) /
                      (model->item_count ? FEWER_WITH_ITEMS : 1) / (builder->entries + 1);
    return (int)max64(min64(min64(max64(wanted, FEWEST), MOST_BANDS), allowed), 1);
}

const UpperBound *upper_bound_build(CaravanBudget *budget, const Model *model, const State *root) {
    if (model->players == 1)
        model = model_within_reach_of(budget, model, root->funds + model_most_income(model, root->day));
    UpperBound *bound = NEW(budget, UpperBound, 1);
    *bound = (UpperBound){.model = model,
                          .bags = bags_from(model, root->day, root->items, root->funds),
                          .slots = NEW(budget, int *, model->days + 1),
                          .futures = NEW(budget, const Future **, model->days + 1)};
    Builder builder = {.budget = budget,
                       .model = model->players > 1 ? model_with_cheapest_shops(budget, model) : model,
                       .bound = bound,
                       .counts = NEW(budget, int, model->days + 1)};
    find_entries(&builder, root);
    builder.band_count = count_bands(&builder);
    bool is_coarse = builder.band_count == 1 || builder.entries > BOUND_FUTURES / 2;
    bound->grid = prices_choose(budget, builder.model, is_coarse || budget->switches & COARSE_BOUND);
    builder.values = NEW_RAW(budget, float, builder.band_count * bound->grid->cells);
    builder.spare = NEW_RAW(budget, float, builder.band_count * bound->grid->cells);
    builder.bands = NEW(budget, Band, builder.band_count);
    bound->arrived = future_on_arrival(budget, model, bound->grid);
    CaravanBudget *scratch = budget_scratch(budget),
                  *days[2] = {budget_scratch(scratch), budget_scratch(scratch)};
    for (int day = model->days - 1; day >= root->day; day--) {
        builder.today = days[day % 2];
        budget_clear(builder.today);
        budget_progress(budget, "bounds", 1 - (day + 1.0) / model->days);
        fill_day(&builder, day);
    }
    budget_clear(scratch);
    return bound;
}

const Future *upper_bound_future(const UpperBound *bound, int day, int place, Items items) {
    int bag = bags_find(&bound->bags, items);
    return bag < 0 ? NULL : future_in(bound, day, place, bag);
}

double upper_bound_at_price(const UpperBound *bound, int day, int place, Pair price, int64_t room) {
    const float *future = future_within(upper_bound_future(bound, day, place, (Items){0}), room);
    return future ? prices_value(bound->grid, future, caravan_coins(price.water), caravan_coins(price.food))
                  : -INFINITY;
}
