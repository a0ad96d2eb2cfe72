/* A level's own rules, read from its public fields alone, and slow solvers on them.
 * They share no code with the library's. */
#ifndef TESTS_SUPPORT_RULEBOOK_H
#define TESTS_SUPPORT_RULEBOOK_H

#include "support/plain.h"

#include <caravan/own_rules.h>

enum { MOST_SPOTS = 128, MOST_WAYS = 16, MOST_CHOICES = (MOST_WAYS + 2) * (CARAVAN_MAX_ITEMS + 1) };
enum { MOST_WORKED = 8 }; /* a mine that gives out is among this many first regions */
enum { WATER_BOXES, FOOD_BOXES, FIRST_ITEM, THINGS = FIRST_ITEM + CARAVAN_MAX_ITEMS };

/* Where a player may be. On the whole map spots are places, and on a fixed route they are its steps. */
typedef struct {
    int place, way_count, ways[MOST_WAYS];
} Spot;

typedef struct {
    const CaravanLevel *level; /* it has own rules */
    Spot spots[MOST_SPOTS];
    const CaravanPlan *plan;                           /* the fixed actions, or NULL */
    int others_home[CARAVAN_MAX_PLAYERS], other_count; /* the days on which other teams arrive */
    bool may_fail;                                     /* whether giving up counts in known weather */
} Rulebook;

typedef struct {
    int64_t day, spot, stock[THINGS];
    CaravanMoney funds;
    int64_t lost;                /* forced stays to come */
    uint8_t worked[MOST_WORKED]; /* days, by region */
} Walker;

/* A legal step, which the walker may yet be unable to cover. */
typedef struct {
    CaravanAction action;
    int spot, use;
    bool arrives;
    int64_t used[THINGS], gained[THINGS];
    CaravanMoney income;
    CaravanSky sky; /* the one that is charged */
    int64_t lost;   /* after it */
} LegalStep;

Rulebook rulebook_of_map(const CaravanLevel *level);
Rulebook rulebook_of_route(const CaravanLevel *level, const int *route, int length);

/* For the walker's next day, when the level's weather is `sky`. */
int rulebook_choices(const Rulebook *book, const Walker *walker, CaravanSky sky, LegalStep *choices);

/* Each is false if the walker cannot, and leaves them in no useful state. A purchase is one box or pack. */
bool rulebook_act(const Rulebook *book, Walker *walker, const LegalStep *choice);
bool rulebook_buy(const Rulebook *book, Walker *walker, int thing);

/* Of a box or a pack where the walker is; -1 if it is not sold there today. */
CaravanMoney rulebook_price(const Rulebook *book, const Walker *walker, int thing, bool is_crowded);
bool rulebook_can_carry(const Rulebook *book, const Walker *walker);

/* Of a walker who arrives on this day. */
int rulebook_rank(const Rulebook *book, int64_t day);

CaravanMoney rulebook_final_funds(const Rulebook *book, const Walker *walker);

/* Known weather: the most funds for each stock, day by day. The walker has yet to buy. It knows nothing of
 * lost days, or of mines that give out. */
PlainAnswer rulebook_solve(const Rulebook *book, Walker from);

enum { NOT_SEEN = -1 };

/* It has no padding, since it is a key. */
typedef struct {
    Walker walker;
    int64_t yesterday, storms; /* each is 0 unless the weather depends on it */
    int64_t sky;               /* today's, or NOT_SEEN */
    int64_t has_bought;        /* whether nothing more can be bought before today's step */
    int64_t only;              /* if it is not 0, the step to take, counted from 1 among rulebook_choices() */
} Moment;

/* Remembers the values that it has worked out, in a hash table of this many buckets. */
typedef struct Oracle Oracle;
Oracle *rulebook_oracle(CaravanBudget *budget, const Rulebook *book, size_t buckets);

/* Any weather, with funds in the state: the best payoff in coins. Except under probabilities, it is -infinity
 * if arrival is not sure. */
double rulebook_value(Oracle *oracle, const Moment *now);

/* The same from day 0. */
double rulebook_expect(const Rulebook *book);

#endif
