#include "model/steps.h"

static bool halts_everyone(const Model *model, CaravanSky sky) {
    for (int i = 0; i < model->item_count; i++)
        if (model->rules.items[i].protects[sky] && !model->rules.items[i].protected[sky].halts) return false;
    return model_halts(model, sky);
}

static bool is_calm_in_a_terrain(const Model *model, int day) {
    for (int i = 0; i < model->rules.ground_count; i++) {
        const CaravanSky *skies = model->rules.grounds[i].skies;
        if (skies && !halts_everyone(model, skies[day - 1])) return true;
    }
    return false;
}

bool model_is_calm(const Model *model, int day) {
    return is_calm_in_a_terrain(model, day) || !halts_everyone(model, model->weather.known[day - 1]);
}

int model_calm_days(const Model *model) {
    int calm = 0;
    for (int day = 1; day <= model->days; day++) calm += model_is_calm(model, day);
    return calm;
}

int model_worst_calm_days(const Model *model) {
    const Weather *weather = &model->weather;
    int halts = 0, exposed = 0;
    for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++)
        if (weather->odds[sky] > 0 && halts_everyone(model, sky))
            halts = max_int(halts, sky == CARAVAN_SANDSTORM ? weather->max_sandstorms : model->days);
    for (int day = 1; day <= model->days; day++) exposed += !is_calm_in_a_terrain(model, day);
    return model->days - min_int(halts, exposed);
}

/* An item's figures may be higher than the weather's own. */
static Pair heaviest_consumption(const Model *model, CaravanSky sky) {
    Pair most = model->rules.conditions[sky].consumption;
    for (int i = 0; i < model->item_count; i++)
        most = pair_max(most, model->rules.items[i].protected[sky].consumption);
    return most;
}

Pair model_heaviest_use(const Model *model, CaravanSky sky, int crowd) {
    const Rules *rules = &model->rules;
    Pair most = heaviest_consumption(model, sky);
    for (int i = 0; i < rules->ground_count; i++)
        for (CaravanSky local = 0; (int)local < model->weather.kinds; local++)
            if (rules->grounds[i].skies || local == sky)
                most =
                    pair_max(most, pair_times(heaviest_consumption(model, local), rules->grounds[i].factor));
    return pair_times(
        most, max64(rules->action_factors[CARAVAN_MOVE] * crowd, rules->action_factors[CARAVAN_MINE]));
}

Pair model_most_sparing_use(const Model *model, int good) {
    Pair best = {0, 0};
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        for (int item = -1; item < model->item_count; item++) {
            Pair use =
                (item < 0 ? model->rules.conditions : model->rules.items[item].protected)[sky].consumption;
            if (pair_is_zero(best) ||
                pair_get(use, good) * pair_get(best, !good) < pair_get(best, good) * pair_get(use, !good))
                best = use;
        }
    return best;
}

Pair model_most_useful(const Model *model, int day) {
    Pair daily = {0, 0};
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        daily = pair_max(daily, model_heaviest_use(model, sky, model->players));
    Pair most = pair_min(model->capacity, pair_times(daily, model->days - day));
    /* A good that sells for less than its refund is worth carrying for that alone. */
    Pair cheapest = model_cheapest_price(model), refund = model_refund_price(model);
    if (cheapest.water < refund.water) most.water = model->capacity.water;
    if (cheapest.food < refund.food) most.food = model->capacity.food;
    return most;
}

Pair model_daily_supplies(const Model *model) {
    const Conditions *conditions = model->rules.conditions;
    return pair_max(conditions[CARAVAN_SUNNY].consumption, conditions[CARAVAN_HOT].consumption);
}

bool model_offers_as_much(const Model *model, int better, int place) {
    if (model->script || better == model->rules.end || place == model->rules.end) return better == place;
    const Site *offered = model_site(model, better), *wanted = model_site(model, place);
    bool mines_the_same =
        offered->is_mine && offered->income == wanted->income && items_equal(offered->yield, wanted->yield);
    return model_ground(model, better) == model_ground(model, place) &&
           (!wanted->is_mine || mines_the_same) &&
           (!wanted->shop.is_open || shops_are_alike(&offered->shop, &wanted->shop));
}

bool model_has_any_shop(const Model *model) {
    for (int place = 0; place < model->places; place++)
        if (model_has_shop(model, place) && !model_is_over(model, place)) return true;
    return false;
}

bool model_repeats_after(const Model *model, int day) {
    for (int i = 0; i < model->rules.ground_count; i++)
        if (model->rules.grounds[i].skies) return false;
    return !model->script && !model->weather.counts_storms && model->weather.known_days < day;
}
