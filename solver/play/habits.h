/* What one player does over many sampled games, counted and then put into sentences. */
#ifndef SOLVER_PLAY_HABITS_H
#define SOLVER_PLAY_HABITS_H

#include "base/index.h"
#include "model/model.h"

/* How often each of some keys has come up. Zeros are an empty one. */
typedef struct {
    Index keys;
    LIST(int) counts;
} Tally;

void tally_add(CaravanBudget *budget, Tally *tally, const int *key, int length);

/* The number of the commonest key but `except`, the earliest among equals; or -1. */
int tally_commonest(const Tally *tally, int except);

static inline const int *tally_key(const Tally *tally, int number) {
    return tally->keys.keys.items[number].bytes;
}

typedef LIST(const char *) Sentences;

/* Zeros are none so far. */
typedef struct {
    int games, arrivals, mining_games, buying_games;
    int64_t days_to_arrive, mining_days;
    Pair bought; /* after day 0 */
    CaravanStep opening;
    Tally routes, mines, shops; /* the last two by the day */
} Habits;

/* Counts one game, whose plan ends where the game did. */
void habits_add(CaravanBudget *budget, const Model *model, Habits *habits, const CaravanPlan *plan,
                bool arrived);

/* Adds what it buys, where it goes, whether it mines, and when it arrives. */
void habits_describe(CaravanBudget *budget, const Model *model, const Habits *habits, Sentences *sentences);

#endif
