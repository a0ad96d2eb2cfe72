/* Bounds by Lagrangian relaxation, for many multipliers at once.
 *
 * Suppose that at some moment boxes could be bought and sold at a pair of prices q. The days before and after
 * that moment would then be two separate problems. The past at q is the most that funds and stock can be
 * worth by then. The future at q is the most that the rest of the game adds, less the cost of the stock that
 * it starts with. Their sum bounds every real plan through that moment, whatever q is, so the least sum over
 * a grid of prices is taken. These functions of q are the convex conjugates of the functions of the stock,
 * and take a few dozen numbers where those take a hundred thousand.
 *
 * State: the grid, which has the shops' own prices, since the functions bend there.
 * Cost: the cells for a step, and a few times that for a purchase.
 * Why it is right: a step changes each cell by its income less the cost of its use. A limit on load or funds
 * is replaced by a charge, and any charge gives a bound. The functions are convex, so interpolation only
 * raises them, and a shop's price that the grid lacks is rounded down. */
#include "solo/forward/prices.h"

#include "base/vectors.h"

#include <stdlib.h>
#include <string.h>

enum { LANES = 8 };

/* The last price is this many times the one before, so that a want of boxes costs more than any gain. */
#define SCARCITY 6

static int rising(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The shops' prices and the refund, rising. Those nearest to the one below are left out to keep to `most`. */
static int list_prices(const Model *model, int good, int most, double *out) {
    double all[UINT8_MAX + 3] = {caravan_coins(pair_get(model_refund_price(model), good)),
                                 caravan_coins(pair_get(model->opening.price, good))};
    int count = 2;
    for (const Site *site = model->sites; site < model->sites + model->site_count; site++)
        if (site->shop.sells[good]) all[count++] = caravan_coins(pair_get(site->shop.price, good));
    qsort(all, (size_t)count, sizeof *all, rising);
    while (count > 1) {
        int nearest = 1;
        for (int i = 2; i < count; i++)
            if (all[i] - all[i - 1] < all[nearest] - all[nearest - 1]) nearest = i;
        if (count <= most && all[nearest] > all[nearest - 1]) break;
        count--;
        memmove(all + nearest, all + nearest + 1, (size_t)(count - nearest) * sizeof *all);
    }
    memcpy(out, all, (size_t)count * sizeof *all);
    return count;
}

/* About the most that one more kg of room can be worth, in coins: what it mines, or saves at a shop. */
static double worth_of_a_kg(const Model *model) {
    Pair price = model_usual_shop(model)->price;
    int64_t kg = model_load(model, model_usual_use(model, CARAVAN_SUNNY, CARAVAN_MINE));
    double mined = caravan_coins(model_most_income(model, model->days - 1)) / (double)max64(kg, 1);
    return fmax(mined / 2, caravan_coins(price.water + price.food + 1) /
                               (double)(model->weight.water + model->weight.food));
}

/* Adds prices up to what a box can be worth when room is short, each in the widest gap by ratio. */
static void fill_axis(const Model *model, int good, int wanted, double *prices) {
    int count = list_prices(model, good, (2 * wanted + 2) / 3, prices);
    double room = worth_of_a_kg(model) * (double)pair_get(model->weight, good);
    double highest = prices[count - 1] + room;
    if (count < wanted) prices[wanted - 1] = SCARCITY * highest;
    if (count < wanted - 1) prices[count++] = highest;
    for (; count < wanted - 1; count++) {
        int widest = 1;
        for (int i = 2; i < count; i++)
            if ((prices[i] + room) / (prices[i - 1] + room) >
                (prices[widest] + room) / (prices[widest - 1] + room))
                widest = i;
        memmove(prices + widest + 1, prices + widest, (size_t)(count - widest) * sizeof *prices);
        prices[widest] = sqrt((prices[widest - 1] + room) * (prices[widest] + room)) - room;
    }
}

/* A good that nobody needs has one price, and leaves its cells to the other. */
const PriceGrid *prices_choose(CaravanBudget *budget, const Model *model, bool is_coarse) {
    PriceGrid *grid = NEW(budget, PriceGrid, 1);
    Pair useful = model_most_useful(model, 0);
    int side = is_coarse ? 4 : 8, alone = side * side;
    grid->counts[WATER] = useful.food ? (useful.water ? side : 1) : alone;
    grid->counts[FOOD] = useful.food ? (useful.water ? side : alone) : 1;
    grid->cells = grid->counts[WATER] * grid->counts[FOOD];
    for (int good = 0; good < GOODS; good++) {
        grid->weights[good] = (double)pair_get(model->weight, good);
        fill_axis(model, good, grid->counts[good], grid->prices[good]);
    }
    for (int cell = 0; cell < grid->cells; cell++) {
        grid->water[cell] = -rounded_up((float)-grid->prices[WATER][cell / grid->counts[FOOD]]);
        grid->food[cell] = -rounded_up((float)-grid->prices[FOOD][cell % grid->counts[FOOD]]);
    }
    return grid;
}

/* The position of the last price that is not above this one, or else of the first. */
static inline int position_of(const PriceGrid *grid, int good, double price) {
    int at = 0;
    while (at + 1 < grid->counts[good] && grid->prices[good][at + 1] <= price) at++;
    return at;
}

/* How far the price lies from that position to the next. */
static inline double share_of(const PriceGrid *grid, int good, int at, double price) {
    const double *prices = grid->prices[good] + at;
    return at + 1 < grid->counts[good] && price > prices[0] ? (price - prices[0]) / (prices[1] - prices[0])
                                                            : 0;
}

static inline double between(const float *values, double share) {
    return share > 0 ? (1 - share) * values[0] + share * values[1] : values[0];
}

double prices_value(const PriceGrid *grid, const float *values, double water, double food) {
    int row = position_of(grid, WATER, water), column = position_of(grid, FOOD, food);
    double down = share_of(grid, WATER, row, water), across = share_of(grid, FOOD, column, food);
    const float *corner = values + (ptrdiff_t)row * grid->counts[FOOD] + column;
    double upper = between(corner, across);
    return down > 0 ? (1 - down) * upper + down * between(corner + grid->counts[FOOD], across) : upper;
}

VECTORISED void prices_raise(const PriceGrid *grid, float *restrict out, const float *restrict values,
                             CaravanMoney income, Pair use) {
    float gain = income ? rounded_up((float)caravan_coins(income)) : 0, water = (float)use.water,
          food = (float)use.food;
    for (int i = 0; i < grid->cells; i++) {
        float value = values[i] + gain - (water * grid->water[i] + food * grid->food[i]);
        out[i] = value > out[i] ? value : out[i];
    }
}

VECTORISED double prices_least_sum(const PriceGrid *grid, const float *past, const float *future, Pair use) {
    float water = (float)use.water, food = (float)use.food, least[LANES];
    for (int lane = 0; lane < LANES; lane++) least[lane] = INFINITY;
    for (int first = 0; first < grid->cells; first += LANES)
        for (int lane = 0; lane < LANES; lane++) {
            int i = first + lane;
            float sum = past[i] + future[i] - (water * grid->water[i] + food * grid->food[i]);
            least[lane] = sum < least[lane] ? sum : least[lane];
        }
    for (int lane = 1; lane < LANES; lane++) least[0] = least[lane] < least[0] ? least[lane] : least[0];
    return least[0];
}

/* The position of the shop's price; the last for a good that it lacks. */
static int position_in(const PriceGrid *grid, const Shop *shop, int good) {
    return position_of(grid, good, shop->sells[good] ? caravan_coins(pair_get(shop->price, good)) : INFINITY);
}

/* A charge for each kg raises both prices, and the room is paid back. The sum is convex in the charge, so the
 * charges that bring a price onto the grid are tried until it rises. */
static double within_room(const PriceGrid *grid, const float *future, int row, int column, double room) {
    const double *waters = grid->prices[WATER], *foods = grid->prices[FOOD], *kg = grid->weights;
    double water = waters[row], food = foods[column], least = future[row * grid->counts[FOOD] + column];
    for (;;) {
        double by_water = row + 1 < grid->counts[WATER] ? (waters[row + 1] - water) / kg[WATER] : INFINITY;
        double by_food = column + 1 < grid->counts[FOOD] ? (foods[column + 1] - food) / kg[FOOD] : INFINITY;
        double charge = by_water < by_food ? by_water : by_food;
        if (isinf(charge)) return least;
        double sum =
            charge * room + prices_value(grid, future, water + charge * kg[WATER], food + charge * kg[FOOD]);
        if (sum >= least) return least;
        least = sum;
        row += by_water < by_food + 1e-9;
        column += by_food < by_water + 1e-9;
    }
}

/* Nobody pays more for a box than the shop asks. */
void prices_before_purchase(const PriceGrid *grid, float *future, const Shop *shop, int64_t room) {
    int last_row = position_in(grid, shop, WATER), last_column = position_in(grid, shop, FOOD);
    int columns = grid->counts[FOOD];
    for (int row = 0; row < grid->counts[WATER]; row++)
        for (int column = 0; column < columns; column++)
            future[row * columns + column] =
                row <= last_row && column <= last_column
                    ? rounded_up((float)within_room(grid, future, row, column, (double)room))
                    : future[min_int(row, last_row) * columns + min_int(column, last_column)];
}

/* Above the shop's prices a player would buy without end, but for the load limit and the funds. So either
 * each kg is charged for, or money is, by just enough that buying no longer gains. */
void prices_after_purchase(const PriceGrid *grid, float *past, const Shop *shop, int64_t room) {
    const double *kg = grid->weights;
    double asked[GOODS];
    for (int good = 0; good < GOODS; good++) asked[good] = grid->prices[good][position_in(grid, shop, good)];
    for (int cell = grid->cells - 1; cell >= 0; cell--) {
        double water = grid->prices[WATER][cell / grid->counts[FOOD]],
               food = grid->prices[FOOD][cell % grid->counts[FOOD]];
        if (water <= asked[WATER] && food <= asked[FOOD]) continue;
        double charge = fmax((water - asked[WATER]) / kg[WATER], (food - asked[FOOD]) / kg[FOOD]);
        double least = charge * (double)room +
                       prices_value(grid, past, water - charge * kg[WATER], food - charge * kg[FOOD]);
        double interest = fmax(water / asked[WATER], food / asked[FOOD]);
        if (isfinite(interest))
            least = fmin(least, interest * prices_value(grid, past, water / interest, food / interest));
        past[cell] = rounded_up((float)least);
    }
}

/* If the past is paid more for a box than the future is charged, each box in hand lowers their sum by the
 * difference. */
static int64_t most_of(const PriceGrid *grid, const float *past, const float *future, double floor, int good,
                       int64_t most) {
    int along = good == WATER ? grid->counts[FOOD] : 1, across = good == WATER ? 1 : grid->counts[FOOD];
    double boxes = (double)most;
    for (int paid = 1; paid < grid->counts[good]; paid++)
        for (int charged = 0; charged < paid; charged++) {
            float least = INFINITY;
            for (int i = 0; i < grid->counts[!good]; i++) {
                float sum = past[paid * along + i * across] + future[charged * along + i * across];
                least = sum < least ? sum : least;
            }
            double difference = grid->prices[good][paid] - grid->prices[good][charged];
            if (least - floor < boxes * difference) boxes = (least - floor) / difference;
        }
    return boxes < 0 ? -1 : (int64_t)(boxes + 1e-6);
}

Pair prices_largest_stock(const PriceGrid *grid, const float *past, const float *future, double floor,
                          Pair most) {
    return (Pair){most_of(grid, past, future, floor, WATER, most.water),
                  most_of(grid, past, future, floor, FOOD, most.food)};
}
