/* The arithmetic of labels.
 *
 * State: while one price applies to everything still to be bought (OPENING, CLOSED), a label's future
 * depends on three numbers alone, its means. In between (MIXED) it also depends on the day-0 purchase x,
 * which stays open within a Stocking.
 * Cost: constant, apart from a stocking_best() at each village.
 * Why it is right: see each rule below. They all use one fact: throwing boxes away never helps, since
 * not buying them is as good. So a label may be credited with anything it could do by doing so. */
#include "solo/search/label.h"

#include <math.h>

static void widen_rates(Rates *rates, double kg, double money) {
    if (kg == 0) return;
    rates->kg_per_money = fmax(rates->kg_per_money, money > 0 ? kg / money * (1 + 1e-12) : INFINITY);
    rates->money_per_kg = fmax(rates->money_per_kg, money / kg * (1 + 1e-12));
}

/* Day 0 may buy any mix of goods. A village need only sell what some days use. */
Market market_of(const Economy *economy) {
    Market market = {.economy = economy};
    widen_rates(&market.opening, (double)economy->weight.water, (double)economy->base.water);
    widen_rates(&market.opening, (double)economy->weight.food, (double)economy->base.food);
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
        const Effort *rest = &economy->efforts[sky][CARAVAN_STAY];
        widen_rates(&market.later, (double)rest->kg, (double)pair_dot(economy->village, rest->use));
    }
    return market;
}

Depot depot_at_start(const Economy *economy) {
    return (Depot){.phase = OPENING, .wealth = economy->funds};
}

bool label_settle(const Market *market, Label *label) {
    const Economy *economy = market->economy;
    const Depot *depot = label->depot;
    const Rates *rates = depot->phase == OPENING ? &market->opening : &market->later;
    Pair leg = pair_sub(label->used, depot->used);
    label->phase = depot->phase;
    int64_t room = economy->load - pair_dot(economy->weight, leg);
    Score slack = depot->wealth - pair_dot(depot->phase == OPENING ? economy->base : economy->village, leg);
    if (room < 0 || slack < 0) return false;
    /* Room that cannot be paid for, and money with no room to use it, would only hide dominance. */
    double affordable = (double)slack * rates->kg_per_money, spendable = (double)room * rates->money_per_kg;
    label->means =
        (Means){affordable < (double)room ? (int64_t)affordable : room,
                spendable < (double)slack ? (Score)spendable : slack, slack + label->income - depot->income};
    return true;
}

static Stocking stocking_with_leg(const Economy *economy, const Label *label) {
    const Depot *depot = label->depot;
    if (depot->phase == OPENING) return stocking_open(economy, label->used);
    Stocking stocking = depot->stocking;
    stocking_add_leg(economy, &stocking, depot->used, label->used, depot->income);
    return stocking;
}

static Score wealth_given(const Economy *economy, const Label *label, Score saving) {
    if (saving < 0) return NO_SCORE;
    return economy->funds + label->income - pair_dot(economy->village, label->used) + saving;
}

/* A refund is never more than the price, so a best plan arrives with nothing left. */
Score label_final_funds(const Economy *economy, const Label *label) {
    if (label->phase != MIXED) return label->means.worth;
    Stocking stocking = stocking_with_leg(economy, label);
    Pair x;
    return wealth_given(economy, label, stocking_best(economy, &stocking, label->used, &x));
}

/* In a village, boxes are worth no more than their price there. So of all the ways to arrive with empty
 * packs only the richest matters, and arriving with boxes matters only if it can be richer still. */
int label_restock(const Economy *economy, const Label *label, Depot *depots) {
    int count = 0;
    Depot depot = {CLOSED, label->used, label->income, .wealth = label_final_funds(economy, label)};
    if (depot.wealth != NO_SCORE) depots[count++] = depot;
    if (label->phase == CLOSED) return count;

    Score empty_handed = depot.wealth;
    Pair x;
    depot.phase = MIXED;
    depot.stocking = stocking_with_leg(economy, label);
    depot.saving = stocking_best(economy, &depot.stocking, depot.stocking.most, &x);
    depot.wealth = wealth_given(economy, label, depot.saving);
    if (depot.wealth > empty_handed) depots[count++] = depot;
    return count;
}

/* The most that `a` may have to pay in villages, beyond what `b` pays, to hold the same boxes now. */
static inline Score extra_cost(const Economy *economy, const Label *a, const Label *b) {
    Pair surely_bought = pair_excess(b->used, b->depot->stocking.most);
    Pair spared = pair_min(pair_excess(b->used, a->used), surely_bought);
    return pair_dot(economy->village, pair_sub(pair_excess(a->used, b->used), spared));
}

/* Whether the label could fill its room at its depot whatever x is. */
static bool never_runs_short(const Market *market, const Label *label, int64_t room) {
    const Economy *economy = market->economy;
    Score least_cash = label->depot->income -
                       pair_dot(economy->village, pair_excess(label->used, label->depot->stocking.least)) +
                       max64(economy->funds - pair_dot(economy->base, label->depot->stocking.most), 0);
    return (double)least_cash >= (double)room * market->later.money_per_kg;
}

/* `a` imitates `b` by taking the same x, and buying at its depot whatever more it has used. */
static bool imitates(const Market *market, const Label *a, const Label *b) {
    Score extra = extra_cost(market->economy, a, b);
    return a->income - extra >= b->income &&
           (a->depot->income - extra >= b->depot->income || never_runs_short(market, a, b->means.room)) &&
           stocking_contains(market->economy, &a->depot->stocking, &b->depot->stocking);
}

static bool dominates(const Market *market, const Label *a, const Label *b) {
    if ((a->means.room < b->means.room) | (a->means.worth < b->means.worth)) return false;
    if (a->phase == MIXED) return b->phase == MIXED && imitates(market, a, b);
    return (a->phase == OPENING) == (b->phase == OPENING) && a->means.slack >= b->means.slack;
}

bool label_is_dominated(const Market *market, const Label *label, const Label *others, int count) {
    for (int i = count - 1; i >= 0; i--)
        if (dominates(market, &others[i], label)) return true;
    return false;
}
