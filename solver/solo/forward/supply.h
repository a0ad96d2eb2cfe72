/* The two kinds of state in the forward program: a supply point, and a label that has set out from one. */
#ifndef SOLVER_SOLO_FORWARD_SUPPLY_H
#define SOLVER_SOLO_FORWARD_SUPPLY_H

#include "play/state.h"
#include "solo/forward/prices.h"

typedef struct SupplyPoint SupplyPoint;

/* The days since the last shop. What was bought there is still open. */
typedef struct Label {
    const SupplyPoint *supply;
    const struct Label *parent; /* a day earlier; NULL at the supply point itself */
    Pair used;
    CaravanMoney income;
    int64_t room; /* the kg more that could have been carried this far */
    double bound; /* on the payoff, in coins */
    int order;    /* among its group, before they are sorted */
    int place;    /* these three are the last step */
    unsigned char action, item;
} Label;

typedef struct {
    const Label *items;
    int count;
} Labels;

/* A visit to a shop on one day, with every way to come there. */
struct SupplyPoint {
    Shop shop;
    bool must_buy; /* at least one box */
    int day;
    Labels arrivals;      /* none at the first */
    Pair least, most;     /* of the stocks in `wealth` */
    CaravanMoney *wealth; /* [water][food]; -1 where nobody comes */
    CaravanMoney richest;
    Items items; /* at the first, those held after any purchase */
    Pair burden; /* beyond this stock, leaving with fewer boxes is never dearer */
    float *past; /* after the purchase, as in prices.c */
};

/* What a supply point is made from. */
typedef struct {
    const PriceGrid *grid;
    Pair weight;
    Shop shop;
    bool must_buy;
    int day;
    int64_t room;
    Pair most;           /* no larger stock is of use */
    const float *future; /* if it is set, stocks that cannot reach the floor with it are left out */
    double floor;
    int64_t *cells; /* counts the work */
} Visit;

/* Where a game begins in this state, and nothing is sold. */
const SupplyPoint *supply_at_root(CaravanBudget *budget, const PriceGrid *grid, const State *root);

/* NULL if none of the labels can really come there. They must last as long as it does. */
const SupplyPoint *supply_open(CaravanBudget *budget, CaravanBudget *scratch, const Visit *visit,
                               Labels arrivals);

/* The most funds with which a player leaves holding exactly this stock; negative if none can. */
static inline CaravanMoney supply_funds(const SupplyPoint *supply, Pair stock) {
    Pair held = {supply->shop.sells[WATER] ? min64(stock.water, supply->most.water) : stock.water,
                 supply->shop.sells[FOOD] ? min64(stock.food, supply->most.food) : stock.food};
    if (!pair_within(supply->least, held) || !pair_within(held, supply->most)) return -1;
    Pair at = pair_sub(held, supply->least);
    return supply->wealth[at.water * (supply->most.food - supply->least.food + 1) + at.food] -
           pair_dot(supply->shop.price, stock);
}

/* Writes the steps and purchases of a plan that comes to the supply point with its greatest wealth. Step 0 is
 * that of `first_day`. Returns the first supply point. */
const SupplyPoint *supply_trace(const SupplyPoint *supply, Pair weight, int first_day, CaravanPlan *plan);

#endif
