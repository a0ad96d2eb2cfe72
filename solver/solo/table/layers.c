/* Chooses the layers.
 *
 * Steps are the incomes' common divisor times a power of two, so that a day's mining is a whole number of
 * layers as soon as possible. Funds beyond what a full load costs seldom change what a player can buy, so the
 * layers stop a little above that. Where failing forfeits the funds they matter at every height. */
#include "solo/table/layers.h"

#define TOP_OVER_A_FULL_LOAD 1.25
enum { WEALTH_PARTS = 2, MOST_LAYERS = 1 << 20 };

/* A load in the proportions of the days that use most, at the dearest prices. */
static double cost_of_a_full_load(const Model *model) {
    Pair use = {0, 0}, price = model_dearest_price(model);
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        use = pair_max(use, model_heaviest_use(model, sky, 1));
    double kg =
        (double)use.water * (double)model->weight.water + (double)use.food * (double)model->weight.food;
    double days = kg > 0 ? fmin((double)model->load_limit / kg, model->days) : 0;
    return days * ((double)use.water * (double)price.water + (double)use.food * (double)price.food);
}

Grid grid_coarsest(const Model *model, const State *root) {
    Grid grid = {.unit = model_money_unit(model),
                 .richest = root->funds + model_most_income(model, root->day)};
    /* What is left under one unit buys nothing, but it can be forfeited. */
    if (model_forfeits(model)) grid.unit = gcd64(grid.unit, root->funds);
    if (!grid.unit) grid.unit = CARAVAN_COIN;
    grid.top = grid.richest;
    if (!model_forfeits(model))
        grid.top = (CaravanMoney)fmin(
            (double)grid.top, fmax(TOP_OVER_A_FULL_LOAD * cost_of_a_full_load(model), (double)grid.unit));
    grid.step = max64(model_income_unit(model), grid.unit);
    while (grid.step < grid.top) grid.step *= 2;
    return grid;
}

Grid grid_exact(Grid grid) {
    grid.step = grid.unit;
    grid.top = grid.richest;
    return grid;
}

bool grid_is_exact(const Grid *grid) {
    return grid->step == grid->unit && grid->top == grid->richest && grid->top / grid->step < MOST_LAYERS - 2;
}

Grid grid_refine(Grid grid) {
    if (grid.step == grid.unit) {
        grid.top = min64(2 * grid.top, grid.richest);
        return grid;
    }
    /* A step of one unit needs no parts, so it costs no more than a step of two. */
    CaravanMoney half = grid.step / 2 / WEALTH_PARTS * WEALTH_PARTS;
    grid.step = half < 2 * grid.unit ? grid.unit : half;
    return grid;
}

Layers grid_layers(const Grid *grid, Rounding rounding) {
    int64_t count = ceil_div(grid->top, grid->step) + 1 + (rounding == ROUNDED_UP);
    return (Layers){.rounding = rounding,
                    .count = (int)min64(count, MOST_LAYERS),
                    .step = grid->step,
                    .parts = grid->step == grid->unit ? 1 : WEALTH_PARTS};
}
