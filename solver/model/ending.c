#include "model/ending.h"

#include "model/shops.h"

/* Buying to be paid on arrival gains only where the refund or an item's value passes the price. */
static CaravanMoney most_profit(const Model *model) {
    Pair margin = pair_excess(model->rules.refund_price, model_cheapest_price(model));
    CaravanMoney profit = pair_dot(margin, model->capacity);
    Items most = model_most_items(model, 0, (Items){0}, model->funds);
    for (int i = 0; i < model->item_count; i++)
        if (model->rules.items[i].is_sold) profit += most.count[i] * model->rules.items[i].value;
    return profit;
}

CaravanMoney model_ceiling(const Model *model) {
    return model->funds + model_most_income(model, 0) + most_profit(model);
}
