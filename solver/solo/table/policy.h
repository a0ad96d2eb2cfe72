/* The decisions that a table recommends to a player who cannot overspend. */
#ifndef SOLVER_SOLO_TABLE_POLICY_H
#define SOLVER_SOLO_TABLE_POLICY_H

#include "solo/table/build.h"

#define ANY_FUNDS (INT64_MAX / 2)

typedef struct {
    const Model *model; /* the one that the table was built for */
    const Table *table;
} Policy;

typedef struct {
    int day, place, memory; /* `day` days are gone */
    Pair stock;
} Moment;

typedef struct {
    Pair buy; /* before acting */
    CaravanAction action;
    int place;
    double value; /* the money to come in coins, the purchase's cost included */
} Decision;

/* For `sky`: nothing is known of the coming day. */
#define UNSEEN ((CaravanSky)CARAVAN_SKIES)

/* The money to come in coins, before any purchase; -infinity if the table lacks the state. */
static inline double policy_value(const Policy *policy, Moment moment) {
    return plane_value(policy->table,
                       &table_entry(policy->table, moment.day, moment.place, moment.memory)->value,
                       moment.stock);
}

/* The value of one action, with no purchase; failure's if the stock does not cover it. */
double policy_worth(const Policy *policy, Moment moment, CaravanSky sky, CaravanAction action, int to);

/* The best action, with no purchase. If none can be covered, it is a stay. */
Decision policy_act(const Policy *policy, Moment moment, CaravanSky sky);

/* The best purchase on day 0. */
Decision policy_open(const Policy *policy, int place, Pair stock, CaravanMoney funds);

/* The best purchase on a later day, by trying every one that `funds` pay for at `price`. The action is free,
 * unless `only` fixes it. */
Decision policy_scan(const Policy *policy, Moment moment, CaravanSky sky, Pair price, CaravanMoney funds,
                     const Decision *only);

/* The same quickly, and nothing outside a village. `price` may differ from the table's. If `funds` do not
 * reach to the table's best purchase, it buys a good part of it. */
Pair policy_buy(const Policy *policy, Moment moment, CaravanSky sky, Pair price, CaravanMoney funds);

#endif
