/* Labels: what a partial schedule has left, and when one dominates another.
 *
 * A label is the first days of a schedule. Its purchases are left open, since how much to buy depends on
 * days still to come. Its supply point is the last place where it could buy, and its leg is the days since
 * then. Its resources are the room and the money that the leg has left unused there: with a limit of 1200
 * kg, a leg that has used 500 kg has room for 700 more. x stands for the day-0 purchase.
 *
 * State: while one price applies to everything still to be bought (the phases OPENING and CLOSED), a
 * label's future depends on its resources alone. In between (MIXED) some cheap boxes of x may be left, so
 * it also depends on x, which stays open within a FeasibleSet.
 * Cost: constant, apart from a feasible_set_best() at each village.
 * Why it is right: see each rule below. They all use one fact: throwing boxes away never helps, since not
 * buying them is as good. So a label may be credited with anything it could do by doing so. */
#include "solo/search/label.h"

#include <math.h>

static void widen_rates(Rates *rates, double kg, double money) {
    if (kg == 0) return;
    rates->kg_per_money = fmax(rates->kg_per_money, money > 0 ? kg / money * (1 + 1e-12) : INFINITY);
    rates->money_per_kg = fmax(rates->money_per_kg, money / kg * (1 + 1e-12));
}

/* Day 0 may buy any mix of goods. A village need only sell what some days use. */
Pricing pricing_of(const ScaledModel *scaled) {
    Pricing pricing = {.scaled = scaled};
    widen_rates(&pricing.opening, (double)scaled->weight.water, (double)scaled->base.water);
    widen_rates(&pricing.opening, (double)scaled->weight.food, (double)scaled->base.food);
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) {
        const ActionCost *rest = &scaled->action_costs[sky][CARAVAN_STAY];
        widen_rates(&pricing.later, (double)rest->kg, (double)pair_dot(scaled->village, rest->use));
    }
    return pricing;
}

SupplyPoint supply_point_at_start(const ScaledModel *scaled) {
    return (SupplyPoint){.phase = OPENING, .wealth = scaled->funds};
}

bool label_update_resources(const Pricing *pricing, Label *label) {
    const ScaledModel *scaled = pricing->scaled;
    const SupplyPoint *supply = label->supply;
    const Rates *rates = supply->phase == OPENING ? &pricing->opening : &pricing->later;
    Pair leg = pair_sub(label->used, supply->used);
    label->phase = supply->phase;
    int64_t room = scaled->load - pair_dot(scaled->weight, leg);
    Score slack = supply->wealth - pair_dot(supply->phase == OPENING ? scaled->base : scaled->village, leg);
    if (room < 0 || slack < 0) return false;
    /* Room that cannot be paid for, and money with no room to use it, would only hide dominance. */
    double affordable = (double)slack * rates->kg_per_money, spendable = (double)room * rates->money_per_kg;
    label->resources = (Resources){.room = affordable < (double)room ? (int64_t)affordable : room,
                                   .slack = spendable < (double)slack ? (Score)spendable : slack,
                                   .worth = slack + label->income - supply->income};
    return true;
}

static FeasibleSet feasible_set_with_leg(const ScaledModel *scaled, const Label *label) {
    const SupplyPoint *supply = label->supply;
    if (supply->phase == OPENING) return feasible_set_open(scaled, label->used);
    FeasibleSet feasible = supply->feasible;
    feasible_set_add_leg(scaled, &feasible, supply->used, label->used, supply->income);
    return feasible;
}

static Score wealth_given(const ScaledModel *scaled, const Label *label, Score saving) {
    if (saving < 0) return NO_SCORE;
    return scaled->funds + label->income - pair_dot(scaled->village, label->used) + saving;
}

/* A refund is never more than the price, so a best plan arrives with nothing left. */
Score label_final_funds(const ScaledModel *scaled, const Label *label) {
    if (label->phase != MIXED) return label->resources.worth;
    FeasibleSet feasible = feasible_set_with_leg(scaled, label);
    Pair x;
    return wealth_given(scaled, label, feasible_set_best(scaled, &feasible, label->used, &x));
}

/* In a village, boxes are worth no more than their price there. So of all the ways to arrive with empty
 * packs only the richest matters, and arriving with boxes matters only if it can be richer still. */
int label_restock(const ScaledModel *scaled, const Label *label, SupplyPoint *supplies) {
    int count = 0;
    SupplyPoint supply = {.phase = CLOSED,
                          .used = label->used,
                          .income = label->income,
                          .wealth = label_final_funds(scaled, label)};
    if (supply.wealth != NO_SCORE) supplies[count++] = supply;
    if (label->phase == CLOSED) return count;

    Score empty_handed = supply.wealth;
    Pair x;
    supply.phase = MIXED;
    supply.feasible = feasible_set_with_leg(scaled, label);
    supply.saving = feasible_set_best(scaled, &supply.feasible, supply.feasible.most, &x);
    supply.wealth = wealth_given(scaled, label, supply.saving);
    if (supply.wealth > empty_handed) supplies[count++] = supply;
    return count;
}

/* The most that `a` may have to pay in villages, beyond what `b` pays, to hold the same boxes now. */
static inline Score extra_cost(const ScaledModel *scaled, const Label *a, const Label *b) {
    Pair surely_bought = pair_excess(b->used, b->supply->feasible.most);
    Pair spared = pair_min(pair_excess(b->used, a->used), surely_bought);
    return pair_dot(scaled->village, pair_sub(pair_excess(a->used, b->used), spared));
}

/* Whether the label could fill its room at its supply point whatever x is. */
static bool never_runs_short(const Pricing *pricing, const Label *label, int64_t room) {
    const ScaledModel *scaled = pricing->scaled;
    Score least_cash = label->supply->income -
                       pair_dot(scaled->village, pair_excess(label->used, label->supply->feasible.least)) +
                       max64(scaled->funds - pair_dot(scaled->base, label->supply->feasible.most), 0);
    return (double)least_cash >= (double)room * pricing->later.money_per_kg;
}

/* `a` imitates `b` by taking the same x, and buying at its supply point whatever more it has used. */
static bool imitates(const Pricing *pricing, const Label *a, const Label *b) {
    Score extra = extra_cost(pricing->scaled, a, b);
    return a->income - extra >= b->income &&
           (a->supply->income - extra >= b->supply->income ||
            never_runs_short(pricing, a, b->resources.room)) &&
           feasible_set_contains(pricing->scaled, &a->supply->feasible, &b->supply->feasible);
}

static bool dominates(const Pricing *pricing, const Label *a, const Label *b) {
    if ((a->resources.room < b->resources.room) | (a->resources.worth < b->resources.worth)) return false;
    if (a->phase == MIXED) return b->phase == MIXED && imitates(pricing, a, b);
    return (a->phase == OPENING) == (b->phase == OPENING) && a->resources.slack >= b->resources.slack;
}

bool label_is_dominated(const Pricing *pricing, const Label *label, const Label *others, int count) {
    for (int i = count - 1; i >= 0; i--)
        if (dominates(pricing, &others[i], label)) return true;
    return false;
}
