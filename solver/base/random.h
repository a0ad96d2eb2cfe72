/* Seeded random numbers (SplitMix64), the same on every machine. */
#ifndef SOLVER_BASE_RANDOM_H
#define SOLVER_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* From 0 up to, but not including, 1. */
static inline double random_unit(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

/* One of many unrelated sequences of a seed. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    Random mixer = {random_bits(&(Random){seed}) + stream};
    return (Random){random_bits(&mixer)};
}

#endif
