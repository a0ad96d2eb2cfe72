/* Following a playbook. */
#ifndef SOLVER_PLAY_PLAYBOOK_H
#define SOLVER_PLAY_PLAYBOOK_H

#include "model/steps.h"

#include <caravan/playbook.h>

typedef CaravanPlaybookRule Rule;

#define ALL_SKIES ((1U << CARAVAN_MAX_SKIES) - 1)

/* Refuses a playbook that is not well formed, and a level that playbooks do not cover. */
void playbook_check(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook);

/* Shortest walks that do not pass the end. Among equal moves, the one to the least id is taken. */
typedef struct {
    const Model *model;
    int **next; /* [goal][place]: where one step leads, or the place itself; NULL for a goal not added */
} Navigator;

/* With the end as a goal, and each goal of the playbook, which may be NULL. */
Navigator navigator_open(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook);
void navigator_add_goal(CaravanBudget *budget, Navigator *navigator, int goal);

/* Whether the rule's tests of the place, the weather and the day hold, and whether those of the stock do. */
bool rule_fits_day(const Rule *rule, int day, int place, CaravanSky sky);

static inline bool rule_fits_stock(const Rule *rule, Pair stock) {
    return pair_within(rule->least_stock, stock) && pair_within(stock, rule->most_stock);
}

/* The first of the rules that holds on the morning of `day`, or NULL. */
const Rule *rule_first(const Rule *rules, int count, int day, int place, CaravanSky sky, Pair stock);

/* What topping up to these stocks buys at a shop. */
Pair rule_top_up(const Model *model, const Shop *shop, Pair wanted, Pair stock, CaravanMoney funds);

/* The step that an action rule, or NULL for none, takes on `day`. */
Step rule_step(const Navigator *navigator, const Rule *rule, int day, int place, CaravanSky sky);

/* The purchase and the step of the morning of `day`. */
Step playbook_decide(const Navigator *navigator, const CaravanPlaybook *playbook, int day, int place,
                     CaravanSky sky, Pair stock, CaravanMoney funds, Pair *buy);

/* One game of a playbook that has been checked. */
CaravanPlay *playbook_play(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook,
                           const CaravanSky *skies);

/* A sentence for each of its rules: the purchases', and then the actions'. */
const char *const *playbook_describe(CaravanBudget *budget, const Model *model,
                                     const CaravanPlaybook *playbook);

#endif
