/* How a table divides the funds. */
#ifndef SOLVER_SOLO_FUNDED_LAYERS_H
#define SOLVER_SOLO_FUNDED_LAYERS_H

#include "model/steps.h"
#include "play/state.h"

typedef enum {
    ROUNDED_DOWN, /* for a policy, which never counts on money that it lacks */
    ROUNDED_UP,   /* for a bound, which can afford all that a real player can */
    INTERPOLATED, /* for a bound where failing forfeits the funds; the step divides every income */
    NOT_ROUNDED   /* for both, where the step divides every sum */
} Rounding;

/* Layer k stands for funds of k steps. */
typedef struct {
    Rounding rounding;
    CaravanMoney step;
} Layers;

static inline bool layers_round_up(Layers layers) {
    return layers.rounding == ROUNDED_UP || layers.rounding == INTERPOLATED;
}

static inline int64_t layer_of(Layers layers, CaravanMoney funds) {
    return layers_round_up(layers) ? ceil_div(funds, layers.step) : funds / layers.step;
}

/* The stocks that are not too lopsided: with neither good beyond its surplus. A good's surplus is measured
 * against the day that uses the least of it beside the other, so no step raises it. Zeros allow every stock.
 */
typedef struct {
    Pair uses[GOODS]; /* those days' */
    int64_t surplus[GOODS];
} Strip;

static inline int64_t strip_surplus(const Strip *strip, int good, Pair stock) {
    int64_t of_food = stock.food * strip->uses[good].water - stock.water * strip->uses[good].food;
    return good == FOOD ? of_food : -of_food;
}

/* One that holds a full load for any one kind of day. */
Strip strip_new(const Model *model);

/* Makes it hold this stock, with a few days' supplies of either good to spare. */
void strip_widen(Strip *strip, const Model *model, Pair stock);

/* The step that rounds nothing in a game from this state. */
CaravanMoney layers_unit(const Model *model, const State *root, bool has_bought);

/* A step of at most this share of what a full load costs, and of at least the unit. */
CaravanMoney layers_step(const Model *model, CaravanMoney unit, double share);

#endif
