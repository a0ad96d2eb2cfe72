/* What is sold at a place, at what price, and how much can be carried. */
#ifndef SOLVER_MODEL_SHOPS_H
#define SOLVER_MODEL_SHOPS_H

#include "model/events.h"

/* Whether anything is sold in a place on some day after day 0. */
static inline bool model_is_village(const Model *model, int place) {
    return model_site(model, place)->shop.is_open;
}

/* Whether anything is sold to a player who ends this day in this place, the opening of day 0 apart. */
static inline bool model_has_shop(const Model *model, int day, int place) {
    const Site *site = model_site(model, place);
    return site->shop.is_open && day && site_is_open(site, day) && !model_lost_days(model, place);
}

static const Shop shut_shop = {0};

/* The shop for such a player. It may be shut. */
static inline const Shop *model_shop(const Model *model, int day, int place) {
    if (!day) return &model->opening;
    return model_has_shop(model, day, place) ? &model_site(model, place)->shop : &shut_shop;
}

/* `buyers` counts the players who buy there that day, this one included. */
static inline Pair shop_price(const Shop *shop, int buyers) {
    return buyers > 1 ? shop->crowded_price : shop->price;
}

static inline bool shops_are_alike(const Shop *a, const Shop *b) {
    return a->is_open == b->is_open && a->sells[WATER] == b->sells[WATER] &&
           a->sells[FOOD] == b->sells[FOOD] && pair_is_zero(pair_sub(a->price, b->price));
}

static inline bool shop_sells(const Shop *shop, Pair boxes) {
    return (!boxes.water || shop->sells[WATER]) && (!boxes.food || shop->sells[FOOD]);
}

/* What a village charges that has no prices of its own. */
static inline const Shop *model_usual_shop(const Model *model) {
    return &model->rules.usual_shop;
}

/* What a mine pays that has no income of its own. */
static inline CaravanMoney model_usual_income(const Model *model) {
    return model->rules.usual_income;
}

/* The least and the most that a box of each good costs anywhere, day 0 included, for a player alone. */
Pair model_cheapest_price(const Model *model);
Pair model_dearest_price(const Model *model);

/* The largest sum that divides every price and every income; 0 if all of them are 0. */
CaravanMoney model_money_unit(const Model *model);

/* The same without the prices of day 0. */
CaravanMoney model_later_money_unit(const Model *model);

/* The largest sum that divides every income; 0 if nothing earns. */
CaravanMoney model_income_unit(const Model *model);

static inline int64_t model_load(const Model *model, Pair boxes) {
    return pair_dot(model->weight, boxes);
}

/* The most food that fits beside this water, in packs that take `load` kg. */
static inline int64_t model_food_beside(const Model *model, int64_t load, int64_t water) {
    return (load - water * model->weight.water) / model->weight.food;
}

#endif
