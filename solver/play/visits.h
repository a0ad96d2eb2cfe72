/* A schedule's visits to shops, and the integer program for its purchases. */
#ifndef SOLVER_PLAY_VISITS_H
#define SOLVER_PLAY_VISITS_H

#include "model/steps.h"

/* It has no padding, since a list of them is a key. */
typedef struct {
    int64_t site;      /* -1 on day 0 */
    Pair used, needed; /* in all: on reaching this shop, and on reaching the next or the end */
    CaravanMoney earned;
} ShopVisit;

typedef struct {
    ShopVisit *items;
    int *days;
    int count;
    CaravanMoney earned; /* in all */
} ShopVisits;

/* A gain is the refund of all that is bought, less its cost. */
typedef struct {
    const int64_t *bought; /* up to each visit, by visit and good; NULL if none was found */
    CaravanMoney gain;
    double most_gain; /* if it is not proven */
    bool is_proven;
} Shopping;

/* For a schedule in known weather that ends on arrival. `rows`, if given, has what each day uses and earns in
 * a crowd. There are none if what is used between two shops cannot be carried. */
ShopVisits visits_of(CaravanBudget *budget, const Model *model, const CaravanPlan *schedule,
                     const CaravanRow *rows);

/* The best purchases that GLPK finds in this many nodes. It does not try a schedule with very many visits. */
Shopping visits_shop(CaravanBudget *budget, const Model *model, const ShopVisits *visits, int most_nodes);

/* Replaces the plan's purchases. */
void visits_write(const ShopVisits *visits, const int64_t *bought, CaravanPlan *plan);

#endif
