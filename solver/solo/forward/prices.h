/* A grid of prices for water and food, and functions on it. */
#ifndef SOLVER_SOLO_FORWARD_PRICES_H
#define SOLVER_SOLO_FORWARD_PRICES_H

#include "model/steps.h"

#include <float.h>
#include <math.h>

enum { MOST_PRICES = 64 };

/* A function has a float for each cell, in coins: a row for each price of water. */
typedef struct {
    int counts[GOODS], cells;
    double prices[GOODS][MOST_PRICES]; /* rising */
    double weights[GOODS];
    float water[MOST_PRICES], food[MOST_PRICES]; /* by cell, a little low */
} PriceGrid;

/* It has MOST_PRICES cells, or a quarter of that. */
const PriceGrid *prices_choose(CaravanBudget *budget, const Model *model, bool is_coarse);

/* Raised by more than a few sums of floats can lose, so that a sum of bounds is a bound. */
static inline float rounded_up(float value) {
    return value + 4 * FLT_EPSILON * fabsf(value);
}

/* The function at any prices, by interpolation. Beyond the grid it has the value at the edge. */
double prices_value(const PriceGrid *grid, const float *values, double water, double food);

/* Raises `out` to `values` plus the income, less what the use costs at each cell's prices. */
void prices_raise(const PriceGrid *grid, float *out, const float *values, CaravanMoney income, Pair use);

/* The least over the cells of the two functions' sum, less what the use costs. */
double prices_least_sum(const PriceGrid *grid, const float *past, const float *future, Pair use);

/* Turns the future after a purchase in this shop, which may be shut, into the future before it. */
void prices_before_purchase(const PriceGrid *grid, float *future, const Shop *shop, int64_t room);

/* Turns the past before a purchase into the past after it. */
void prices_after_purchase(const PriceGrid *grid, float *past, const Shop *shop, int64_t room);

/* The most of each good with which the past and the future can add up to `floor` coins, up to `most`. */
Pair prices_largest_stock(const PriceGrid *grid, const float *past, const float *future, double floor,
                          Pair most);

#endif
