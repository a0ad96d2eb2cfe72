/* State: a Relaxation over the whole map for each of a few valuations q of a box.
 * Cost: fifteen relaxations, and then as many lookups a bound.
 * Why it is right: no box can be bought for less than the cheaper village price, or sold for more than the
 * refund. So for any q between those, funds + q . stock can only fall by trading, and the relaxation at q
 * bounds what the actions add to it. Crowds only raise use and lower income. */
#include "solo/forward/upper_bound.h"
#include "model/variants.h"

#include <math.h>

enum { MOST_POINTS = 1 << 20, WIDEST = 256 };

/* The scaled model with each action weighed by its use of one good. */
static ScaledModel weighed_by(ScaledModel scaled, int good) {
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        for (CaravanAction action = 0; action < ACTIONS; action++)
            scaled.action_costs[sky][action].kg =
                pair_get(scaled.action_costs[sky][action].use, good) * pair_get(scaled.weight, good);
    return scaled;
}

static void add_valuation(CaravanBudget *budget, UpperBound *upper_bound, const Network *network,
                          Pair price) {
    for (int i = 0; i < upper_bound->count; i++)
        if (pair_is_zero(pair_sub(upper_bound->valuations[i].by_weight.price, price))) return;
    int64_t cells = (int64_t)(upper_bound->scaled.days + 1) * network->count;
    int width = (int)max64(1, min64(MOST_POINTS / cells, WIDEST));
    Valuation *valuation = &upper_bound->valuations[upper_bound->count++];
    valuation->by_weight = relaxation_build(budget, &upper_bound->scaled, network, price, NULL, width);
    for (int good = 0; good < GOODS; good++) {
        ScaledModel scaled = weighed_by(upper_bound->scaled, good);
        valuation->by_good[good] =
            relaxation_build(budget, &scaled, network, price, &valuation->by_weight, width);
    }
}

static Score in_points(const ScaledModel *scaled, CaravanMoney money) {
    return (Score)ceil((double)money / (double)scaled->money_unit * (double)scaled->unit_score);
}

UpperBound *upper_bound_build(CaravanBudget *budget, const Model *model) {
    const Model *cheapest = model->players > 1 ? model_with_cheapest_shops(budget, model) : model;
    UpperBound *upper_bound = NEW(budget, UpperBound, 1);
    *upper_bound = (UpperBound){model, scaled_model_of(budget, cheapest)};
    const ScaledModel *scaled = &upper_bound->scaled;
    upper_bound->money_per_score = (double)scaled->money_unit / (double)scaled->unit_score;
    Network network = network_whole(budget, model);
    Pair high = network.has_village ? scaled->village : scaled->base;
    /* The refund in points, rounded up so that the bound still holds. */
    Pair refund = model_refund_price(model);
    Pair low = {in_points(scaled, refund.water), in_points(scaled, refund.food)};
    const Pair prices[VALUATIONS] = {scaled->base, high, low, {high.water, low.food}, {low.water, high.food}};
    for (int i = 0; i < VALUATIONS; i++) add_valuation(budget, upper_bound, &network, prices[i]);
    return upper_bound;
}

/* A relaxation charges one point for each day up to arrival, which is given back here. */
static double in_money(const UpperBound *upper_bound, Score score) {
    double money = (double)(score + upper_bound->scaled.days) * upper_bound->money_per_score;
    return money + fabs(money) * 1e-12;
}

bool upper_bound_allows(const UpperBound *upper_bound, int day, int place, Pair stock, CaravanMoney needed) {
    Pair weight = upper_bound->scaled.weight;
    Score least = INT64_MAX;
    for (const Valuation *valuation = upper_bound->valuations;
         valuation < upper_bound->valuations + upper_bound->count; valuation++) {
        Score to_come =
            min64(relaxation_value(&valuation->by_weight, day, place, pair_dot(weight, stock)),
                  min64(relaxation_value(&valuation->by_good[0], day, place, weight.water * stock.water),
                        relaxation_value(&valuation->by_good[1], day, place, weight.food * stock.food)));
        least = min64(least, pair_dot(valuation->by_weight.price, stock) + to_come);
        if (to_come == NO_SCORE || in_money(upper_bound, least) < (double)needed) return false;
    }
    return true;
}

CaravanMoney upper_bound_failing(const UpperBound *upper_bound, int day) {
    const Model *model = upper_bound->model;
    return model_failure(model, model_most_income(model, day));
}

/* Day 0's shop is cheaper than the valuations above base price, so those do not hold before it. */
double upper_bound_with_shop(const UpperBound *upper_bound, int day, int place, Pair stock) {
    Score least = INT64_MAX;
    for (int i = 0; i < (day ? upper_bound->count : 1); i++) {
        const Relaxation *relaxation = &upper_bound->valuations[i].by_weight;
        least = min64(least, pair_dot(relaxation->price, stock) +
                                 relaxation_value(relaxation, day, place, upper_bound->scaled.load));
    }
    return least < NO_SCORE / 2 ? -INFINITY : in_money(upper_bound, least);
}

double upper_bound_at_base_prices(const UpperBound *upper_bound, int day, int place) {
    Score score =
        relaxation_value(&upper_bound->valuations[0].by_weight, day, place, upper_bound->scaled.load);
    return score == NO_SCORE ? -INFINITY : in_money(upper_bound, score);
}
