/* Backward induction over a schedule's visits to shops.
 *
 * With credit, the past matters only through the boxes bought so far and the cases that are still in the
 * game. A purchase puts the least crowded cases over the load limit first, so those that carry it are one of
 * a few nested sets. For each set a box has one expected price, and the best purchase is a running maximum.
 *
 * State: a plane over the boxes bought, for each visit and set of cases that is asked for.
 * Cost: those planes, times their cells, times the cases.
 * Why it is right: it tries every purchase from every state. */
#include "rivals/known/credit_purchases.h"

/* The cases that a purchase leaves in the game if its weight is over `least_room` and at most `room`. */
typedef struct {
    CaseSet set;
    int64_t least_room, room;
    double water_price, food_price, loss; /* expected, in coins; the last is the others' penalty */
} Carriers;

static size_t cell_of(const CreditPurchases *credit, Pair bought) {
    return (size_t)(bought.water * (credit->most.food + 1) + bought.food);
}

static double value_of_leaving(CreditPurchases *credit, int visit, CaseSet alive, Pair bought) {
    const Cases *cases = credit->cases;
    const Visit *here = &cases->visits[visit];
    double value = 0;
    *credit->work -= cases->count;
    for (int i = 0; i < cases->count; i++) {
        if (!(alive >> i & 1)) continue;
        int day = case_last_day(cases, i, visit, bought);
        CaravanMoney gain = cases->items[i].days[day].earned - cases->items[i].days[here->day].earned;
        if (day < here->last_day) {
            gain = model_failure(cases->model, gain);
            alive &= ~((CaseSet)1 << i);
        } else if (visit + 1 == cases->visit_count) {
            gain += case_ending(cases, i, bought);
        }
        value += cases->items[i].probability * (double)gain / CARAVAN_COIN;
    }
    if (!alive) return -INFINITY;
    return visit + 1 == cases->visit_count ? value : value + credit_value(credit, visit + 1, alive, bought);
}

/* The next set, for purchases that weigh over `least_room`. It is empty if there is none. */
static Carriers carriers_of(const Cases *cases, int visit, CaseSet alive, int64_t least_room) {
    Carriers carriers = {.least_room = least_room, .room = INT64_MAX};
    for (int i = 0; i < cases->count; i++) {
        if (!(alive >> i & 1)) continue;
        double probability = cases->items[i].probability;
        Pair price = cases->items[i].days[cases->visits[visit].day].price;
        if (case_room(cases, i, visit) <= least_room) {
            carriers.loss += probability * caravan_coins(model_failure(cases->model, 0));
            continue;
        }
        carriers.set |= (CaseSet)1 << i;
        carriers.room = min64(carriers.room, case_room(cases, i, visit));
        carriers.water_price += probability * caravan_coins(price.water);
        carriers.food_price += probability * caravan_coins(price.food);
    }
    return carriers;
}

/* Raises the plane by the purchases that these cases carry. `onward` is a row of the values of a player who
 * has bought a box and may buy more. */
static void add_purchases(CreditPurchases *credit, int visit, const Carriers *carriers, double *onward,
                          double *plane) {
    const Model *model = credit->cases->model;
    const Shop *shop = credit->cases->visits[visit].shop;
    for (int64_t food = 0; food <= credit->most.food + 1; food++) onward[food] = -INFINITY;
    for (int64_t water = min64(credit->most.water, carriers->room / model->weight.water); water >= 0;
         water--) {
        budget_poll(credit->budget);
        int64_t most_food = min64(credit->most.food, model_food_beside(model, carriers->room, water));
        if ((*credit->work -= most_food + 1) < 0) return;
        for (int64_t food = most_food; food >= 0; food--) {
            Pair bought = {water, food};
            double more = shop->sells[WATER] ? onward[food] - carriers->water_price : -INFINITY;
            if (shop->sells[FOOD]) more = fmax(more, onward[food + 1] - carriers->food_price);
            plane[cell_of(credit, bought)] = fmax(plane[cell_of(credit, bought)], more + carriers->loss);
            bool may_stop = model_load(model, bought) > carriers->least_room;
            onward[food] =
                may_stop ? fmax(more, value_of_leaving(credit, visit, carriers->set, bought)) : more;
        }
    }
}

double credit_value(CreditPurchases *credit, int visit, CaseSet alive, Pair bought) {
    if (*credit->work < 0) return -INFINITY;
    const uint64_t key[] = {(uint64_t)visit, alive};
    int at = index_add(credit->budget, &credit->keys, key, sizeof key);
    if (at < credit->planes.count) return credit->planes.items[at][cell_of(credit, bought)];
    size_t cells = cell_of(credit, credit->most) + 1;
    double *plane = NEW_RAW(credit->budget, double, cells);
    double *onward = NEW_RAW(credit->budget, double, credit->most.food + 2);
    PUSH(credit->budget, credit->planes) = plane;
    *credit->work -= (int64_t)cells;
    for (size_t i = 0; i < cells; i++) plane[i] = -INFINITY;
    for (Carriers carriers = carriers_of(credit->cases, visit, alive, -1); carriers.set;
         carriers = carriers_of(credit->cases, visit, alive, carriers.room))
        add_purchases(credit, visit, &carriers, onward, plane);
    return plane[cell_of(credit, bought)];
}
