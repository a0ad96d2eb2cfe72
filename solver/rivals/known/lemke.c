/* Lemke and Howson's method for a symmetric game of two players.
 *
 * A[i][j] is what strategy i earns against j, shifted to be positive. Take x, s >= 0 with  A x + s = 1.
 * The slack s_i is how far i falls short of a best reply to x. If x_i s_i = 0 for every i, only best
 * replies are played, so x is a multiple of an equilibrium, unless it is 0. With A = [1 3; 2 1], x = (2/5,
 * 1/5) has no slack, and gives the odds 2/3 and 1/3. The method starts at x = 0 and lets the first i, the
 * label, break that condition. It then pivots as the simplex method does, always bringing in the partner of
 * what just left.
 *
 * State: a tableau of those equations. Column i is s_i, and size + i is x_i.
 * Cost: size squared for each pivot; paths are short in practice.
 * Why it is right: each pivot keeps x_i s_i = 0 for all i but the label, so when that one leaves too, it
 * holds for all. Ties are broken lexicographically. Payoffs span up to eleven orders of magnitude, so it
 * works in pairs of doubles, and the caller measures the regret of what it returns. */
#include "rivals/known/lemke.h"

#include "rivals/known/double_double.h"

#include <math.h>

#define NEGLIGIBLE 1e-20
enum { PIVOTS_A_STRATEGY = 200 };

typedef struct {
    int size, width;
    DoubleDouble *cells; /* the last column is the right-hand side */
    int *basis;
} Tableau;

static DoubleDouble *row_of(const Tableau *tableau, int row) {
    return tableau->cells + (size_t)row * tableau->width;
}

static bool leaves_sooner(const Tableau *tableau, const DoubleDouble *a, const DoubleDouble *b, int column) {
    for (int i = -1; i < tableau->size; i++) {
        int at = i < 0 ? tableau->width - 1 : i;
        DoubleDouble x = dd_over(a[at], a[column]);
        double excess = dd_minus(x, dd_over(b[at], b[column])).high;
        if (fabs(excess) > NEGLIGIBLE * (1 + fabs(x.high))) return excess < 0;
    }
    return false;
}

/* Returns the column that leaves, or -1. */
static int pivot(Tableau *tableau, int column) {
    int leaving = -1;
    for (int row = 0; row < tableau->size; row++)
        if (row_of(tableau, row)[column].high > NEGLIGIBLE &&
            (leaving < 0 || leaves_sooner(tableau, row_of(tableau, row), row_of(tableau, leaving), column)))
            leaving = row;
    if (leaving < 0) return -1;
    DoubleDouble *chosen = row_of(tableau, leaving), scale = chosen[column];
    for (int i = 0; i < tableau->width; i++) chosen[i] = dd_over(chosen[i], scale);
    for (int row = 0; row < tableau->size; row++) {
        DoubleDouble *other = row_of(tableau, row), factor = other[column];
        for (int i = 0; row != leaving && factor.high != 0 && i < tableau->width; i++)
            other[i] = dd_minus(other[i], dd_times(factor, chosen[i]));
    }
    int left = tableau->basis[leaving];
    tableau->basis[leaving] = column;
    return left;
}

static Tableau tableau_of(CaravanBudget *budget, const double *payoffs, int size) {
    int width = 2 * size + 1, cells = size * width;
    Tableau tableau = {.size = size,
                       .width = width,
                       .cells = NEW(budget, DoubleDouble, cells),
                       .basis = NEW(budget, int, size)};
    double least = INFINITY, most = -INFINITY;
    for (int i = 0; i < size * size; i++) {
        least = fmin(least, payoffs[i]);
        most = fmax(most, payoffs[i]);
    }
    /* Payoffs are scaled to lie between 0.5 and 1.5. */
    double range = most - least + 1, zero = least - range / 2;
    for (int i = 0; i < size; i++) {
        DoubleDouble *row = row_of(&tableau, i);
        tableau.basis[i] = i;
        row[i] = row[2 * size] = dd_of(1);
        for (int j = 0; j < size; j++)
            row[size + j] = dd_over(dd_exact_sum(payoffs[i * size + j], -zero), dd_of(range));
    }
    return tableau;
}

bool lemke_howson(CaravanBudget *budget, const double *payoffs, int size, double *mixture) {
    Tableau tableau = tableau_of(budget, payoffs, size);
    for (int entering = size, pivots = 0;; pivots++) {
        budget_poll(budget);
        int left = pivots < PIVOTS_A_STRATEGY * size ? pivot(&tableau, entering) : -1;
        if (left < 0) return false;
        if (left == 0 || left == size) break;
        entering = left < size ? left + size : left - size;
    }
    double sum = 0;
    for (int i = 0; i < size; i++) mixture[i] = 0;
    for (int row = 0; row < size; row++) {
        double value = row_of(&tableau, row)[2 * size].high;
        if (tableau.basis[row] >= size && value > NEGLIGIBLE) {
            mixture[tableau.basis[row] - size] = value;
            sum += value;
        }
    }
    for (int i = 0; i < size && sum > 0; i++) mixture[i] /= sum;
    return sum > 0;
}
