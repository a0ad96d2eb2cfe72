#include "model/items.h"

Items model_most_items(const Model *model, int day, Items held, CaravanMoney funds) {
    Items most = held;
    for (int i = 0; i < model->item_count; i++) {
        const Item *item = &model->rules.items[i];
        int64_t fitting = model->load_limit / item->weight, daily = 0, bought = 0;
        for (int site = 0; site < model->site_count; site++)
            daily = max64(daily, model->sites[site].yield.count[i]);
        if (!day && item->is_sold)
            bought = (item->price ? min64(funds / item->price, fitting) : fitting) * item->pack;
        if (model->buys_only_to_use) bought = min64(bought, model->days + item->pack);
        int64_t count = held.count[i] + bought + daily * (model->days - day);
        most.count[i] = (int16_t)min64(min64(count, fitting), INT16_MAX);
    }
    return most;
}

Bags bags_from(const Model *model, int day, Items held, CaravanMoney funds) {
    Bags bags = {.count = 1, .most = model_most_items(model, day, held, funds)};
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

int model_first_rank_like(const Model *model, int rank) {
    for (; rank > 1; rank--)
        for (const Item *item = model->rules.items; item < model->rules.items + model->item_count; item++)
            if (item_value_at(item, rank) != item_value_at(item, rank - 1)) return rank;
    return 1;
}
