/* The inner loops of the induction, over one row of a plane: all counts of food for one count of water.
 * A row's length is a multiple of ROW_STEP. Every set of one precision gives the same bits. */
#ifndef SOLVER_SOLO_TABLE_KERNELS_H
#define SOLVER_SOLO_TABLE_KERNELS_H

#include <stdbool.h>
#include <stddef.h>

enum { ROW_STEP = 8 };

typedef struct {
    const void *row;
    double number; /* added to the row in `best`, and multiplied with it in `mean` */
} RowTerm;

typedef struct {
    size_t cell_bytes;
    /* out[i] = first + i * slope */
    void (*ramp)(void *out, int length, double first, double slope);
    /* The greatest of `floor` and the terms; their sum; the least of them. */
    void (*best)(void *out, int length, const RowTerm *terms, int count, double floor);
    void (*mean)(void *out, int length, const RowTerm *terms, int count);
    void (*least)(void *out, int length, const RowTerm *terms, int count);
    /* Lets the player buy. Cell i costs cost + i * slope, and only the first `valid` can be carried.
     * `peak` becomes the greatest value less cost of any stock at least as large, given the same for one more
     * box of water in `above`, and `row` becomes that with the cell's own cost added back. */
    void (*shop)(void *row, void *peak, int length, int valid, const void *above, int above_length,
                 double cost, double slope);
} Kernels;

/* AVX2 if the processor has it and `portable` is false. Double precision is always portable. */
const Kernels *kernels_for(bool precise, bool portable);

extern const Kernels kernels_float, kernels_double, kernels_avx2;

#endif
