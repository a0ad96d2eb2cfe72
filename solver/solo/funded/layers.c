#include "solo/funded/layers.h"

/* A load in the proportions of the days that use most, at the dearest prices; and at least any one box. */
static double cost_of_a_full_load(const Model *model) {
    Pair use = {0, 0}, price = model_dearest_price(model);
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        use = pair_max(use, model_heaviest_use(model, sky, 1));
    double kg =
        (double)use.water * (double)model->weight.water + (double)use.food * (double)model->weight.food;
    double days = kg > 0 ? fmin((double)model->load_limit / kg, model->days) : 0;
    return fmax(days * ((double)use.water * (double)price.water + (double)use.food * (double)price.food),
                (double)max64(price.water, price.food));
}

CaravanMoney layers_unit(const Model *model, const State *root, bool has_bought) {
    CaravanMoney unit = model_later_money_unit(model);
    /* What is left under one unit buys nothing, but it can be forfeited. */
    if (model_forfeits(model))
        unit = gcd64(root->day || has_bought ? unit : model_money_unit(model), root->funds);
    return unit ? unit : CARAVAN_COIN;
}

/* Steps are the incomes' common divisor times a power of two, so that a day's mining is a whole number of
 * layers. Where failing forfeits the funds, they matter at every height. */
CaravanMoney layers_step(const Model *model, CaravanMoney unit, double share) {
    double most =
        share * (model_forfeits(model) ? fmax(cost_of_a_full_load(model), (double)model_ceiling(model) / 4)
                                       : cost_of_a_full_load(model));
    CaravanMoney step = max64(model_income_unit(model), unit);
    while ((double)step * 2 <= most) step *= 2;
    while ((double)step > most && step > unit) step /= 2;
    return 2 * step < 3 * unit ? unit : step;
}

/* A shop with prices of its own may make any stock worth having. */
Strip strip_new(const Model *model) {
    for (const Site *site = model->sites; site < model->sites + model->site_count; site++)
        if (site->shop.is_open && !shops_are_alike(&site->shop, model_usual_shop(model))) return (Strip){0};
    Strip strip = {.uses = {model_most_sparing_use(model, WATER), model_most_sparing_use(model, FOOD)}};
    for (int good = 0; good < GOODS; good++) {
        Pair use = strip.uses[good];
        strip_widen(&strip, model, pair_times(use, model->load_limit / max64(model_load(model, use), 1)));
    }
    return strip;
}

void strip_widen(Strip *strip, const Model *model, Pair stock) {
    enum { SPARE_DAYS = 2 };
    Pair spare = pair_times(model_daily_supplies(model), SPARE_DAYS);
    strip->surplus[WATER] =
        max64(strip->surplus[WATER],
              strip_surplus(strip, WATER, (Pair){stock.water + spare.water + 2, stock.food}));
    strip->surplus[FOOD] = max64(
        strip->surplus[FOOD], strip_surplus(strip, FOOD, (Pair){stock.water, stock.food + spare.food + 2}));
}
