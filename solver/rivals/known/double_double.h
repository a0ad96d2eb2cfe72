/* Double-double arithmetic, after Dekker and Knuth: about 32 digits, and the same on every processor.
 * It relies on each operation being rounded once, as written, so the build turns contraction off. */
#ifndef SOLVER_RIVALS_KNOWN_DOUBLE_DOUBLE_H
#define SOLVER_RIVALS_KNOWN_DOUBLE_DOUBLE_H

/* The sum of the two. `high` alone is the nearest double. */
typedef struct {
    double high, low;
} DoubleDouble;

static inline DoubleDouble dd_of(double value) {
    return (DoubleDouble){.high = value};
}

static inline DoubleDouble dd_exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (DoubleDouble){.high = sum, .low = (a - (sum - from_b)) + (b - from_b)};
}

/* The first 26 bits. Products of such halves are exact. */
static inline double dd_upper_half(double value) {
    double spread = value * (0x1p27 + 1);
    return spread - (spread - value);
}

static inline DoubleDouble dd_minus(DoubleDouble a, DoubleDouble b) {
    DoubleDouble difference = dd_exact_sum(a.high, -b.high);
    return dd_exact_sum(difference.high, difference.low + (a.low - b.low));
}

static inline DoubleDouble dd_times(DoubleDouble a, DoubleDouble b) {
    double a_upper = dd_upper_half(a.high), a_lower = a.high - a_upper;
    double b_upper = dd_upper_half(b.high), b_lower = b.high - b_upper;
    double product = a.high * b.high;
    double error = a_upper * b_upper - product + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower;
    return dd_exact_sum(product, error + (a.high * b.low + a.low * b.high));
}

static inline DoubleDouble dd_over(DoubleDouble a, DoubleDouble b) {
    double quotient = a.high / b.high;
    DoubleDouble remainder = dd_minus(a, dd_times(b, dd_of(quotient)));
    return dd_exact_sum(quotient, remainder.high / b.high);
}

#endif
