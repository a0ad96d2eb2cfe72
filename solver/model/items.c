#include "model/items.h"

#include <caravan/own_rules.h>

static int64_t most_yield(const Model *model, int day, int item) {
    int64_t daily = 0;
    for (int site = 0; site < model->site_count; site++)
        daily = max64(daily, model->sites[site].yield.count[item]);
    return daily * (model->days - day);
}

Items model_most_items(const Model *model, int day, Items held, CaravanMoney funds) {
    Items most = held;
    for (int i = 0; i < model->item_count; i++) {
        const Item *item = &model->rules.items[i];
        int64_t fitting = model->load_limit / item->weight, bought = 0;
        if (!day && item->is_sold)
            bought = (item->price ? min64(funds / item->price, fitting) : fitting) * item->pack;
        int64_t count = held.count[i] + bought + most_yield(model, day, i);
        most.count[i] = (int16_t)min64(min64(count, fitting), INT16_MAX);
    }
    return most;
}

static bool may_protect(const Model *model, const Item *item, int day) {
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++) {
        if (model->weather.is_known && sky != model->weather.known[day - 1]) continue;
        if (item->protects[sky]) return true;
        for (int i = 0; i < model->rules.ground_count; i++)
            if (item->protects[ground_sky(&model->rules.grounds[i], day, sky)]) return true;
    }
    return false;
}

/* A pack that is never opened, and pays no more than it costs, only takes money and room. */
Items model_most_useful_items(const Model *model, int day, Items held, CaravanMoney funds) {
    Items most = model_most_items(model, day, held, funds);
    for (int i = 0; i < model->item_count && !day; i++) {
        const Item *item = model_item(model, i);
        if (!item->is_sold || item->value * item->pack > item->price) continue;
        int64_t uses = 0;
        for (int later = 1; later <= model->days; later++) uses += may_protect(model, item, later);
        int64_t bought = ceil_div(max64(uses - held.count[i], 0), item->pack) * item->pack;
        most.count[i] = (int16_t)min64(most.count[i], held.count[i] + bought + most_yield(model, 0, i));
    }
    return most;
}

Bags bags_from(const Model *model, int day, Items held, CaravanMoney funds) {
    Bags bags = {.count = 1, .most = model_most_useful_items(model, day, held, funds)};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        bags.strides[i] = bags.count;
        bags.count = (int)min64((int64_t)bags.count * (bags.most.count[i] + 1), INT32_MAX);
    }
    return bags;
}

double items_combinations(Items most) {
    double combinations = 1;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) combinations *= most.count[i] + 1;
    return combinations;
}

int items_largest(Items most) {
    int largest = 0;
    for (int i = 1; i < CARAVAN_MAX_ITEMS; i++)
        if (most.count[i] > most.count[largest]) largest = i;
    return largest;
}

void model_check_holding(CaravanBudget *budget, const Model *model, int day, Items held, CaravanMoney funds,
                         const char *field) {
    Items most = model_most_useful_items(model, day, held, funds);
    if (items_combinations(most) > CARAVAN_MAX_ITEM_COMBINATIONS)
        budget_fail(
            budget, CARAVAN_LIMIT, field,
            "From this state the items can be held in at least %.0f combinations, over the limit of %d. "
            "Give fewer items or, on day 0, lower funds. The largest count is that of %s.",
            items_combinations(most), CARAVAN_MAX_ITEM_COMBINATIONS, model->item_names[items_largest(most)]);
}

int model_first_rank_like(const Model *model, int rank) {
    for (; rank > 1; rank--)
        for (const Item *item = model->rules.items; item < model->rules.items + model->item_count; item++)
            if (item_value_at(item, rank) != item_value_at(item, rank - 1)) return rank;
    return 1;
}
