/* Following a playbook. */
#ifndef SOLVER_PLAY_PLAYBOOK_H
#define SOLVER_PLAY_PLAYBOOK_H

#include "play/state.h"

#include <caravan/playbook.h>

typedef CaravanPlaybookRule Rule;

#define ALL_SKIES ((1U << CARAVAN_MAX_SKIES) - 1)

/* Refuses a playbook that is not well formed. */
void playbook_check(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook);

/* Shortest walks that do not pass the end. Among equal moves, the one to the least id is taken. */
typedef struct {
    const Model *model;
    int **next; /* [goal][location]: where one step leads, or itself; NULL for a goal not added */
} Navigator;

/* With the end as a goal, and each goal of the playbook, which may be NULL. */
Navigator navigator_open(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook);
void navigator_add_goal(CaravanBudget *budget, Navigator *navigator, int goal);

/* Whether the rule's tests of the location, the weather and the day hold; of the stock; and of the rest. */
bool rule_fits_day(const Rule *rule, int day, int location, CaravanSky sky);

static inline bool rule_fits_stock(const Rule *rule, Pair stock) {
    return pair_within(rule->least_stock, stock) && pair_within(stock, rule->most_stock);
}

bool rule_fits_counts(const Rule *rule, Items items, int day, int sandstorms);

/* Whether all hold on the morning after a state. Here and below, its memory is the count of sandstorms. */
bool rule_fits(const Model *model, const Rule *rule, const State *state, CaravanSky sky);

/* The count of sandstorms above which the playbook tells none apart. */
int playbook_most_sandstorms(const CaravanPlaybook *playbook);

/* What topping up to these stocks buys at a shop. */
Pair rule_top_up(const Model *model, const Shop *shop, Pair wanted, const State *state);

/* The step that an action rule, or NULL for none, takes on `day`, with the item if that protects it. */
Step rule_step(const Navigator *navigator, const Rule *rule, int day, int place, CaravanSky sky, int item);

/* The purchase and the step of the morning that follows a state. */
Step playbook_decide(const Navigator *navigator, const CaravanPlaybook *playbook, State state, CaravanSky sky,
                     Pair *buy);

/* Its day 0. */
CaravanStep playbook_opening(const Model *model, const CaravanPlaybook *playbook);

/* One game of a playbook that has been checked. */
CaravanPlay *playbook_play(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook,
                           const CaravanSky *skies);

/* A sentence for each of its rules: the purchases', the actions' and the uses'. */
const char *const *playbook_describe(CaravanBudget *budget, const Model *model,
                                     const CaravanPlaybook *playbook);

#endif
