/* Small arithmetic on whole numbers and on pairs of them. */
#ifndef SOLVER_BASE_NUMBERS_H
#define SOLVER_BASE_NUMBERS_H

#include <caravan/base.h>

typedef CaravanPair Pair;

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/* Division rounded down and up, for a positive divisor. */
static inline int64_t floor_div(int64_t a, int64_t b) {
    return a / b - (a % b < 0);
}

static inline int64_t ceil_div(int64_t a, int64_t b) {
    return -floor_div(-a, b);
}

static inline int64_t gcd64(int64_t a, int64_t b) {
    while (b > 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static inline Pair pair_add(Pair a, Pair b) {
    return (Pair){a.water + b.water, a.food + b.food};
}

static inline Pair pair_sub(Pair a, Pair b) {
    return (Pair){a.water - b.water, a.food - b.food};
}

static inline Pair pair_times(Pair a, int64_t factor) {
    return (Pair){a.water * factor, a.food * factor};
}

static inline Pair pair_over(Pair a, int64_t divisor) {
    return (Pair){a.water / divisor, a.food / divisor};
}

static inline Pair pair_min(Pair a, Pair b) {
    return (Pair){min64(a.water, b.water), min64(a.food, b.food)};
}

static inline Pair pair_max(Pair a, Pair b) {
    return (Pair){max64(a.water, b.water), max64(a.food, b.food)};
}

/* How far `a` passes `b` in each good, or 0. */
static inline Pair pair_excess(Pair a, Pair b) {
    return pair_sub(pair_max(a, b), b);
}

static inline int64_t pair_dot(Pair a, Pair b) {
    return a.water * b.water + a.food * b.food;
}

static inline bool pair_within(Pair a, Pair limit) {
    return a.water <= limit.water && a.food <= limit.food;
}

static inline bool pair_is_zero(Pair a) {
    return !a.water && !a.food;
}

/* The goods by number, for loops over both. */
enum { WATER, FOOD, GOODS };

static inline int64_t pair_get(Pair a, int good) {
    return good ? a.food : a.water;
}

#endif
