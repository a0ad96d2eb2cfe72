/* The inner loops of the induction, over one row of a plane: all counts of food for one count of water.
 * A row's length is a multiple of ROW_STEP. Every set of one precision gives the same bits. */
#ifndef SOLVER_SOLO_TABLE_KERNELS_H
#define SOLVER_SOLO_TABLE_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ROW_STEP = 8 };

typedef struct {
    const void *row;
    double number; /* added to the row in `best`, and multiplied with it in `mean` */
} RowTerm;

/* The best purchases from ROW_STEP cells, a bit a cell. */
typedef struct {
    uint8_t more_water; /* whether to buy a box of water, and then ask again */
    uint8_t enough;     /* if not, whether to stop rather than buy a box of food */
} Choices;

/* One row at a shop. Rows come in order from the most water to none. */
typedef struct {
    void *values;     /* before, without a purchase; after, with the best one */
    void *peaks;      /* the greatest value less cost of any stock at least as large, kept from row to row */
    Choices *choices; /* written */
    int end;          /* the cells to work on, in whole steps */
    int valid;        /* cells from here on cannot be carried */
    double cost, slope; /* cell i costs cost + i * slope */
    bool sells_water, sells_food;
} ShopRow;

typedef struct {
    size_t cell_bytes;
    /* out[i] = first + i * slope, for any length */
    void (*ramp)(void *out, int length, double first, double slope);
    /* The greatest of `floor` and the terms, the first of which may be `out`; their sum; the least of them.
     */
    void (*best)(void *out, int length, const RowTerm *terms, int count, double floor);
    void (*mean)(void *out, int length, const RowTerm *terms, int count);
    void (*least)(void *out, int length, const RowTerm *terms, int count);
    void (*shop)(const ShopRow *row);
} Kernels;

/* AVX2 if the processor has it and `portable` is false. Double precision is always portable. */
const Kernels *kernels_for(bool precise, bool portable);

extern const Kernels kernels_float, kernels_double, kernels_avx2;

#endif
