#include "solo/search/scaled_model.h"

/* Leaves room to add a few scores, and NO_SCORE below them all. */
#define LARGEST_SCORE 1e18

static CaravanMoney money_unit_of(const Model *model) {
    Pair village = model_usual_shop(model)->price;
    CaravanMoney money_unit = gcd64(model->funds, model_usual_income(model));
    money_unit = gcd64(money_unit, gcd64(model->opening.price.water, model->opening.price.food));
    money_unit = gcd64(money_unit, gcd64(village.water, village.food));
    return money_unit ? money_unit : CARAVAN_COIN;
}

/* In money units: all the income, and every day's load priced by the kilogram as the dearer good is. */
static double largest_sum(const Model *model, const ScaledModel *scaled) {
    Pair village = pair_over(model_usual_shop(model)->price, scaled->money_unit);
    double water = (double)village.water / (double)scaled->weight.water;
    double food = (double)village.food / (double)scaled->weight.food;
    int64_t kg = scaled->load + scaled->weight.water + scaled->weight.food;
    for (int day = 1; day <= scaled->days; day++) {
        int64_t heaviest = 0;
        for (CaravanAction action = 0; action < ACTIONS; action++)
            heaviest = max64(heaviest, scaled_action(scaled, day, action)->kg);
        kg += heaviest;
    }
    return (double)model_ceiling(model) / (double)scaled->money_unit + 2 * (water + food + 1) * (double)kg;
}

/* A multiple of both weights makes every price per kilogram whole, which keeps the bounds tight. */
static int64_t choose_unit_score(CaravanBudget *budget, const Model *model, const ScaledModel *scaled) {
    double largest = largest_sum(model, scaled);
    int64_t least = scaled->days + 1, finer = least * scaled->weight.water * scaled->weight.food;
    if (largest * (double)finer <= LARGEST_SCORE) return finer;
    if (largest * (double)least <= LARGEST_SCORE) return least;
    budget_fail(budget, CARAVAN_LIMIT, "/rules",
                "These sums of money have too many digits to stay exact over %d days. Round the prices, the "
                "factors and the income, or lower them.",
                scaled->days);
}

static ActionCost action_cost_of(const Model *model, CaravanSky sky, CaravanAction action) {
    Pair use = model_usual_use(model, sky, action);
    int64_t kg = model_load(model, use);
    if (kg > model->load_limit || (action == CARAVAN_MOVE && model_halts(model, sky))) return (ActionCost){0};
    return (ActionCost){.possible = true, .use = use, .kg = kg};
}

/* Room or money that no whole boxes can use up would make the bounds promise a little too much, and the
 * search would then have to try every plan that ties. */
static void trim_to_whole_boxes(ScaledModel *scaled, const Model *model) {
    Pair used = {0, 0};
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++)
        used = pair_add(used, model_usual_use(model, sky, CARAVAN_STAY));
    if (!used.water) scaled->capacity.water = 0;
    if (!used.food) scaled->capacity.food = 0;
    int64_t kg = gcd64(used.water ? scaled->weight.water : 0, used.food ? scaled->weight.food : 0);
    scaled->load -= kg ? scaled->load % kg : scaled->load;
    scaled->base_step =
        max64(1, gcd64(used.water ? scaled->base.water : 0, used.food ? scaled->base.food : 0));
}

ScaledModel scaled_model_of(CaravanBudget *budget, const Model *model) {
    ScaledModel scaled = {.days = model->days,
                          .skies = model->weather.known,
                          .money_unit = money_unit_of(model),
                          .load = model->load_limit,
                          .weight = model->weight,
                          .capacity = model->capacity};
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++)
        for (CaravanAction action = 0; action < ACTIONS; action++)
            scaled.action_costs[sky][action] = action_cost_of(model, sky, action);

    int64_t unit_score = scaled.unit_score = choose_unit_score(budget, model, &scaled);
    scaled.funds = model->funds / scaled.money_unit * unit_score;
    scaled.base = pair_times(pair_over(model->opening.price, scaled.money_unit), unit_score);
    scaled.village = pair_times(pair_over(model_usual_shop(model)->price, scaled.money_unit), unit_score);
    scaled.saving = pair_sub(scaled.village, scaled.base);
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++)
        scaled.action_costs[sky][CARAVAN_MINE].income =
            model_usual_income(model) / scaled.money_unit * unit_score;
    trim_to_whole_boxes(&scaled, model);
    return scaled;
}

CaravanMoney score_to_money(const ScaledModel *scaled, Score score) {
    return max64(score + scaled->days, 0) / scaled->unit_score * scaled->money_unit;
}
