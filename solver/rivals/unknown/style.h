/* A style is all that defines one player's policy: which table they value the future by, and what they buy on
 * day 0. */
#ifndef SOLVER_RIVALS_UNKNOWN_STYLE_H
#define SOLVER_RIVALS_UNKNOWN_STYLE_H

#include "rivals/unknown/trials.h"

typedef enum {
    STYLE_DIRECT, /* as if there were no mines or villages */
    STYLE_BOLD,   /* as if alone */
    STYLE_WARY,   /* as if each day's mining paid the share that the others' mining leaves */
    STYLE_KINDS
} StyleKind;

typedef struct {
    StyleKind kind;
    const double *shares; /* by day, from day 1, for a wary style */
    Pair opening;
} Style;

/* With `shared`, its table goes through the memo. */
Seat style_seat(CaravanBudget *budget, const Model *model, const Style *style, bool shared);

/* What a day's mining would have paid player `who` in these games, or if they cooperate added to the total.
 */
double *style_shares(CaravanBudget *budget, const Model *model, const Trials *trials, int who,
                     bool cooperative);

/* The table's own best purchase, with about `days` days' supplies more or less, as far as load and funds
 * allow. */
Pair style_opening(const Model *model, Pair best, double days);

/* That purchase scaled up for walking in a crowd of this size, likewise. */
Pair style_opening_for_crowd(const Model *model, Pair best, int crowd);

#endif
