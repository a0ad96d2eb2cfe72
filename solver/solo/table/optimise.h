/* The best policy from one state in unknown weather, and a bound on every other. */
#ifndef SOLVER_SOLO_TABLE_OPTIMISE_H
#define SOLVER_SOLO_TABLE_OPTIMISE_H

#include "solo/table/first_day.h"

/* Kept true at every moment, so that it can be read after the work has been cut short. */
typedef struct {
    CaravanStatus status;
    double objective, bound; /* in coins; the first is NAN until there is a policy */
    bool funds_bind;         /* whether the best policy on credit would overspend */
    bool can_be_carried;     /* if it is infeasible: whether only the funds make it so */
    Scope scope;             /* of the best policy's table */
    int64_t nodes;
} Optimum;

/* Who asked. Each policy is shown to it before and after it is evaluated. */
typedef struct {
    void *context;
    bool wants_every_step; /* whether the tables must value each first step, and not only the best */
    /* The table is at its root, and `scratch` lasts until the next policy. May return a watcher. */
    const Watcher *(*begin)(void *context, CaravanBudget *scratch, const FirstDay *first,
                            const Strategy *strategy);
    /* That policy is the best so far. The optimum changes only once this has returned. */
    void (*accept)(void *context, const Evaluation *evaluation);
} Client;

void optimise(CaravanBudget *budget, const Model *model, Origin origin, const Client *client,
              Optimum *optimum);

/* Why no policy can guarantee arrival from day 0. */
const CaravanReason *optimum_reason(CaravanBudget *budget, const Model *model, bool can_be_carried);

/* For a table on credit that has no finite value at day 0: whether it would with any funds. */
bool policy_can_carry(const Policy *policy, State state);

#endif
