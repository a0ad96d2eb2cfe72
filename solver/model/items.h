/* Counted things besides water and food, such as tents and gold. */
#ifndef SOLVER_MODEL_ITEMS_H
#define SOLVER_MODEL_ITEMS_H

#include "model/model.h"

#include <string.h>

/* An item's terms, by its number from 0. */
static inline const Item *model_item(const Model *model, int item) {
    return &model->rules.items[item];
}

static inline bool items_equal(Items a, Items b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline bool items_are_none(Items items) {
    return items_equal(items, (Items){0});
}

/* From the public structures' counts, and to them. A count that is too large to carry stays so. */
static inline Items items_read(const Model *model, const int32_t *counts) {
    Items items = {0};
    for (int i = 0; i < model->item_count; i++) items.count[i] = (int16_t)min_int(counts[i], INT16_MAX);
    return items;
}

static inline void items_write(Items items, int32_t *counts) {
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) counts[i] = items.count[i];
}

static inline int64_t model_items_load(const Model *model, Items items) {
    int64_t load = 0;
    for (int i = 0; i < model->item_count; i++) load += items.count[i] * model->rules.items[i].weight;
    return load;
}

/* The kg that are left for water and food beside these items; negative if they alone are too heavy. */
static inline int64_t model_room(const Model *model, Items items) {
    return model->load_limit - model_items_load(model, items);
}

/* What they pay on arrival. */
static inline CaravanMoney model_items_value(const Model *model, Items items) {
    CaravanMoney value = 0;
    for (int i = 0; i < model->item_count; i++) value += items.count[i] * model->rules.items[i].value;
    return value;
}

static inline CaravanMoney item_value_at(const Item *item, int rank) {
    int later = min_int(rank - 1, item->later_value_count);
    return later ? item->later_values[later - 1] : item->value;
}

/* The first rank in the order of return that is paid as this one is. */
int model_first_rank_like(const Model *model, int rank);

/* What it costs on day 0 to go from holding `held` to holding `wanted`, or -1 if that is not for sale. */
static inline CaravanMoney model_items_cost(const Model *model, Items held, Items wanted) {
    CaravanMoney cost = 0;
    for (int i = 0; i < model->item_count; i++) {
        const Item *item = &model->rules.items[i];
        int bought = wanted.count[i] - held.count[i];
        if (bought < 0 || (bought && (!item->is_sold || bought % item->pack))) return -1;
        cost += bought / item->pack * item->price;
    }
    return cost;
}

/* The most of each item that a player can come to hold, who has these and, on day 0, these funds. */
Items model_most_items(const Model *model, int day, Items held, CaravanMoney funds);

/* The same without the purchases that best play never makes. */
Items model_most_useful_items(const Model *model, int day, Items held, CaravanMoney funds);

/* The ways to hold up to that many of each, and the first item of which there are most. */
double items_combinations(Items most);
int items_largest(Items most);

/* Refuses items that a request gives, if they pass the limit that the level itself keeps to. */
void model_check_holding(CaravanBudget *budget, const Model *model, int day, Items held, CaravanMoney funds,
                         const char *field);

/* A bag is a count of each item, as one number. Without items there is one. */
typedef struct {
    int count;
    Items most;
    int strides[CARAVAN_MAX_ITEMS];
} Bags;

/* Those that model_most_useful_items() allows. */
Bags bags_from(const Model *model, int day, Items held, CaravanMoney funds);

/* -1 if there is no such bag. */
static inline int bags_find(const Bags *bags, Items items) {
    int bag = 0;
    if (items_are_none(items)) return bag;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        if (items.count[i] > bags->most.count[i]) return -1;
        bag += items.count[i] * bags->strides[i];
    }
    return bag;
}

static inline Items bags_items(const Bags *bags, int bag) {
    Items items = {0};
    for (int i = 0; i < CARAVAN_MAX_ITEMS && bag; i++) {
        items.count[i] = (int16_t)(bag % (bags->most.count[i] + 1));
        bag /= bags->most.count[i] + 1;
    }
    return items;
}

#endif
