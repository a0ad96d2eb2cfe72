/* Upper bounds on one player's payoff from any day, place and stock, whoever else is in the game. */
#ifndef SOLVER_RESUME_HORIZON_H
#define SOLVER_RESUME_HORIZON_H

#include "known/outlook.h"

enum { VALUATIONS = 5 };

/* One price for boxes, and outlooks whose leg to the next village is limited by kg, by water and by food. */
typedef struct {
    Outlook by_weight, by_good[GOODS];
} Valuation;

typedef struct {
    const CaravanLevel *level;
    Economy economy;
    int count;
    Valuation valuations[VALUATIONS];
    double money_per_score;
} Horizon;

Horizon *horizon_build(CaravanBudget *budget, const CaravanLevel *level);

/* Whether a player who arrives might add `needed` to their funds, when nothing more can be bought today. */
bool horizon_allows(const Horizon *horizon, int day, int place, Pair stock, CaravanMoney needed);

/* The most that a player can add who goes on to fail, the penalty included. */
CaravanMoney horizon_failing(const Horizon *horizon, int day);

/* The most that they can add before today's purchase, as if the place had a shop; -infinity if they cannot
 * arrive. */
double horizon_with_shop(const Horizon *horizon, int day, int place, Pair stock);

/* The most that they can add if every box cost its base price, wherever they needed it. */
double horizon_at_base_prices(const Horizon *horizon, int day, int place);

#endif
