/* Keeps a purchase open until it is known what the days after it use.
 *
 * A player's wealth in a shop is their funds plus their stock at its prices, and buying does not change it.
 * So the best way to leave with some stock is to come with the greatest wealth, among the stocks that are no
 * larger. A supply point keeps that running maximum. It stops rising where boxes are no longer worth carrying
 * in, and is kept only that far. After a shop that is no cheaper, that is a single number. After one with
 * cheap water it is a row, and only after one where both goods are cheaper is it a plane.
 *
 * State: that wealth, by water and food.
 * Cost: its cells, times the labels that arrive.
 * Why it is right: with the same stock, more funds are never worse. A stock is left out only if it cannot
 * reach the floor, or has a box from the last shop that costs no more here, where buying it needs less room
 * and keeps the money for longer. */
#include "solo/forward/supply.h"

#include "base/vectors.h"

#include <string.h>

static int64_t columns_of(const SupplyPoint *supply) {
    return supply->most.food - supply->least.food + 1;
}

static CaravanMoney *cell_of(const SupplyPoint *supply, Pair stock) {
    return supply->wealth + (stock.water - supply->least.water) * columns_of(supply) +
           (stock.food - supply->least.food);
}

/* One box of a good, if the supply point must sell one and has it. */
static Pair first_box(const SupplyPoint *supply, int good) {
    int64_t count = supply->must_buy && supply->shop.sells[good];
    return good == WATER ? (Pair){count, 0} : (Pair){0, count};
}

static int64_t most_carried(const Label *label, const Visit *visit, int good) {
    const SupplyPoint *from = label->supply;
    bool is_no_dearer =
        visit->shop.sells[good] && pair_get(visit->shop.price, good) <= pair_get(from->shop.price, good);
    int64_t fitting = min64(label->room / pair_get(visit->weight, good), pair_get(visit->most, good));
    if (from->shop.sells[good] && !is_no_dearer) return fitting;
    return min64(fitting, max64(pair_get(from->most, good) - pair_get(label->used, good), 0));
}

/* The largest stock that is worth coming with. A bound takes about as long as a cell for each of its prices.
 */
static Pair largest_stock(const Label *label, const Visit *visit) {
    Pair most = {most_carried(label, visit, WATER), most_carried(label, visit, FOOD)};
    if (!visit->future || (most.water + 1) * (most.food + 1) < 16 * (int64_t)visit->grid->cells) return most;
    float past[MOST_PRICES];
    for (int i = 0; i < visit->grid->cells; i++) past[i] = -INFINITY;
    prices_raise(visit->grid, past, label->supply->past, label->income, label->used);
    for (int i = 0; i < visit->grid->cells; i++) past[i] = rounded_up(past[i]);
    return prices_largest_stock(visit->grid, past, visit->future, visit->floor, most);
}

/* Raises `count` cells from those of the last supply point, which are read in step or stay on the last. */
static inline void raise_cells(CaravanMoney *restrict out, const CaravanMoney *restrict wealth, bool stays,
                               int64_t count, CaravanMoney cost, CaravanMoney paid, CaravanMoney gain,
                               CaravanMoney price) {
    for (int64_t i = 0; i < count; i++, cost += paid, gain += price) {
        CaravanMoney funds = wealth[stays ? 0 : i] - cost;
        out[i] = max64(out[i], funds < 0 ? -1 : funds + gain);
    }
}

/* Adds the stocks that the label comes with, and then the `box` that it buys at once. */
VECTORISED static void add_label(const SupplyPoint *supply, const Visit *visit, const Label *label, Pair most,
                                 Pair box) {
    const SupplyPoint *from = label->supply;
    const Pair paid = from->shop.price, price = supply->shop.price, weight = visit->weight;
    for (Pair stock = pair_excess(from->least, label->used); stock.water <= most.water; stock.water++) {
        int64_t count =
            min64(most.food, (label->room - stock.water * weight.water) / weight.food) - stock.food + 1;
        if (count <= 0) return;
        Pair left = pair_add(stock, label->used);
        CaravanMoney *out = cell_of(supply, pair_add(stock, box));
        CaravanMoney cost = pair_dot(paid, left), gain = label->income + pair_dot(price, stock);
        const CaravanMoney *wealth = cell_of(from, pair_min(left, from->most));
        int64_t kept = min64(count, max64(from->most.food - left.food, 0));
        raise_cells(out, wealth, false, kept, cost, paid.food, gain, price.food);
        raise_cells(out + kept, wealth + kept, true, count - kept, cost + kept * paid.food, paid.food,
                    gain + kept * price.food, price.food);
        *visit->cells += count;
    }
}

/* Takes the running maximum along the goods that are sold. Returns the corner beyond which nothing is new. */
static Pair allow_purchases(SupplyPoint *supply) {
    Pair corner = supply->least;
    int64_t columns = columns_of(supply);
    CaravanMoney *row = supply->wealth;
    for (int64_t water = supply->least.water; water <= supply->most.water; water++, row += columns) {
        bool has_above = supply->shop.sells[WATER] && water > supply->least.water;
        CaravanMoney left = -1;
        for (int64_t i = 0; i < columns; i++) {
            CaravanMoney bought = has_above ? max64(left, row[i - columns]) : left;
            if (row[i] > bought) {
                corner = (Pair){water, max64(corner.food, supply->least.food + i)};
                supply->richest = max64(supply->richest, row[i]);
            }
            row[i] = max64(row[i], bought);
            if (supply->shop.sells[FOOD]) left = row[i];
        }
    }
    return corner;
}

static void keep_up_to(CaravanBudget *budget, SupplyPoint *supply, Pair corner) {
    const SupplyPoint whole = *supply;
    supply->most = corner;
    supply->wealth = budget_raw(budget, (size_t)(corner.water - whole.least.water + 1),
                                (size_t)columns_of(supply) * sizeof *whole.wealth);
    for (Pair row = whole.least; row.water <= corner.water; row.water++)
        memcpy(cell_of(supply, row), cell_of(&whole, row), (size_t)columns_of(supply) * sizeof *whole.wealth);
}

/* Raises the funds plus the worth of the food, at each price of food, to those of the row's stocks. A stock
 * that lies on or under the line between its neighbours cannot be the best at any price. False if there is
 * none. */
static bool scan_row(const SupplyPoint *supply, const PriceGrid *grid, Pair stock, int64_t last,
                     double *best) {
    const CaravanMoney *wealth = cell_of(supply, stock), price = supply->shop.price.food;
    CaravanMoney cost = pair_dot(supply->shop.price, stock);
    bool has_any = false;
    for (int64_t food = stock.food; food <= last; food++, wealth++, cost += price) {
        if (*wealth < cost) continue;
        if (food > stock.food && food < last && 2 * *wealth <= wealth[-1] + wealth[1] &&
            wealth[-1] >= cost - price && wealth[1] >= cost + price)
            continue;
        double funds = (double)(*wealth - cost) / CARAVAN_COIN;
        for (int i = 0; i < grid->counts[FOOD]; i++) {
            double worth = funds + grid->prices[FOOD][i] * (double)food;
            best[i] = has_any && best[i] > worth ? best[i] : worth;
        }
        has_any = true;
    }
    return has_any;
}

/* The past of the stocks that are kept. */
static void find_past(const SupplyPoint *supply, const PriceGrid *grid, Pair weight, int64_t room) {
    int columns = grid->counts[FOOD];
    for (int i = 0; i < grid->cells; i++) supply->past[i] = -INFINITY;
    for (Pair stock = supply->least; stock.water <= supply->most.water; stock.water++) {
        double best[MOST_PRICES];
        float rounded[MOST_PRICES];
        int64_t last = min64(supply->most.food, floor_div(room - stock.water * weight.water, weight.food));
        if (!scan_row(supply, grid, stock, last, best)) continue;
        for (int i = 0; i < columns; i++) rounded[i] = (float)best[i];
        for (int row = 0; row < grid->counts[WATER]; row++) {
            float *past = supply->past + (ptrdiff_t)row * columns,
                  water = (float)(grid->prices[WATER][row] * (double)stock.water);
            for (int i = 0; i < columns; i++)
                past[i] = rounded[i] + water > past[i] ? rounded[i] + water : past[i];
        }
    }
    for (int i = 0; i < grid->cells; i++) supply->past[i] = rounded_up(rounded_up(supply->past[i]));
}

static float *new_past(CaravanBudget *budget, const PriceGrid *grid, float value) {
    float *past = NEW_RAW(budget, float, grid->cells);
    for (int i = 0; i < grid->cells; i++) past[i] = value;
    return past;
}

const SupplyPoint *supply_at_root(CaravanBudget *budget, const PriceGrid *grid, const State *root) {
    SupplyPoint supply = {.day = root->day,
                          .least = root->stock,
                          .most = root->stock,
                          .wealth = COPY(budget, CaravanMoney, &root->funds, 1),
                          .richest = root->funds,
                          .items = root->items,
                          .burden = root->stock,
                          .past = new_past(budget, grid, INFINITY)};
    find_past(&supply, grid, (Pair){1, 1}, INT32_MAX);
    return COPY(budget, SupplyPoint, &supply, 1);
}

/* Finds the range of stocks and the burden, and returns each label's largest stock. */
static const Pair *survey_arrivals(CaravanBudget *scratch, SupplyPoint *supply, const Visit *visit) {
    Pair *largest = NEW_RAW(scratch, Pair, supply->arrivals.count);
    supply->least = visit->most;
    supply->most = (Pair){-1, -1};
    for (int i = 0; i < supply->arrivals.count; i++) {
        const Label *label = &supply->arrivals.items[i];
        Pair least = pair_excess(label->supply->least, label->used);
        largest[i] = largest_stock(label, visit);
        if (!pair_within(least, largest[i])) continue;
        supply->least = pair_min(supply->least, least);
        supply->most = pair_max(supply->most, largest[i]);
        supply->burden = pair_max(supply->burden, pair_sub(label->supply->burden, label->used));
    }
    return largest;
}

const SupplyPoint *supply_open(CaravanBudget *budget, CaravanBudget *scratch, const Visit *visit,
                               Labels arrivals) {
    SupplyPoint supply = {.shop = visit->shop,
                          .must_buy = visit->must_buy,
                          .day = visit->day,
                          .arrivals = arrivals,
                          .richest = -1,
                          .past = new_past(budget, visit->grid, -INFINITY)};
    const Pair *most = survey_arrivals(scratch, &supply, visit);
    if (!pair_within(supply.least, supply.most)) return NULL;
    Pair boxes = pair_add(first_box(&supply, WATER), first_box(&supply, FOOD));
    supply.most = pair_add(supply.most, boxes);
    supply.burden = pair_add(supply.burden, boxes);
    size_t cells = (size_t)((supply.most.water - supply.least.water + 1) * columns_of(&supply));
    supply.wealth = NEW_RAW(scratch, CaravanMoney, cells);
    memset(supply.wealth, -1, cells * sizeof *supply.wealth);
    *visit->cells += (int64_t)cells;
    for (const Label *label = arrivals.items; label < arrivals.items + arrivals.count; label++, most++) {
        budget_poll(budget);
        if (!supply.must_buy) add_label(&supply, visit, label, *most, (Pair){0, 0});
        for (int good = 0; supply.must_buy && good < GOODS; good++)
            if (supply.shop.sells[good]) add_label(&supply, visit, label, *most, first_box(&supply, good));
    }
    keep_up_to(budget, &supply, allow_purchases(&supply));
    budget_clear(scratch);
    if (supply.richest < 0) return NULL;
    find_past(&supply, visit->grid, visit->weight, visit->room);
    prices_after_purchase(visit->grid, supply.past, &supply.shop, visit->room);
    return COPY(budget, SupplyPoint, &supply, 1);
}

/* The least stock with the same wealth, which is one that some label comes with. */
static Pair before_buying(const SupplyPoint *supply, Pair stock) {
    stock = pair_min(stock, supply->most);
    for (const CaravanMoney wealth = *cell_of(supply, stock);;) {
        Pair drier = {stock.water - 1, stock.food}, hungrier = {stock.water, stock.food - 1};
        if (supply->shop.sells[WATER] && drier.water >= supply->least.water &&
            *cell_of(supply, drier) == wealth)
            stock = drier;
        else if (supply->shop.sells[FOOD] && hungrier.food >= supply->least.food &&
                 *cell_of(supply, hungrier) == wealth)
            stock = hungrier;
        else
            return stock;
    }
}

/* A label that gives the cell its wealth. The stock becomes the one that it comes with. */
static const Label *arrival_at(const SupplyPoint *supply, Pair weight, Pair *stock) {
    for (const Label *label = supply->arrivals.items;; label++)
        for (int good = 0; good < GOODS; good++) {
            Pair box = first_box(supply, good), held = pair_sub(*stock, box);
            if (supply->must_buy == pair_is_zero(box) || held.water < 0 || held.food < 0 ||
                pair_dot(weight, held) > label->room)
                continue;
            CaravanMoney funds = supply_funds(label->supply, pair_add(held, label->used));
            if (funds < 0 ||
                funds + label->income + pair_dot(supply->shop.price, held) != *cell_of(supply, *stock))
                continue;
            *stock = held;
            return label;
        }
}

const SupplyPoint *supply_trace(const SupplyPoint *supply, Pair weight, int first_day, CaravanPlan *plan) {
    int64_t at = 0;
    while (supply->wealth[at] != supply->richest) at++;
    Pair stock = pair_add(supply->least, (Pair){at / columns_of(supply), at % columns_of(supply)});
    while (supply->arrivals.count) {
        Pair held = before_buying(supply, stock);
        const Label *label = arrival_at(supply, weight, &held);
        CaravanStep *step = plan->steps + (supply->day - first_day);
        step->buy = pair_add(step->buy, pair_sub(stock, held));
        stock = pair_add(held, label->used);
        supply = label->supply;
        for (; label->parent; label = label->parent, step--) {
            step->action = (CaravanAction)label->action;
            step->place = label->place;
            step->use = label->item;
        }
    }
    return supply;
}
