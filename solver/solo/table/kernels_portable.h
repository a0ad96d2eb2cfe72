/* The kernels in plain C, for the type Cell. The including file defines Cell, and KERNELS as the set's name.
 * The loops over a fixed ROW_STEP are ones that compilers turn into vector instructions. */
#include "solo/table/kernels.h"

#include <math.h>

#define EACH_LANE for (int lane = 0; lane < ROW_STEP; lane++)

static inline Cell larger(Cell a, Cell b) {
    return a > b ? a : b;
}

static void ramp(void *out, int length, double first, double slope) {
    for (int i = 0; i < length; i++) ((Cell *)out)[i] = (Cell)(first + i * slope);
}

static void best(void *out, int length, const RowTerm *terms, int count, double floor) {
    for (int i = 0; i < length; i += ROW_STEP) {
        Cell top[ROW_STEP];
        EACH_LANE top[lane] = (Cell)floor;
        for (const RowTerm *term = terms; term < terms + count; term++)
            EACH_LANE top[lane] = larger(top[lane], ((const Cell *)term->row)[i + lane] + (Cell)term->number);
        EACH_LANE((Cell *)out)[i + lane] = top[lane];
    }
}

static void mean(void *out, int length, const RowTerm *terms, int count) {
    for (int i = 0; i < length; i += ROW_STEP) {
        Cell sum[ROW_STEP] = {0};
        for (const RowTerm *term = terms; term < terms + count; term++)
            EACH_LANE sum[lane] += ((const Cell *)term->row)[i + lane] * (Cell)term->number;
        EACH_LANE((Cell *)out)[i + lane] = sum[lane];
    }
}

static void least(void *out, int length, const RowTerm *terms, int count) {
    for (int i = 0; i < length; i++) {
        Cell low = (Cell)INFINITY;
        for (const RowTerm *term = terms; term < terms + count; term++)
            if (((const Cell *)term->row)[i] < low) low = ((const Cell *)term->row)[i];
        ((Cell *)out)[i] = low;
    }
}

static void shop(void *row, void *peak, int length, int valid, const void *above, int above_length,
                 double cost, double slope) {
    Cell *values = row, *peaks = peak, running = (Cell)-INFINITY;
    for (int i = length - 1; i >= 0; i--) {
        Cell own_cost = (Cell)cost + (Cell)i * (Cell)slope;
        if (i < valid) running = larger(running, values[i] - own_cost);
        peaks[i] = i < above_length ? larger(running, ((const Cell *)above)[i]) : running;
        values[i] = peaks[i] + own_cost;
    }
}

const Kernels KERNELS = {sizeof(Cell), ramp, best, mean, least, shop};
