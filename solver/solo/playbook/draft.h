/* A playbook by value, so that a changed copy is cheap. */
#ifndef SOLVER_SOLO_PLAYBOOK_DRAFT_H
#define SOLVER_SOLO_PLAYBOOK_DRAFT_H

#include "play/playbook.h"

enum { MOST_RULES = 30, ANY_RULES = -1 /* for a limit: as many as earn their price */ };
enum { PURCHASES, STEPS, USES, LISTS };

/* The counts that a rule can bound. */
enum {
    DAY_AXIS,
    WATER_AXIS,
    FOOD_AXIS,
    SANDSTORM_AXIS,
    CALM_DAY_AXIS,
    ITEM_AXIS,
    AXES = ITEM_AXIS + CARAVAN_MAX_ITEMS
};
enum { LEAST, MOST, SIDES };

typedef struct {
    Pair buy;
    int64_t buy_items[CARAVAN_MAX_ITEMS];
    int counts[LISTS];
    Rule lists[LISTS][MOST_RULES];
} Draft;

/* What each part of a playbook must earn to be worth remembering, in coins. */
typedef struct {
    double rule, test;
} Prices;

/* A range's second bound is priced as this many tests. */
enum { TESTS_OF_A_SECOND_BOUND = 2 };

int64_t *rule_bound(Rule *rule, int axis, int side);

static inline int64_t open_bound(int side) {
    return side == LEAST ? 0 : INT64_MAX;
}

double rule_price(Rule rule, Prices prices);
double draft_price(const Draft *draft, Prices prices);

static inline int draft_rule_count(const Draft *draft) {
    return draft->counts[PURCHASES] + draft->counts[STEPS] + draft->counts[USES];
}

void draft_insert(Draft *draft, int list, int index, const Rule *rule);
void draft_remove(Draft *draft, int list, int index);

/* Where day 0's purchase leaves a player. False if it cannot be paid for or carried. */
bool draft_first_state(const Model *model, const Draft *draft, State *state);

/* With the purchase of this day 0, and no rules. */
Draft draft_opening(const CaravanRow *opening);

/* A playbook of its own. */
CaravanPlaybook *draft_finish(CaravanBudget *budget, const Draft *draft);

/* One that points into the draft. */
CaravanPlaybook draft_playbook(const Draft *draft);
void playbook_set_list(CaravanPlaybook *playbook, int list, const Rule *rules, int count);

#endif
