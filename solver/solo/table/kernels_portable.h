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
        for (int at = 0; at < count; at++)
            EACH_LANE top[lane] =
                larger(top[lane], ((const Cell *)terms[at].row)[i + lane] + (Cell)terms[at].number);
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

static void shop(const ShopRow *row) {
    Cell *values = row->values, *peaks = row->peaks, in_row = (Cell)-INFINITY;
    Choices choices = {0};
    for (int i = row->end - 1; i >= 0; i--) {
        Cell cost = (Cell)row->cost + (Cell)i * (Cell)row->slope;
        Cell net = i < row->valid ? values[i] - cost : (Cell)-INFINITY;
        Cell above = row->sells_water ? peaks[i] : (Cell)-INFINITY;
        in_row = row->sells_food ? larger(in_row, net) : net;
        choices.more_water = (uint8_t)(choices.more_water << 1 | (above > in_row));
        choices.enough = (uint8_t)(choices.enough << 1 | (net == in_row));
        if (i % ROW_STEP == 0) row->choices[i / ROW_STEP] = choices;
        peaks[i] = larger(in_row, above);
        values[i] = peaks[i] + cost;
    }
}

const Kernels KERNELS = {
    .cell_bytes = sizeof(Cell), .ramp = ramp, .best = best, .mean = mean, .least = least, .shop = shop};
