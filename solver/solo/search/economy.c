#include "solo/search/economy.h"

/* Leaves room to add a few scores, and NO_SCORE below them all. */
#define LARGEST_SCORE 1e18

static CaravanMoney grain_of(const Model *model) {
    Pair village = model_usual_shop(model)->price;
    CaravanMoney grain = gcd64(model->funds, model_usual_income(model));
    grain = gcd64(grain, gcd64(model->opening.price.water, model->opening.price.food));
    grain = gcd64(grain, gcd64(village.water, village.food));
    return grain ? grain : CARAVAN_COIN;
}

/* In grains: all the income, and every day's load priced by the kilogram as the dearer good is. */
static double largest_sum(const Model *model, const Economy *economy) {
    Pair village = pair_over(model_usual_shop(model)->price, economy->grain);
    double water = (double)village.water / (double)economy->weight.water;
    double food = (double)village.food / (double)economy->weight.food;
    int64_t kg = economy->load + economy->weight.water + economy->weight.food;
    for (int day = 1; day <= economy->days; day++) {
        int64_t heaviest = 0;
        for (CaravanAction action = 0; action < ACTIONS; action++)
            heaviest = max64(heaviest, economy_effort(economy, day, action)->kg);
        kg += heaviest;
    }
    return (double)model_ceiling(model) / (double)economy->grain + 2 * (water + food + 1) * (double)kg;
}

/* A multiple of both weights makes every price per kilogram whole, which keeps the bounds tight. */
static int64_t choose_tick(CaravanBudget *budget, const Model *model, const Economy *economy) {
    double largest = largest_sum(model, economy);
    int64_t least = economy->days + 1, finer = least * economy->weight.water * economy->weight.food;
    if (largest * (double)finer <= LARGEST_SCORE) return finer;
    if (largest * (double)least <= LARGEST_SCORE) return least;
    budget_fail(budget, CARAVAN_LIMIT, "/rules",
                "These sums of money have too many digits to stay exact over %d days. Round the prices, the "
                "factors and the income, or lower them.",
                economy->days);
}

static Effort effort_of(const Model *model, CaravanSky sky, CaravanAction action) {
    Pair use = model_usual_use(model, sky, action);
    int64_t kg = model_load(model, use);
    if (kg > model->load_limit || (action == CARAVAN_MOVE && model_halts(model, sky))) return (Effort){0};
    return (Effort){.possible = true, .use = use, .kg = kg};
}

/* Room or money that no whole boxes can use up would make the bounds promise a little too much, and the
 * search would then have to try every plan that ties. */
static void trim_to_whole_boxes(Economy *economy, const Model *model) {
    Pair used = {0, 0};
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        used = pair_add(used, model_usual_use(model, sky, CARAVAN_STAY));
    if (!used.water) economy->capacity.water = 0;
    if (!used.food) economy->capacity.food = 0;
    int64_t kg = gcd64(used.water ? economy->weight.water : 0, used.food ? economy->weight.food : 0);
    economy->load -= kg ? economy->load % kg : economy->load;
    economy->base_step =
        max64(1, gcd64(used.water ? economy->base.water : 0, used.food ? economy->base.food : 0));
}

Economy economy_of(CaravanBudget *budget, const Model *model) {
    Economy economy = {.days = model->days,
                       .skies = model->weather.known,
                       .grain = grain_of(model),
                       .load = model->load_limit,
                       .weight = model->weight,
                       .capacity = model->capacity};
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        for (CaravanAction action = 0; action < ACTIONS; action++)
            economy.efforts[sky][action] = effort_of(model, sky, action);

    int64_t tick = economy.tick = choose_tick(budget, model, &economy);
    economy.funds = model->funds / economy.grain * tick;
    economy.base = pair_times(pair_over(model->opening.price, economy.grain), tick);
    economy.village = pair_times(pair_over(model_usual_shop(model)->price, economy.grain), tick);
    economy.saving = pair_sub(economy.village, economy.base);
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        economy.efforts[sky][CARAVAN_MINE].income = model_usual_income(model) / economy.grain * tick;
    trim_to_whole_boxes(&economy, model);
    return economy;
}

CaravanMoney economy_money(const Economy *economy, Score score) {
    return max64(score + economy->days, 0) / economy->tick * economy->grain;
}
