#include "model/variants.h"

#include "model/ending.h"

/* A copy with sites of its own. */
static Model *copy_of(CaravanBudget *budget, const Model *model, Site **sites) {
    Model *copy = COPY(budget, Model, model, 1);
    if (sites) copy->sites = *sites = COPY(budget, Site, model->sites, model->site_count);
    return copy;
}

static Model *with_each_shop(CaravanBudget *budget, const Model *model, void (*change)(Shop *)) {
    Site *sites;
    Model *copy = copy_of(budget, model, &sites);
    for (int i = 0; i < copy->site_count; i++) change(&sites[i].shop);
    change(&copy->rules.usual_shop);
    return copy;
}

Model *model_without_sites(CaravanBudget *budget, const Model *model) {
    Model *copy = copy_of(budget, model, NULL);
    copy->site_at = NEW(budget, unsigned char, model->places);
    copy->site_count = 1;
    return copy;
}

static void make_free(Shop *shop) {
    shop->price = shop->crowded_price = (Pair){0, 0};
}

static void take_lesser_price(Shop *shop) {
    shop->price = pair_min(shop->price, shop->crowded_price);
}

Model *model_with_cheapest_shops(CaravanBudget *budget, const Model *model) {
    return with_each_shop(budget, model, take_lesser_price);
}

bool model_rewards_crowds(const Model *model) {
    return !pair_within(model->rules.usual_shop.price, model->rules.usual_shop.crowded_price);
}

Model *model_without_money(CaravanBudget *budget, const Model *model) {
    Site *sites;
    Model *copy = copy_of(budget, with_each_shop(budget, model, make_free), &sites);
    for (int i = 0; i < copy->site_count; i++) sites[i].income = 0;
    make_free(&copy->opening);
    copy->rules.usual_income = copy->rules.best_income = 0;
    for (int i = 0; i < copy->item_count; i++) copy->rules.items[i].price = copy->rules.items[i].value = 0;
    copy->rules.refund_price = (Pair){0, 0};
    return copy;
}

Model *model_without_consumption(CaravanBudget *budget, const Model *model) {
    Model *copy = copy_of(budget, model, NULL);
    for (CaravanAction action = 0; action < CARAVAN_START; action++) copy->rules.action_factors[action] = 0;
    return copy;
}

Model *model_with_harshest_penalty(CaravanBudget *budget, const Model *model) {
    if (model->rules.penalty > model_ceiling(model)) return NULL;
    Model *copy = copy_of(budget, model, NULL);
    copy->rules.penalty = CARAVAN_MAX_COINS * CARAVAN_COIN;
    return copy;
}

Model *model_with_known_weather(CaravanBudget *budget, const Model *model, const CaravanSky *skies) {
    Model *copy = copy_of(budget, model, NULL);
    copy->weather = (Weather){
        .days = model->days, .is_known = true, .known = skies, .known_days = model->days, .memories = 1, .kinds = model->weather.kinds};
    return copy;
}
