/* The arithmetic of the rules. Every solver and the simulator take it from here. */
#ifndef SOLVER_CORE_RULES_H
#define SOLVER_CORE_RULES_H

#include "base/numbers.h"

#include <caravan/play.h>

/* Stay, move and mine: the actions of a day after day 0. */
#define ACTIONS 3

static inline bool rules_allow_move(CaravanSky sky) {
    return sky != CARAVAN_SANDSTORM;
}

/* Whether two players share a road, in one direction, or a mine. */
static inline bool rules_crowd(int from, const CaravanStep *step, int other_from, const CaravanStep *other) {
    return step->action != CARAVAN_STAY && step->action == other->action && from == other_from &&
           step->place == other->place;
}

/* The boxes that a day uses. `crowd` counts the players doing the same thing, this one included. */
static inline Pair rules_use(const CaravanRules *rules, CaravanSky sky, CaravanAction action, int crowd) {
    int64_t factor = action == CARAVAN_MOVE   ? rules->walk_factor * crowd
                     : action == CARAVAN_MINE ? rules->mine_factor
                                              : 1;
    return pair_times(rules->consumption[sky], factor);
}

static inline CaravanMoney rules_income(const CaravanRules *rules, CaravanAction action, int crowd) {
    return action == CARAVAN_MINE ? rules->mine_income / crowd : 0;
}

/* Exact, since prices are whole hundredths and a coin divides by ten thousand. */
static inline Pair rules_percent_of_price(const CaravanRules *rules, int64_t percent) {
    return pair_times(pair_over(rules->price, 100), percent);
}

static inline Pair rules_village_price(const CaravanRules *rules, int buyers) {
    return rules_percent_of_price(rules, buyers > 1 ? rules->crowded_percent : rules->village_percent);
}

/* What a box costs in the shop that is open on this day: the start's on day 0, and then a village's. */
static inline Pair rules_price(const CaravanRules *rules, int day, int buyers) {
    return day ? rules_village_price(rules, buyers) : rules->price;
}

/* A crowd may make a village cheaper, odd as that is, so bounds for several players take the lesser price. */
static inline int64_t rules_cheapest_village_percent(const CaravanRules *rules) {
    return min64(rules->village_percent, rules->crowded_percent);
}

static inline Pair rules_refund_price(const CaravanRules *rules) {
    return rules_percent_of_price(rules, rules->refund_percent);
}

static inline CaravanMoney rules_refund(const CaravanRules *rules, Pair stock) {
    return pair_dot(rules_refund_price(rules), stock);
}

static inline int64_t rules_load(const CaravanRules *rules, Pair boxes) {
    return pair_dot(rules->weight, boxes);
}

/* The most food that fits beside this water, in packs that take `load` kg. */
static inline int64_t rules_food_beside(const CaravanRules *rules, int64_t load, int64_t water) {
    return (load - water * rules->weight.water) / rules->weight.food;
}

/* The boxes of each good that would fill the packs alone. */
static inline Pair rules_capacity(const CaravanRules *rules) {
    return (Pair){rules->load_limit / rules->weight.water, rules->load_limit / rules->weight.food};
}

#endif
