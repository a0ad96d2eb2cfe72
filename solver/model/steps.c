#include "model/steps.h"

void step_meet_events(const Model *model, int day, CaravanSky sky, int from, Step *step) {
    const Site *site = model_site(model, step->location);
    int place = model_relocated(model, from, step->location);
    if (step->action == CARAVAN_MINE && site->is_mine) {
        if (!site_is_open(site, day))
            step->obstacle = MINE_IS_CLOSED;
        else if (model_is_worked_out(model, place))
            step->obstacle = MINE_IS_WORKED_OUT;
        else
            place += site->stride * model->locations;
    }
    if (model_lost_days(model, from)) {
        if (step->action != CARAVAN_STAY || step->item) step->obstacle = PLAYER_IS_LOST;
        place -= lost_stride(model);
    } else if (!step->item) {
        place += model->rules.lost_days[sky] * lost_stride(model);
    }
    if (!step->arrives) step->place = place;
}

static bool halts_everyone(const Model *model, CaravanSky sky) {
    for (int i = 0; i < model->item_count; i++)
        if (model->rules.items[i].protects[sky] && !model->rules.items[i].protected[sky].halts) return false;
    return model_halts(model, sky);
}

/* Whether a move may end anywhere on this day, when the level has this weather. */
static bool is_calm_in(const Model *model, int day, CaravanSky sky) {
    for (int i = 0; i < model->rules.ground_count; i++)
        if (!halts_everyone(model, ground_sky(&model->rules.grounds[i], day, sky))) return true;
    return !halts_everyone(model, sky);
}

bool model_is_calm(const Model *model, int day) {
    return is_calm_in(model, day, model->weather.known[day - 1]);
}

int model_calm_days(const Model *model) {
    int calm = 0;
    for (int day = 1; day <= model->days; day++) calm += model_is_calm(model, day);
    return calm;
}

int model_worst_calm_days(const Model *model) {
    const Weather *weather = &model->weather;
    int halted = 0, stormy = 0;
    for (int day = 1; day <= model->days; day++) {
        unsigned halting = 0;
        for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++)
            halting |= (unsigned)(weather->odds[sky] > 0 && !is_calm_in(model, day, sky)) << sky;
        if (halting) ++*(halting == 1U << CARAVAN_SANDSTORM ? &stormy : &halted);
    }
    return model->days - halted - min_int(stormy, weather->max_sandstorms);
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
            if (rules->grounds[i].skies || local == rules->grounds[i].instead[sky])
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
    if (model->script || model_location(model, better) == model->rules.end ||
        model_location(model, place) == model->rules.end)
        return better == place;
    const Site *offered = model_site(model, better), *wanted = model_site(model, place);
    if (wanted->lasts || better != model_relocated(model, place, model_location(model, better)))
        return better == place;
    if ((wanted->is_mine || wanted->shop.is_open) &&
        (offered->first_day > wanted->first_day || offered->last_day < wanted->last_day))
        return false;
    bool mines_the_same = offered->is_mine && !offered->lasts && offered->income == wanted->income &&
                          items_equal(offered->yield, wanted->yield);
    return model_ground(model, better) == model_ground(model, place) &&
           (!wanted->is_mine || mines_the_same) &&
           (!wanted->shop.is_open || shops_are_alike(&offered->shop, &wanted->shop));
}

bool model_has_any_shop(const Model *model) {
    for (int place = 0; place < model->locations; place++)
        if (model_is_village(model, place) && !model_is_over(model, place)) return true;
    return false;
}

bool model_repeats_after(const Model *model, int day) {
    for (int i = 0; i < model->rules.ground_count; i++)
        if (model->rules.grounds[i].skies) return false;
    for (const Site *site = model->sites; site < model->sites + model->site_count; site++)
        if (site->first_day > day || (site->last_day >= day && site->last_day < model->days)) return false;
    return !model->script && !model->weather.counts_storms && model->weather.known_days < day;
}
