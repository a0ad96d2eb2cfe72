/* A symmetric equilibrium of three or more players, by following the central path.
 *
 * Let plan i have the probability x_i, and earn v_i against others who draw by x. In an equilibrium, each
 * plan either earns the most, u, or is never drawn: x_i (u - v_i) = 0. The central path has x_i (u - v_i) = m
 * instead. For a large m the only solution has nearly even odds, and from there a smooth curve of solutions
 * leads to m = 0. Since v is a polynomial, m may have to rise for a while, so the curve is followed by its
 * length: a step along the tangent, and then Newton's method back to the curve. Odds of one in a million can
 * be what keeps others off a road, so the unknowns are the logarithms of x and m.
 *
 * State: a point on the curve, with its tangent.
 * Cost: some hundred steps, each with a few passes over the payoffs and as many linear systems.
 * Why it is right: nothing here is trusted; the caller measures the regret of the result. */
#include "rivals/known/central_path.h"

#include <math.h>

enum { MOST_STEPS = 3000, MOST_CORRECTIONS = 5, QUICK_CORRECTIONS = 3 };
#define LONGEST_STEP 2.0
#define SHORTEST_STEP 1e-7
#define ON_THE_CURVE 1e-3 /* the length of a last correction */
#define LEAST_COSINE 0.9  /* between one tangent and the next */

#define FIRST_BARRIER_OVER_PAYOFFS 1000

/* The curve ends at the first m, or where the rounding of u would hide it. */
#define LAST_BARRIER 1e-10
#define LAST_BARRIER_OVER_VALUE 1e-13

/* There, a plan whose probability still falls like m to this power, or faster, is on its way to 0. */
#define VANISHING_POWER 0.25

/* A point is log x, then log m, then u. The last has no part in lengths. */
typedef struct {
    int plans, others;
    const Scenarios *draws;
    const double *payoffs;
    double *system;                 /* a row for each equation, with its right-hand side last */
    double *odds, *values, *slopes; /* the last is [j][i]: of v_i by log x_j */
    bool *is_left_out;
    int64_t products;
} Curve;

static void measure_values(Curve *curve, const double *point) {
    int plans = curve->plans;
    for (int i = 0; i < plans; i++) curve->odds[i] = curve->is_left_out[i] ? 0 : exp(point[i]);
    memset(curve->values, 0, (size_t)plans * sizeof(double));
    memset(curve->slopes, 0, (size_t)plans * plans * sizeof(double));
    for (int at = 0; at < curve->draws->count; at++) {
        const Scenario *draw = &curve->draws->items[at];
        const double *payoffs = curve->payoffs + (size_t)at * plans;
        double weight = draw->probability;
        for (int other = 1; other <= curve->others; other++)
            weight *= plans * curve->odds[draw->drawn[other]];
        for (int other = 0; other <= curve->others; other++) {
            double *sums = other ? curve->slopes + (size_t)draw->drawn[other] * plans : curve->values;
            for (int i = 0; i < plans; i++) sums[i] += weight * payoffs[i];
        }
    }
    curve->products += (int64_t)(curve->draws->count * (curve->others + 1) + plans * plans) * plans;
}

/* Newton's equations at the point, and a last one that keeps the change at right angles to the tangent.
 * Payoffs are taken as of odds that add up to 1, so that a large penalty does not magnify an error in that
 * sum. */
static void linearise(Curve *curve, const double *point, const double *tangent) {
    int plans = curve->plans, size = plans + 2;
    measure_values(curve, point);
    double sum = 0, *row = curve->system;
    for (int i = 0; i < plans; i++) sum += curve->odds[i];
    double scale = pow(sum, -curve->others);
    for (int i = 0; i < plans; i++, row += size + 1) {
        double shortfall = exp(point[plans] - point[i]), value = curve->values[i] * scale;
        for (int j = 0; j < plans; j++)
            row[j] = curve->slopes[j * plans + i] * scale - curve->others * value * curve->odds[j] / sum;
        row[i] -= shortfall;
        row[plans] = shortfall;
        row[plans + 1] = -1;
        row[size] = point[plans + 1] - value - shortfall;
        for (int j = 0; j <= size && curve->is_left_out[i]; j++) row[j] = j == i;
    }
    for (int j = 0; j <= size; j++) {
        row[j] = j < plans ? curve->odds[j] : 0;
        row[size + 1 + j] = j <= plans ? tangent[j] : 0;
    }
    row[size] = 1 - sum;
}

/* Gauss and Jordan's elimination. Each row is first scaled, since they differ by many orders of magnitude. */
static void solve_system(double *system, int size, double *solution) {
    size_t width = (size_t)size + 1;
    for (double *row = system; row < system + size * width; row += width) {
        double largest = 0;
        for (int j = 0; j < size; j++) largest = fmax(largest, fabs(row[j]));
        for (int j = 0; j <= size; j++) row[j] /= largest;
    }
    for (int column = 0; column < size; column++) {
        double *top = system + column * width, *pivot = top;
        for (double *row = top; row < system + size * width; row += width)
            if (fabs(row[column]) > fabs(pivot[column])) pivot = row;
        for (int j = column; j <= size; j++) {
            double kept = top[j];
            top[j] = pivot[j];
            pivot[j] = kept;
        }
        for (double *row = system; row < system + size * width; row += width) {
            double factor = row[column] / top[column];
            for (int j = column; row != top && j <= size; j++) row[j] -= factor * top[j];
        }
    }
    for (int i = 0; i < size; i++) solution[i] = system[i * width + size] / system[i * width + i];
}

static double length_of(const Curve *curve, const double *change) {
    double sum = 0;
    for (int i = 0; i <= curve->plans; i++) sum += change[i] * change[i];
    return sqrt(sum);
}

/* Returns how many corrections took the point to the curve, or 0 if they did not. Each is applied to x
 * itself, in which the payoffs are nearly linear. In its logarithm, the square of a correction would meet the
 * penalty. */
static int correct(Curve *curve, double *point, const double *tangent, double *change) {
    double most = 1;
    for (int count = 1; count <= MOST_CORRECTIONS; count++) {
        linearise(curve, point, tangent);
        solve_system(curve->system, curve->plans + 2, change);
        double length = length_of(curve, change);
        if (!(length < most)) return 0;
        for (int i = 0; i < curve->plans + 2; i++)
            point[i] += i <= curve->plans ? log1p(change[i]) : change[i];
        if (length < ON_THE_CURVE) return count;
        most = length / 2;
    }
    return 0;
}

/* The unit tangent that goes on the same way as `before`. Returns the cosine between the two. */
static double find_tangent(Curve *curve, const double *point, const double *before, double *tangent) {
    int size = curve->plans + 2;
    linearise(curve, point, before);
    for (int i = 0; i < size; i++) curve->system[i * (size + 1) + size] = i == size - 1;
    solve_system(curve->system, size, tangent);
    double length = length_of(curve, tangent);
    for (int i = 0; i < size; i++) tangent[i] /= length;
    return 1 / length;
}

/* Leaves the point and its tangent at the end. */
static void follow(CaravanBudget *budget, Curve *curve, double *point, double *tangent) {
    int plans = curve->plans, size = plans + 2;
    double *next = NEW(budget, double, size), *turned = NEW(budget, double, size);
    double step = SHORTEST_STEP;
    tangent[plans] = -1;
    for (int count = 0; count < MOST_STEPS && step >= SHORTEST_STEP; count++) {
        budget_poll(budget);
        for (int i = 0; i < size; i++) next[i] = point[i] + step * tangent[i];
        int corrections = correct(curve, next, tangent, turned);
        if (!corrections || !(find_tangent(curve, next, tangent, turned) > LEAST_COSINE)) {
            step /= 2;
            continue;
        }
        memcpy(point, next, (size_t)size * sizeof *point);
        memcpy(tangent, turned, (size_t)size * sizeof *tangent);
        if (corrections <= QUICK_CORRECTIONS) step = count ? fmin(2 * step, LONGEST_STEP) : LONGEST_STEP;
        if (exp(point[plans]) < fmax(LAST_BARRIER, LAST_BARRIER_OVER_VALUE * fabs(point[plans + 1]))) return;
    }
}

/* Leaves out the plans that vanish, and balances the rest again, as exactly as doubles can. */
static void round_off(CaravanBudget *budget, Curve *curve, double *point, const double *tangent) {
    int plans = curve->plans;
    double *level = NEW(budget, double, plans + 2), *change = NEW(budget, double, plans + 2);
    level[plans] = 1;
    for (int i = 0; i < plans; i++)
        curve->is_left_out[i] =
            tangent[i] < -VANISHING_POWER * fabs(tangent[plans]) && exp(point[i]) < 0.5 / plans;
    for (int count = 0; count < MOST_CORRECTIONS; count++) correct(curve, point, level, change);
    measure_values(curve, point);
}

int64_t central_path(CaravanBudget *budget, const Scenarios *draws, const double *payoffs, int plans,
                     int others, double *odds) {
    Curve curve = {.plans = plans,
                   .others = others,
                   .draws = draws,
                   .payoffs = payoffs,
                   .system = NEW(budget, double, (plans + 2) * (plans + 3)),
                   .odds = odds,
                   .values = NEW(budget, double, plans),
                   .slopes = NEW(budget, double, plans *plans),
                   .is_left_out = NEW(budget, bool, plans)};
    double *point = NEW(budget, double, plans + 2), *tangent = NEW(budget, double, plans + 2), largest = 1,
           sum = 0;
    for (size_t i = 0; i < (size_t)draws->count * plans; i++) largest = fmax(largest, fabs(payoffs[i]));
    for (int i = 0; i < plans; i++) point[i] = -log(plans);
    point[plans] = log(FIRST_BARRIER_OVER_PAYOFFS * largest);
    point[plans + 1] = FIRST_BARRIER_OVER_PAYOFFS * largest * plans;
    follow(budget, &curve, point, tangent);
    round_off(budget, &curve, point, tangent);
    for (int i = 0; i < plans; i++) sum += odds[i];
    for (int i = 0; i < plans; i++) odds[i] /= sum;
    return curve.products;
}
