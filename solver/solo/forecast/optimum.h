/* What is known of the best policy from one state in unknown weather, and who wants to know. */
#ifndef SOLVER_SOLO_FORECAST_OPTIMUM_H
#define SOLVER_SOLO_FORECAST_OPTIMUM_H

#include "solo/forecast/first_day.h"

/* Kept true at every moment, so that it can be read after the work has been cut short. */
typedef struct {
    CaravanStatus status;
    double objective, bound; /* in coins; the first is NAN until there is a policy */
    bool funds_bind;         /* whether the best policy on credit would overspend */
    bool can_be_carried;     /* if it is infeasible: whether only the funds make it so */
    Layers layers;           /* of the best policy's table; the step is 0 on credit */
    double work;             /* of that table, if it has funds */
    int64_t nodes;
} Optimum;

/* Who asked. Each policy is shown to it before and after it is evaluated. */
typedef struct {
    void *context;
    /* The table is at its root, and `scratch` lasts until the next policy. May return a watcher. */
    const Watcher *(*begin)(void *context, CaravanBudget *scratch, const FirstDay *first,
                            const Strategy *strategy);
    /* That policy is the best so far. The optimum changes only once this has returned. */
    void (*accept)(void *context, const Evaluation *evaluation);
    /* If it is set, the tables cover each first step, and not only the best. It is called last, with the best
     * policy, and says whether that table is also a bound. If it returns false, it may be called again with a
     * finer table. */
    bool (*value_other_steps)(void *context, CaravanBudget *scratch, const FirstDay *first, bool is_bound);
    bool wants_no_layers; /* for an answer from the first table alone */
} Client;

#endif
