/* A table of what is still to be gained from each state, with the funds in the state. */
#ifndef SOLVER_SOLO_FUNDED_FUNDED_H
#define SOLVER_SOLO_FUNDED_FUNDED_H

#include "solo/funded/day.h"

typedef struct {
    FundedInduction induction;
    FundedDay *days;
    FundedDay peaks; /* of the shops on `peaks_day` */
    int peaks_day;
    double allowance, largest_day; /* in bytes */
    double work;                   /* of its first pass */
} FundedTable;

/* The most work that one pass over such a table can take. More funds soon make no difference as a rule, and
 * it then takes far less. */
double funded_most_work(const Model *model, const Table *survey, Layers layers);

/* Works the table out back to its root, or returns NULL as soon as it proves to take more than `most_work`,
 * or too much memory. Of a table that is only a bound, the first two days are kept. */
FundedTable *funded_build(CaravanBudget *budget, const Model *model, const Table *survey, Layers layers,
                          Strip strip, double most_work);

/* Whether every day is in memory, so that values can be read in any order. */
bool funded_is_whole(const FundedTable *table);

/* From now on only the states of this survey will be read. They are among those of the last one. */
void funded_narrow(FundedTable *table, const Table *survey);

/* Makes the next day's values and this day's purchases readable, and gives up earlier days. */
void funded_seek(CaravanBudget *budget, FundedTable *table, int day);

/* Makes this day's values and the next day's readable again. */
void funded_rewind(CaravanBudget *budget, FundedTable *table, int day);

/* The money to come, in coins and before any purchase; -infinity if the table lacks the state. */
double funded_value(const FundedTable *table, const State *state);

/* The state's funds, or fewer if the table has no use for more. */
CaravanMoney funded_useful_funds(const FundedTable *table, const State *state);

/* The stock to buy up to in a shop, on the day that was last sought. */
Pair funded_target(const FundedTable *table, const State *state, int view);

#endif
