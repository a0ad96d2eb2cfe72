/* The best schedule of actions on a network. */
#ifndef SOLVER_SOLO_SEARCH_SEARCH_H
#define SOLVER_SOLO_SEARCH_SEARCH_H

#include "solo/search/network.h"
#include "solo/search/scaled_model.h"

/* Kept true at every moment, so that it can be read after a search has been cut short. */
typedef struct {
    Score score;       /* of `plan`; a search looks only for better */
    CaravanPlan *plan; /* actions without purchases, with room for every day; valid if there is a score */
    Score bound;       /* no plan on the network that beats `score` scores more */
    bool carriable;    /* whether some plan would arrive if funds were no object */
    int64_t nodes;
} Incumbent;

/* `announce` is called with `context` whenever the incumbent has a better plan; it may be NULL. */
void search_network(CaravanBudget *budget, const ScaledModel *scaled, const Network *network,
                    Incumbent *incumbent, void (*announce)(void *context), void *context);

#endif
