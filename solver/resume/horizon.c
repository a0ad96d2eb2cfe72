/* State: an Outlook over the whole map for each of a few valuations q of a box.
 * Cost: fifteen outlooks, and then as many lookups a bound.
 * Why it is right: no box can be bought for less than the cheaper village price, or sold for more than the
 * refund. So for any q between those, funds + q . stock can only fall by trading, and the outlook at q
 * bounds what the actions add to it. Crowds only raise use and lower income. */
#include "resume/horizon.h"

#include <math.h>

enum { MOST_PROSPECTS = 1 << 20, WIDEST = 256 };

/* The economy with each action weighed by its use of one good. */
static Economy weighed_by(Economy economy, int good) {
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        for (CaravanAction action = 0; action < ACTIONS; action++)
            economy.efforts[sky][action].kg =
                pair_get(economy.efforts[sky][action].use, good) * pair_get(economy.weight, good);
    return economy;
}

static void add_valuation(CaravanBudget *budget, Horizon *horizon, const Course *course, Pair price) {
    for (int i = 0; i < horizon->count; i++)
        if (pair_is_zero(pair_sub(horizon->valuations[i].by_weight.price, price))) return;
    int64_t cells = (int64_t)(horizon->economy.days + 1) * course->count;
    int width = (int)max64(1, min64(MOST_PROSPECTS / cells, WIDEST));
    Valuation *valuation = &horizon->valuations[horizon->count++];
    valuation->by_weight = outlook_build(budget, &horizon->economy, course, price, NULL, width);
    for (int good = 0; good < GOODS; good++) {
        Economy economy = weighed_by(horizon->economy, good);
        valuation->by_good[good] =
            outlook_build(budget, &economy, course, price, &valuation->by_weight, width);
    }
}

Horizon *horizon_build(CaravanBudget *budget, const CaravanLevel *level) {
    CaravanLevel *cheapest = level_copy(budget, level);
    CaravanRules *rules = cheapest->rules;
    if (level->players > 1) rules->village_percent = rules_cheapest_village_percent(rules);
    Horizon *horizon = NEW(budget, Horizon, 1);
    *horizon = (Horizon){level, economy_of(budget, cheapest)};
    const Economy *economy = &horizon->economy;
    horizon->money_per_score = (double)economy->grain / (double)economy->tick;
    Course course = course_whole(budget, level);
    Pair high = course.has_village ? economy->village : economy->base;
    /* The refund in points, rounded up so that the bound still holds. */
    Pair low = {economy->base.water - economy->base.water / 100 * (100 - rules->refund_percent),
                economy->base.food - economy->base.food / 100 * (100 - rules->refund_percent)};
    const Pair prices[VALUATIONS] = {
        economy->base, high, low, {high.water, low.food}, {low.water, high.food}};
    for (int i = 0; i < VALUATIONS; i++) add_valuation(budget, horizon, &course, prices[i]);
    return horizon;
}

/* An outlook charges one point for each day up to arrival, which is given back here. */
static double in_money(const Horizon *horizon, Score score) {
    double money = (double)(score + horizon->economy.days) * horizon->money_per_score;
    return money + fabs(money) * 1e-12;
}

bool horizon_allows(const Horizon *horizon, int day, int place, Pair stock, CaravanMoney needed) {
    Pair weight = horizon->economy.weight;
    Score least = INT64_MAX;
    for (const Valuation *valuation = horizon->valuations; valuation < horizon->valuations + horizon->count;
         valuation++) {
        Score to_come =
            min64(outlook_value(&valuation->by_weight, day, place, pair_dot(weight, stock)),
                  min64(outlook_value(&valuation->by_good[0], day, place, weight.water * stock.water),
                        outlook_value(&valuation->by_good[1], day, place, weight.food * stock.food)));
        least = min64(least, pair_dot(valuation->by_weight.price, stock) + to_come);
        if (to_come == NO_SCORE || in_money(horizon, least) < (double)needed) return false;
    }
    return true;
}

CaravanMoney horizon_failing(const Horizon *horizon, int day) {
    const CaravanRules *rules = horizon->level->rules;
    return (rules->deadline - day) * rules->mine_income - rules->failure_penalty;
}

/* Day 0's shop is cheaper than the valuations above base price, so those do not hold before it. */
double horizon_with_shop(const Horizon *horizon, int day, int place, Pair stock) {
    Score least = INT64_MAX;
    for (int i = 0; i < (day ? horizon->count : 1); i++) {
        const Outlook *outlook = &horizon->valuations[i].by_weight;
        least = min64(least, pair_dot(outlook->price, stock) +
                                 outlook_value(outlook, day, place, horizon->economy.load));
    }
    return least < NO_SCORE / 2 ? -INFINITY : in_money(horizon, least);
}

double horizon_at_base_prices(const Horizon *horizon, int day, int place) {
    Score score = outlook_value(&horizon->valuations[0].by_weight, day, place, horizon->economy.load);
    return score == NO_SCORE ? -INFINITY : in_money(horizon, score);
}
