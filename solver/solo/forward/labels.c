/* Bounds and dominance for labels.
 *
 * A label stands for every stock that its supply point could have sold beyond what it has used. One label
 * dominates another of the same day, place and bag if it can have each of those stocks with no less money.
 *
 * State: the labels of one group.
 * Cost: the grid of prices for a label's bound, and a comparison with each of the best few.
 * Why it is right: see each rule below. A stock that was given, or a box that had to be bought, cannot be
 * left in the shop, and may take up room. So using fewer boxes counts as better only once that burden is used
 * up. */
#include "solo/forward/labels.h"

#include <stdlib.h>

enum { MOST_COMPARED = 48 };

static bool can_be_supplied(const Label *label) {
    const SupplyPoint *supply = label->supply;
    if (label->room < 0) return false;
    if (pair_within(supply->burden, label->used)) return supply_funds(supply, label->used) >= 0;
    return label_most_funds(label) >= label->income &&
           (supply->shop.sells[WATER] || label->used.water <= supply->most.water) &&
           (supply->shop.sells[FOOD] || label->used.food <= supply->most.food);
}

static double bound_of(const Label *label, const Outlook *outlook) {
    double failing = caravan_coins(label_most_funds(label)) + outlook->on_failure;
    const float *future = future_within(outlook->future, label->room);
    if (!future) return failing;
    double arriving = prices_least_sum(outlook->grid, label->supply->past, future, label->used) +
                      caravan_coins(label->income) + outlook->on_arrival;
    return arriving > failing ? arriving : failing;
}

void labels_step(CaravanBudget *budget, LabelList *list, Labels from, const Step *step, const Model *model,
                 const Outlook *outlook) {
    int64_t load = model_load(model, step->use);
    for (const Label *parent = from.items; parent < from.items + from.count; parent++) {
        Label label = {.supply = parent->supply,
                       .parent = parent,
                       .used = pair_add(parent->used, step->use),
                       .income = parent->income + step->income,
                       .room = min64(parent->room - load, outlook->room),
                       .place = step->location,
                       .action = (unsigned char)step->action,
                       .item = (unsigned char)step->item};
        if (!can_be_supplied(&label)) continue;
        label.bound = bound_of(&label, outlook);
        if (label.bound > parent->bound) label.bound = parent->bound;
        if (label.bound >= outlook->floor) PUSH(budget, *list) = label;
    }
}

/* From one supply point, `a` buys less by what it has used less. */
static bool uses_less(const Label *a, const Label *b) {
    Pair burden = a->supply->burden;
    return a->income >= b->income && pair_within(a->used, b->used) &&
           pair_within(pair_min(burden, b->used), a->used);
}

/* From another, `a` must have the same goods on sale for no more, and at its poorest be as rich as `b` at its
 * richest. Money that it could not spend for lack of room need not have been at hand in the shop. */
static bool is_better_supplied(const Label *a, const Label *b, Pair weight, Pair useful) {
    const Shop *mine = &a->supply->shop, *theirs = &b->supply->shop;
    CaravanMoney most = label_most_funds(b);
    if (label_most_funds(a) < most) return false;
    for (int good = 0; good < GOODS; good++) {
        bool is_held = pair_get(b->supply->most, good) > pair_get(b->used, good);
        if (!pair_get(useful, good) || (!theirs->sells[good] && !is_held)) continue;
        if (!mine->sells[good] || pair_get(mine->price, good) > pair_get(theirs->price, good)) return false;
    }
    CaravanMoney spare = supply_funds(a->supply, a->used);
    if (spare < 0 || spare + a->income < most) return false;
    return spare >= most - b->income || spare >= max64(ceil_div(b->room, weight.water) * mine->price.water,
                                                       ceil_div(b->room, weight.food) * mine->price.food);
}

static bool dominates(const Label *a, const Label *b, Pair weight, Pair useful) {
    return a->room >= b->room &&
           (a->supply == b->supply ? uses_less(a, b) : is_better_supplied(a, b, weight, useful));
}

#define ORDER_BY(a, b)                                                                                       \
    if ((a) != (b)) return (a) < (b) ? -1 : 1

/* Equal labels come together, and the order is the same with any sort. */
static int best_first(const void *left, const void *right) {
    const Label *a = left, *b = right;
    ORDER_BY(b->bound, a->bound);
    ORDER_BY(b->room, a->room);
    ORDER_BY(b->income, a->income);
    ORDER_BY(a->used.water, b->used.water);
    return a->order - b->order;
}

void labels_prune(CaravanBudget *budget, LabelList *list, const Model *model, Pair useful) {
    if (list->count < 2) return;
    Label *labels = list->items;
    for (int i = 0; i < list->count; i++) labels[i].order = i;
    qsort(labels, (size_t)list->count, sizeof *labels, best_first);
    int kept = 1;
    for (int i = 1; i < list->count; i++) {
        const Label *last = &labels[kept - 1];
        bool is_dominated = last->supply == labels[i].supply && last->room == labels[i].room &&
                            last->income >= labels[i].income &&
                            pair_is_zero(pair_sub(last->used, labels[i].used));
        int compared = budget->switches & KEEP_DOMINATED ? 0 : min_int(kept, MOST_COMPARED);
        for (int other = 0; other < compared && !is_dominated; other++)
            is_dominated = dominates(&labels[other], &labels[i], model->weight, useful);
        if (!is_dominated) labels[kept++] = labels[i];
    }
    list->count = kept;
}
