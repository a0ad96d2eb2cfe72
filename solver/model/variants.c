#include "model/variants.h"

#include "model/ending.h"
#include "model/shops.h"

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

static void shut(Shop *shop) {
    *shop = shut_shop;
}

Model *model_without_shops(CaravanBudget *budget, const Model *model) {
    Model *copy = with_each_shop(budget, model, shut);
    copy->rules.usual_shop = model->rules.usual_shop; /* the search prices by it */
    return copy;
}

Model *model_with_cheapest_shops(CaravanBudget *budget, const Model *model) {
    return with_each_shop(budget, model, take_lesser_price);
}

bool model_rewards_crowds(const Model *model) {
    return !pair_within(model->rules.usual_shop.price, model->rules.usual_shop.crowded_price);
}

Model *model_within_reach_of(CaravanBudget *budget, const Model *model, CaravanMoney funds) {
    Site *sites;
    Model *copy = copy_of(budget, model, &sites);
    for (int i = 0; i < copy->site_count; i++) {
        Shop *shop = &sites[i].shop;
        shop->sells[WATER] &= shop->price.water <= funds;
        shop->sells[FOOD] &= shop->price.food <= funds;
        shop->is_open &= shop->sells[WATER] || shop->sells[FOOD];
        shop->price = (Pair){shop->price.water * shop->sells[WATER], shop->price.food * shop->sells[FOOD]};
    }
    return copy;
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

Model *model_for_dry_run(CaravanBudget *budget, const Model *model) {
    Model *copy = model_without_consumption(budget, model);
    for (Item *item = copy->rules.items; item < copy->rules.items + copy->item_count; item++) {
        item->weight = item->price = 0;
        item->is_sold = true;
        item->pack = 1;
    }
    if (model->weather.is_known) return copy;
    copy->rules.ground_at = NULL;
    copy->rules.lost_days[CARAVAN_SUNNY] = 0;
    copy->rules.conditions[CARAVAN_SUNNY].halts = false;
    return copy;
}

/* Only items that protect could help a player to arrive, and none needs more of one than there are days. */
Model *model_with_ample_funds(CaravanBudget *budget, const Model *model) {
    Model *copy = copy_of(budget, model, NULL);
    double funds = (double)pair_dot(model_dearest_price(model), model->capacity) * (model->days + 1);
    copy->funds = (CaravanMoney)fmin(funds + (double)model->funds, (double)INT64_MAX / 16);
    for (Item *item = copy->rules.items; item < copy->rules.items + copy->item_count; item++) {
        bool protects = false;
        for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) protects |= item->protects[sky];
        item->is_sold &= protects;
        item->value = 0;
        copy->funds += min64(item->price * model->days, INT64_MAX / 64);
    }
    return copy;
}

Model *model_with_deadline(CaravanBudget *budget, const Model *model, int days, CaravanMoney forgone) {
    Model *copy = copy_of(budget, model, NULL);
    copy->rules.penalty += forgone;
    copy->days = copy->weather.days = days;
    return copy;
}

Model *model_going_straight(CaravanBudget *budget, const Model *model) {
    const Graph *moves = &model->moves;
    bool *is_closed = NEW_RAW(budget, bool, moves->first[moves->nodes]);
    for (int from = 0; from < moves->nodes; from++)
        for (int arc = moves->first[from]; arc < moves->first[from + 1]; arc++)
            is_closed[arc] = model_to_end_after(model, moves->to[arc]) >= model->to_end[from];
    Model *copy = model_without_sites(budget, model);
    copy->moves = graph_without(budget, moves, is_closed);
    return copy;
}

Model *model_at_rank(CaravanBudget *budget, const Model *model, int rank) {
    Model *copy = copy_of(budget, model, NULL);
    for (int i = 0; i < model->item_count; i++)
        copy->rules.items[i].value = item_value_at(model_item(model, i), rank);
    return copy;
}

Model *model_following(CaravanBudget *budget, const Model *model, const CaravanPlan *plan) {
    Model *copy = copy_of(budget, model, NULL);
    copy->script = plan;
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
    copy->weather = (Weather){.days = model->days,
                              .is_known = true,
                              .known = skies,
                              .known_days = model->days,
                              .memories = 1,
                              .kinds = model->weather.kinds};
    return copy;
}

Model *model_with_fixed_forfeit(CaravanBudget *budget, const Model *model) {
    Model *copy = copy_of(budget, model, NULL);
    copy->rules.forfeits = false;
    copy->rules.penalty += model->funds;
    return copy;
}

/* The heaviest kind of weather that is possible stands for them all. False if there is none. */
static bool make_harshest(Model *model, CaravanSky *harshest) {
    Pair most = {0, 0};
    int64_t heaviest = -1;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++) {
        if (model->weather.odds[sky] == 0 || (sky == CARAVAN_SANDSTORM && model->weather.counts_storms))
            continue;
        Pair use = model->rules.conditions[sky].consumption;
        most = pair_max(most, use);
        if (model_load(model, use) <= heaviest) continue;
        heaviest = model_load(model, use);
        *harshest = sky;
    }
    if (heaviest >= 0) model->rules.conditions[*harshest].consumption = most;
    return heaviest >= 0;
}

Model *model_of_calm_days(CaravanBudget *budget, const Model *model, int storms, Pair boxes, Items items) {
    Model *copy = model_with_deadline(budget, model, model->days - storms, 0);
    copy->load_limit = model_room(model, items) - model_load(model, boxes);
    copy->funds -= pair_dot(model->opening.price, boxes) + model_items_cost(model, (Items){0}, items);
    CaravanSky harshest, *skies = NEW(budget, CaravanSky, copy->days);
    if (copy->load_limit < 0 || copy->funds < 0 || !make_harshest(copy, &harshest)) return NULL;
    copy->capacity = (Pair){copy->load_limit / copy->weight.water, copy->load_limit / copy->weight.food};
    for (int day = 0; day < copy->days; day++) skies[day] = harshest;
    return model_with_known_weather(budget, copy, skies);
}
