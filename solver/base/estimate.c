#include "base/estimate.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

#define Z95 1.96

CaravanEstimate estimate_mean(const double *values, int count) {
    double mean = 0, squares = 0;
    for (int i = 0; i < count; i++) mean += values[i];
    mean /= count;
    for (int i = 0; i < count; i++) squares += (values[i] - mean) * (values[i] - mean);
    double margin = count > 1 ? Z95 * sqrt(squares / (count - 1) / count) : 0;
    return (CaravanEstimate){mean, mean - margin, mean + margin};
}

CaravanEstimate estimate_share(int hits, int count) {
    double share = (double)hits / count, spread = Z95 * Z95 / count,
           centre = (share + spread / 2) / (1 + spread);
    double margin = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return (CaravanEstimate){share, fmax(fmin(centre - margin, share), 0),
                             fmin(fmax(centre + margin, share), 1)};
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double at_rank(const double *sorted, int count, double rank) {
    return sorted[(int)fmin(fmax(rank, 0), count - 1)];
}

/* The least of 1, 2, 5, 10, 20 and so on, from a hundredth, whose bins cover the range. */
static double round_width(double least, double most) {
    static const double steps[] = {1, 2, 5};
    for (int exponent = -2;; exponent++)
        for (int i = 0; i < 3; i++) {
            double width = steps[i] * pow(10, exponent);
            if (floor(most / width) - floor(least / width) < (double)CARAVAN_BINS) return width;
        }
}

static void fill_histogram(CaravanOutcomes *outcomes, const double *sorted, int count) {
    double width = outcomes->bin_width = round_width(sorted[0], sorted[count - 1]),
           first = floor(sorted[0] / width);
    int hits[CARAVAN_BINS] = {0};
    for (int i = 0; i < count; i++) hits[(int)(floor(sorted[i] / width) - first)]++;
    outcomes->least = first * width;
    outcomes->bin_count = (int)(floor(sorted[count - 1] / width) - first) + 1;
    for (int bin = 0; bin < outcomes->bin_count; bin++)
        outcomes->bins[bin] = estimate_share(hits[bin], count);
}

CaravanOutcomes *estimate_outcomes(CaravanBudget *budget, double *values, int count) {
    if (!count) return NULL;
    CaravanOutcomes outcomes = {
        count, estimate_mean(values, count), {0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99}};
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    for (int i = 0; i < CARAVAN_QUANTILES; i++) {
        double rank = outcomes.levels[i] * count, margin = Z95 * sqrt(rank * (1 - outcomes.levels[i]));
        outcomes.quantiles[i] =
            (CaravanEstimate){at_rank(values, count, rank), at_rank(values, count, rank - margin),
                              at_rank(values, count, rank + margin)};
    }
    fill_histogram(&outcomes, values, count);
    return COPY(budget, CaravanOutcomes, &outcomes, 1);
}
