/* Seeded random levels. */
#ifndef TESTS_SUPPORT_LEVELS_H
#define TESTS_SUPPORT_LEVELS_H

#include <caravan/caravan.h>

typedef struct {
    uint64_t state;
} Dice;

/* From `least` to `most`, both included. */
int roll(Dice *dice, int least, int most);
bool one_in(Dice *dice, int count);

/* One player in known weather, with odd rules on purpose: free goods, no consumption, decimal prices,
 * villages at base price, regions with several roles. Small enough for a dense table. */
CaravanLevel *small_level(CaravanBudget *budget, Dice *dice, int most_regions, int most_days, int most_load);

/* Gives a level unknown weather of a random form, and a random timing of purchases. */
void hide_weather(Dice *dice, CaravanLevel *level);

/* A level on a hex grid with the contest's rules, random roles and random weather. */
CaravanLevel *grid_level(CaravanBudget *budget, Dice *dice, int side, int sites, int days);

/* A large level, in which each rule may be pushed to an awkward extreme. */
CaravanLevel *hard_level(CaravanBudget *budget, Dice *dice);

/* The level of a sound request. Call api_start() first. */
CaravanLevel *level_from_json(CaravanBudget *budget, const char *request);

/* The level with this id in tests/cases/regressions.jsonl. Each once showed a fault, and is stored whole so
 * that the generators above may change. */
CaravanLevel *regression_level(CaravanBudget *budget, const char *id);

/* The start, and then stays, all at place 0 and without purchases. */
CaravanPlan *idle_plan(CaravanBudget *budget, int length);

#endif
