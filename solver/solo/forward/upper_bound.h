/* Upper bounds on one player's payoff from any day, place and stock, whoever else is in the game. */
#ifndef SOLVER_SOLO_FORWARD_UPPER_BOUND_H
#define SOLVER_SOLO_FORWARD_UPPER_BOUND_H

#include "solo/search/relaxation.h"

enum { VALUATIONS = 5 };

/* One price for boxes, and relaxations whose leg to the next village is limited by kg, by water and by food.
 */
typedef struct {
    Relaxation by_weight, by_good[GOODS];
} Valuation;

typedef struct {
    const Model *model;
    ScaledModel scaled;
    int count;
    Valuation valuations[VALUATIONS];
    double money_per_score;
} UpperBound;

UpperBound *upper_bound_build(CaravanBudget *budget, const Model *model);

/* Whether a player who arrives might add `needed` to their funds, when nothing more can be bought today. */
bool upper_bound_allows(const UpperBound *upper_bound, int day, int place, Pair stock, CaravanMoney needed);

/* The most that a player can add who goes on to fail, the penalty included. */
CaravanMoney upper_bound_failing(const UpperBound *upper_bound, int day);

/* The most that they can add before today's purchase, as if the place had a shop; -infinity if they cannot
 * arrive. */
double upper_bound_with_shop(const UpperBound *upper_bound, int day, int place, Pair stock);

/* The most that they can add if every box cost its base price, wherever they needed it. */
double upper_bound_at_base_prices(const UpperBound *upper_bound, int day, int place);

#endif
