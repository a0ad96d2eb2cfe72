/* Figures that may come from sampling. */
#ifndef API_WRITE_ESTIMATES_H
#define API_WRITE_ESTIMATES_H

#include "write/values.h"

#include <caravan/solve.h>

/* At full precision; null if it is NaN. */
json_t *write_probability(double probability);

/* For a sentence: a number in its fewest digits, and money to two decimals. */
const char *number_text(Call *call, double number);
const char *coins_text(Call *call, double coins);

/* 1 less the risk, but never 1 if there is any risk, however small. */
double chance_of_avoiding(double risk);

/* Puts the value under `key`, and its 95% interval under `key`_interval. */
void put_estimate(json_t *object, const char *key, CaravanEstimate estimate, json_t *(*write)(double));

/* Null if the outcomes are NULL. */
json_t *write_outcomes(const CaravanOutcomes *outcomes);

#endif
