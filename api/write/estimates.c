#include "write/estimates.h"

#include <math.h>
#include <stdio.h>

json_t *write_probability(double probability) {
    return isnan(probability) ? json_null() : json_real(probability);
}

const char *number_text(Call *call, double number) {
    return call_text(call, "%.12g", number);
}

const char *coins_text(Call *call, double coins) {
    return call_text(call, "%.15g", round(coins * 100) / 100 + 0.0);
}

double chance_of_avoiding(double risk) {
    return risk > 0 ? fmax(fmin(1 - risk, nextafter(1, 0)), 0) : 1;
}

void put_estimate(json_t *object, const char *key, CaravanEstimate estimate, json_t *(*write)(double)) {
    char interval_key[64];
    snprintf(interval_key, sizeof interval_key, "%s_interval", key);
    put(object, key, write(estimate.value));
    put(object, interval_key, json_pack("[oo]", write(estimate.low), write(estimate.high)));
}

json_t *write_outcomes(const CaravanOutcomes *outcomes) {
    if (!outcomes) return json_null();
    json_t *object = json_object(), *quantiles = json_array(), *histogram = json_array();
    for (int i = 0; i < CARAVAN_QUANTILES; i++) {
        json_t *quantile = json_pack("{sf}", "level", outcomes->levels[i]);
        put_estimate(quantile, "funds", outcomes->quantiles[i], write_coins);
        append(quantiles, quantile);
    }
    for (int i = 0; i < outcomes->bin_count; i++) {
        double from = outcomes->least + i * outcomes->bin_width;
        json_t *bin =
            json_pack("{soso}", "from", write_coins(from), "to", write_coins(from + outcomes->bin_width));
        put_estimate(bin, "probability", outcomes->bins[i], write_probability);
        append(histogram, bin);
    }
    put_estimate(object, "mean", outcomes->mean, write_coins);
    put(object, "samples", json_integer(outcomes->samples));
    put(object, "quantiles", quantiles);
    put(object, "histogram", histogram);
    return object;
}
