/* Learns a list of rules from states whose best choice is known. */
#ifndef SOLVER_SOLO_PLAYBOOK_LEARNING_H
#define SOLVER_SOLO_PLAYBOOK_LEARNING_H

#include "base/index.h"
#include "solo/playbook/rollout.h"

enum { MOST_CHOICES = 24 };

/* What a rule's tests can see of one morning, and what each choice would lose there. The first part has no
 * padding, since it is a key. */
typedef struct {
    Pair stock;
    Items items;
    int32_t day, location, sandstorms; /* the coming day */
    CaravanSky sky;
    float losses[MOST_CHOICES]; /* in coins, times the morning's probability */
} Example;

/* The examples for one of a playbook's lists. Choice 0 is what happens with no rule. */
typedef struct {
    const Model *model;
    int choice_count;
    Rule choices[MOST_CHOICES]; /* each with no tests */
    bool sees_weather;
    const int *region_ids; /* 0, 1, 2 and so on, for rules of one region to point into */
    double stake;          /* the most that a choice is taken to lose, in coins */
    LIST(Example) examples;
    Index seen;
} Lessons;

typedef struct {
    Rule rule;
    double saving; /* on the examples, less its price */
    int64_t work;  /* in mornings, as for a rollout */
} Suggestion;

/* The best rule to put at this position in a list. */
Suggestion learn_rule(CaravanBudget *budget, const Lessons *lessons, Prices prices, const Rule *rules,
                      int count, int position);

#endif
