/* The rows of a table with funds, and the work of filling one. */
#ifndef SOLVER_SOLO_FUNDED_ROWS_H
#define SOLVER_SOLO_FUNDED_ROWS_H

#include "solo/funded/layers.h"

/* Loops take this many values at a time, so every array of values has as many to spare at its end. */
enum { LANES = 8 };

/* The stocks with one count of water, from the most food to the least. Each has a value for each layer of
 * funds, as far as more funds make a difference. The last one stands for all the layers after it. */
typedef struct {
    int least_food, foods; /* it has the stocks from the first up to, and not with, the second */
    uint32_t *starts;      /* of each stock's values, and then their end */
    void *values;          /* floats or doubles */
} Row;

/* One step, for one count of water. */
typedef struct {
    const Row *row;            /* tomorrow's; NULL if the game ends with the step */
    int food;                  /* that it uses */
    int least_food, most_food; /* that may be held before it */
    int layers;                /* that its income adds */
    double gain, slope;        /* what it adds, in coins; and if the game ends, what each box of food adds */
} Term;

typedef struct {
    Term *items;
    int count;
} Terms;

/* The best purchases for one thing that a buyer may know. */
typedef struct {
    Row *peaks, *wetter; /* of this row, and of that with one more box of water */
} View;

typedef struct {
    Layers layers;
    bool forfeits, is_worst_case;
    bool takes_only_best; /* of the first terms, with no weather or shop */
    double failure;       /* what failing adds, apart from a forfeit */
    double tolerance;     /* values this near to a stock's last are given its value */
    int water, least_food, foods;
    int most_layers;
    double layers_left, layers_a_food; /* that the wealth allows with no food, and what each box takes off */
    int skies, memories;
    Terms terms[CARAVAN_MAX_SKIES];
    double odds[CARAVAN_MAX_SKIES][CARAVAN_MAX_SKIES]; /* [memory][position in terms] */
    const Shop *shop;                                  /* or NULL */
    bool buys_in_evening;
    View views[CARAVAN_MAX_SKIES]; /* by position in terms, or in the evening by memory */
    void *arrays;                  /* room for as many terms as any weather has */
    void *buffers;                 /* one for each weather and a spare one, of `buffer_length` values */
    int buffer_length;
    Row *out;     /* by memory */
    int64_t work; /* added to */
} RowTask;

void row_fill_float(RowTask *task);
void row_fill_avx2(RowTask *task);
void row_fill_double(RowTask *task);

#endif
