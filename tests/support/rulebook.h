/* A level's own rules, read from its public fields alone, and two slow solvers on them.
 * They share no code with the library's. */
#ifndef TESTS_SUPPORT_RULEBOOK_H
#define TESTS_SUPPORT_RULEBOOK_H

#include "support/plain.h"

#include <caravan/own_rules.h>

enum { MOST_SPOTS = 128, MOST_WAYS = 16, MOST_CHOICES = (MOST_WAYS + 2) * (CARAVAN_MAX_ITEMS + 1) };
enum { WATER_BOXES, FOOD_BOXES, FIRST_ITEM, THINGS = FIRST_ITEM + CARAVAN_MAX_ITEMS };

/* Where a player may be. On the whole map spots are places, and on a fixed route they are its steps. */
typedef struct {
    int place, way_count, ways[MOST_WAYS];
} Spot;

typedef struct {
    const CaravanLevel *level; /* it has own rules */
    Spot spots[MOST_SPOTS];
    const CaravanPlan *plan; /* the fixed actions, or NULL */
} Rulebook;

typedef struct {
    int64_t day, spot, stock[THINGS];
    CaravanMoney funds;
} Walker;

/* A legal step, which the walker may yet be unable to cover. */
typedef struct {
    CaravanAction action;
    int spot, use;
    bool arrives;
    int64_t used[THINGS], gained[THINGS];
    CaravanMoney income;
} LegalStep;

Rulebook rulebook_of_map(const CaravanLevel *level);
Rulebook rulebook_of_route(const CaravanLevel *level, const int *route, int length);

/* For the day after `day`, when the level's weather is `sky`. */
int rulebook_choices(const Rulebook *book, int64_t day, int64_t spot, CaravanSky sky, LegalStep *choices);

/* Each is false if the walker cannot, and leaves them in no useful state. A purchase is one box or pack. */
bool rulebook_act(const Rulebook *book, Walker *walker, const LegalStep *choice);
bool rulebook_buy(const Rulebook *book, Walker *walker, int thing);

CaravanMoney rulebook_final_funds(const Rulebook *book, const Walker *walker);

/* Known weather: the most funds for each stock, day by day. The walker has yet to buy. */
PlainAnswer rulebook_solve(const Rulebook *book, Walker from);

/* Unknown weather, with funds in the state: the best payoff from day 0, in coins, or -infinity if the worst
 * case can stop the player. */
double rulebook_expect(const Rulebook *book);

#endif
