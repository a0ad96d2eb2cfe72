/* The best policy and the least bound so far, and the tables that can better them. */
#ifndef SOLVER_SOLO_FORECAST_OPTIMISER_H
#define SOLVER_SOLO_FORECAST_OPTIMISER_H

#include "solo/forecast/optimum.h"

typedef struct {
    CaravanBudget *budget;
    CaravanBudget *room; /* for one table at a time */
    CaravanBudget *surveys;
    const Model *model;
    const Model *tabled; /* that of the tables with funds: the same, or with an earlier deadline */
    Origin origin;
    const Client *client;
    Scope scope;
    const Table *survey;
    CaravanMoney unit, coarsest; /* the step of funds that rounds nothing, and the largest that is tried */
    bool is_exact;               /* whether a table with the first has been tried */
    Strip strip;                 /* holds the first purchase of each bound so far */
    Optimum *optimum;
    FirstDay best; /* of the best policy so far; it has no table once the room has been cleared */
    const Model *best_tabled;
} Optimiser;

Optimiser optimiser_open(CaravanBudget *budget, const Model *model, Origin origin, const Client *client,
                         Optimum *optimum);

static inline bool optimum_is_open(const Optimum *optimum) {
    return optimum->status == CARAVAN_UNKNOWN || optimum->status == CARAVAN_FEASIBLE;
}

static inline bool optimiser_values_other_steps(const Optimiser *optimiser) {
    return optimiser->client->value_other_steps && optimiser->origin.today != UNSEEN;
}

/* Frees the table in hand and the surveys, which are large where there are many bags. */
void optimiser_forget_tables(Optimiser *optimiser);

/* These three each replace the table in hand. The first has floats unless they prove too coarse. */
FirstDay optimiser_on_credit(Optimiser *optimiser);

/* The first day has no table if that proves to take more than the effort. */
FirstDay optimiser_with_funds(Optimiser *optimiser, Layers layers, double effort);

/* With the exact table of what can follow this first purchase. */
FirstDay optimiser_after_purchase(Optimiser *optimiser, Decision purchase, double effort);

/* The finest of this step and its halves whose table is within the effort; or 0. */
CaravanMoney optimiser_finest_step(Optimiser *optimiser, CaravanMoney step, double effort);

/* The latest deadline from `least` to `most` whose table with this step is within the effort; or 0. */
int optimiser_latest_deadline(const Optimiser *optimiser, int least, int most, CaravanMoney step,
                              double effort);

void optimiser_take_bound(Optimiser *optimiser, const FirstDay *first);

/* Evaluates the policy, and keeps it if it is the best so far. Returns whether it overspends. */
bool optimiser_try_policy(Optimiser *optimiser, const FirstDay *first);

/* The best policy's table again, at its root. */
FirstDay optimiser_recall_best(Optimiser *optimiser);

#endif
