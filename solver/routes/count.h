/* A number of paths, which on a large map can pass a double's range. It is exact up to 2^53. */
#ifndef SOLVER_ROUTES_COUNT_H
#define SOLVER_ROUTES_COUNT_H

#include <math.h>

/* The significand times two to the exponent. */
typedef struct {
    double significand;
    int exponent;
} PathCount;

/* The exponent moves in long strides, so that on most maps it stays 0 and no sum needs scaling. */
enum { COUNT_STRIDE = 512 };

static inline double count_scaled(double significand, int exponent) {
    return exponent ? ldexp(significand, exponent) : significand;
}

static inline PathCount count_sum(PathCount a, PathCount b) {
    PathCount sum = {.exponent = a.exponent > b.exponent ? a.exponent : b.exponent};
    sum.significand = count_scaled(a.significand, a.exponent - sum.exponent) +
                      count_scaled(b.significand, b.exponent - sum.exponent);
    if (sum.significand < ldexp(1, COUNT_STRIDE)) return sum;
    return (PathCount){.significand = ldexp(sum.significand, -COUNT_STRIDE),
                       .exponent = sum.exponent + COUNT_STRIDE};
}

static inline double count_share(PathCount part, PathCount whole) {
    return count_scaled(part.significand / whole.significand, part.exponent - whole.exponent);
}

/* INFINITY past a double's range. */
static inline double count_value(PathCount count) {
    return count_scaled(count.significand, count.exponent);
}

static inline double count_log10(PathCount count) {
    return log10(count.significand) + count.exponent * log10(2);
}

#endif
