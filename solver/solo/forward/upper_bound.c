/* Backward induction over the futures of prices.c.
 *
 * A charge for each kg is not enough to keep a leg within the load limit: it lets a long stay in a mine
 * borrow room from a short one. So the ways to go on from a place are sorted into bands, by the kg that they
 * use before the next shop, and a band that cannot be carried is dropped.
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

typedef struct {
    bool is_used;
    int64_t kg;
    Pair need;
} Band;

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    UpperBound *bound;
    int *counts; /* of entries, by day */
    int64_t entries;
    LIST(Step) steps;
    float *values; /* [band][cell], of the entry in hand */
    Band *bands;
    int band_count;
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

/* Sorts the futures after a step into bands of equal width in kg. A band takes the least need of any. What
 * the shop sells before the step need not be brought there. */
static void add_step(const Builder *builder, const Future *after, CaravanMoney income, Pair use,
                     const Shop *shop, int64_t room) {
    const UpperBound *bound = builder->bound;
    int64_t load = model_load(builder->model, use);
    for (int last = -1; after; after = after->lighter) {
        if (after->kg + load > room) continue;
        Pair need = pair_add(after->need, use);
        if (shop->sells[WATER]) need.water = 0;
        if (shop->sells[FOOD]) need.food = 0;
        int64_t kg = shop->is_open ? model_load(builder->model, need) : after->kg + load;
        int at = (int)(kg * builder->band_count / (room + 1));
        float *values = builder->values + (size_t)at * bound->grid->cells;
        Band *band = &builder->bands[at];
        for (int i = 0; !band->is_used && i < bound->grid->cells; i++) values[i] = -INFINITY;
        *band = (Band){.is_used = true,
                       .kg = band->is_used ? min64(band->kg, kg) : kg,
                       .need = band->is_used ? pair_min(band->need, need) : need};
        if (at != last) prices_raise(bound->grid, values, after->values, income, use);
        last = at;
    }
}

static Future *new_future(CaravanBudget *budget, const PriceGrid *grid, Band band, const Future *lighter) {
    Future *future = budget_raw(budget, 1, sizeof *future + (size_t)grid->cells * sizeof *future->values);
    *future = (Future){.kg = band.kg, .need = band.need, .lighter = lighter};
    return future;
}

/* Raises the values to the others, and says whether any of them was higher. */
VECTORISED static bool merge(int cells, float *restrict values, const float *restrict others) {
    int higher = 0;
    for (int i = 0; i < cells; i++) {
        float value = rounded_up(values[i]);
        higher |= value > others[i];
        values[i] = value > others[i] ? value : others[i];
    }
    return higher;
}

/* A band that is no better than the lighter ones at any price is left out. */
static const Future *join_bands(const Builder *builder, const Shop *shop, bool limits_load, int64_t room) {
    const PriceGrid *grid = builder->bound->grid;
    size_t bytes = (size_t)grid->cells * sizeof(float);
    Future *heaviest = NULL;
    for (int band = 0; band < builder->band_count; band++) {
        if (!builder->bands[band].is_used) continue;
        float *values = builder->values + (size_t)band * grid->cells;
        if (limits_load) prices_before_purchase(grid, values, shop, room);
        for (int i = 0; !heaviest && i < grid->cells; i++) values[i] = rounded_up(values[i]);
        if (heaviest && !merge(grid->cells, values, heaviest->values)) {
            heaviest->need = pair_min(heaviest->need, builder->bands[band].need);
            continue;
        }
        heaviest = new_future(builder->budget, grid, builder->bands[band], heaviest);
        memcpy(heaviest->values, values, bytes);
    }
    return heaviest;
}

static const Future *find_future(const Builder *builder, int day, int place, int bag) {
    static const Shop shut = {0};
    const Model *model = builder->model;
    const UpperBound *bound = builder->bound;
    const Items held = bags_items(&bound->bags, bag);
    int64_t room = model_room(model, held);
    for (int band = 0; band < builder->band_count; band++) builder->bands[band].is_used = false;
    const Site *site = model_site(model, place);
    const Shop *shop = day ? &site->shop : &shut;
    for (const Step *step = builder->steps.items; step < builder->steps.items + builder->steps.count;
         step++) {
        Items items = held;
        int next = bag_after(builder, step, bag, &items);
        if (next < 0) continue;
        if (step->arrives)
            add_step(builder, bound->arrived, step->income + model_items_value(model, items), step->use, shop,
                     room);
        else
            add_step(builder, future_in(bound, day + 1, step->place, next), step->income, step->use, shop,
                     room);
    }
    return join_bands(builder, shop, !day || site->shop.is_open || !items_are_none(site->yield), room);
}

static void fill_day(Builder *builder, int day) {
    const UpperBound *bound = builder->bound;
    bound->futures[day] = NEW_RAW(builder->budget, const Future *, builder->counts[day]);
    for (int place = 0; place < builder->model->places; place++) {
        if (place % 16 == 0) budget_poll(builder->budget);
        list_steps(builder, day, place);
        const int *slots = slots_of(bound, day, place);
        for (int bag = 0; bag < bound->bags.count; bag++)
            if (slots[bag]) bound->futures[day][slots[bag] - 1] = find_future(builder, day, place, bag);
    }
}

/* Boxes that cost less than their refund may fill the packs. */
static const Future *future_on_arrival(CaravanBudget *budget, const Model *model, const PriceGrid *grid) {
    Future *future = new_future(budget, grid, (Band){0}, NULL);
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
    enum { FEWEST = 32, MOST = 128, FEWER_WITH_ITEMS = 8 };
    const Model *model = builder->model;
    if (builder->budget->switches & COARSE_BOUND || (model->site_count == 1 && model->players == 1)) return 2;
    int64_t wanted = 2 * model->load_limit / max64(model_load(model, model_daily_supplies(model)), 1);
    int64_t allowed = max64(BOUND_FUTURES, (int64_t)BOUND_FUTURES_A_DAY * model->days) /
                      (model->item_count ? FEWER_WITH_ITEMS : 1) / (builder->entries + 1);
    return (int)max64(min64(min64(max64(wanted, FEWEST), MOST), allowed), 1);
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
    bound->grid = prices_choose(budget, builder.model,
                                builder.entries > BOUND_FUTURES / 2 || budget->switches & COARSE_BOUND);
    builder.band_count = count_bands(&builder);
    builder.values = NEW_RAW(budget, float, builder.band_count * bound->grid->cells);
    builder.bands = NEW_RAW(budget, Band, builder.band_count);
    bound->arrived = future_on_arrival(budget, model, bound->grid);
    for (int day = model->days - 1; day >= root->day; day--) {
        budget_progress(budget, "bounds", 1 - (day + 1.0) / model->days);
        fill_day(&builder, day);
    }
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
