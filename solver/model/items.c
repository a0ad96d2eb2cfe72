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
