/* A referee for any number of players, and a search of all their plans, on the rulebook alone. */
#ifndef TESTS_SUPPORT_RULEBOOK_PLAY_H
#define TESTS_SUPPORT_RULEBOOK_PLAY_H

#include "support/rulebook.h"

typedef struct {
    Walker walker;
    LegalStep taken; /* the last step, as the crowd made it */
    CaravanFate fate;
    bool cheated; /* whether it failed by a step or an order that no supplies or funds would allow */
} Traveller;

Traveller rulebook_traveller(const Rulebook *book);

/* Day 0 has only the purchases. A traveller whose step is NULL gives up. The book is one of the whole map. */
void rulebook_play_day(const Rulebook *book, int day, CaravanSky sky, const CaravanStep *const *steps,
                       Traveller *travellers, int count);

/* In coins, for a traveller who stops now. */
double rulebook_payoff(const Rulebook *book, const Traveller *traveller);

/* Plans for the players, and the chance that they are drawn. */
typedef struct {
    double probability;
    const CaravanPlan *plans[CARAVAN_MAX_PLAYERS];
} Lineup;

/* In known weather, the most that the first `choosers` players can expect in all, by any plans of their own,
 * while the rest keep to the lineups'. NAN if that takes more than `days` days of play. */
double rulebook_best_plans(const Rulebook *book, const Lineup *lineups, int count, int choosers, long days);

#endif
