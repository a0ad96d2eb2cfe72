#include "model/shops.h"

Pair model_cheapest_price(const Model *model) {
    Pair price = model->opening.price;
    for (const Site *site = model->sites; site < model->sites + model->site_count; site++) {
        if (site->shop.sells[WATER]) price.water = min64(price.water, site->shop.price.water);
        if (site->shop.sells[FOOD]) price.food = min64(price.food, site->shop.price.food);
    }
    return price;
}

Pair model_dearest_price(const Model *model) {
    Pair price = model->opening.price;
    for (int i = 0; i < model->site_count; i++) price = pair_max(price, model->sites[i].shop.price);
    return price;
}

CaravanMoney model_income_unit(const Model *model) {
    CaravanMoney unit = 0;
    for (int i = 0; i < model->site_count; i++) unit = gcd64(unit, model->sites[i].income);
    return unit;
}

static CaravanMoney unit_with(CaravanMoney unit, Pair price) {
    return gcd64(unit, gcd64(price.water, price.food));
}

CaravanMoney model_later_money_unit(const Model *model) {
    CaravanMoney unit = model_income_unit(model);
    for (int i = 0; i < model->site_count; i++) unit = unit_with(unit, model->sites[i].shop.price);
    return unit;
}

CaravanMoney model_money_unit(const Model *model) {
    CaravanMoney unit = unit_with(model_later_money_unit(model), model->opening.price);
    for (int i = 0; i < model->item_count; i++) unit = gcd64(unit, model->rules.items[i].price);
    return unit;
}
