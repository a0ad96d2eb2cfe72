/* The best purchases for a schedule whose daily use and income are given, at uncrowded prices. */
#ifndef SOLVER_RIVALS_KNOWN_PURCHASES_H
#define SOLVER_RIVALS_KNOWN_PURCHASES_H

#include "model/model.h"

/* What one game's purchases are worked out with, and the programs solved so far. */
typedef struct Purchaser Purchaser;

typedef struct {
    CaravanPlan *plan;   /* the schedule with the best purchases found; NULL if none were */
    CaravanMoney payoff; /* of that plan */
    CaravanMoney bound;  /* no purchases pay more; NO_PURCHASES if it is proven that none arrive */
} Purchases;

#define NO_PURCHASES INT64_MIN

/* `ceiling` is a payoff that no player who arrives can pass. */
Purchaser *purchaser_new(CaravanBudget *budget, const Model *model, CaravanMoney ceiling);

/* The integer programs solved so far, by which callers cap their work. */
int purchaser_programs(const Purchaser *purchaser);

/* The schedule must end on arrival. */
Purchases purchases_best(CaravanBudget *budget, Purchaser *purchaser, const CaravanPlan *schedule,
                         const CaravanRow *rows);

static inline bool purchases_are_proven(const Purchases *purchases) {
    return purchases->bound == (purchases->plan ? purchases->payoff : NO_PURCHASES);
}

#endif
