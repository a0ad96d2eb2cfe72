/* An interpretation of a row is an action, an item used and a purchase that might have led to it. If the
 * place is the same as yesterday's and the funds rose by 1000, "mine, buy nothing" explains every cell and
 * "stay" does not. Each day takes the interpretation with the fewest unexplained cells.
 *
 * Cells may hold anything, so guessing is done in floating point. */
#include "play/interpret.h"

#include <limits.h>
#include <math.h>

/* Two actions, with each item or none, and with a purchase at today's shop or yesterday's. */
enum { PURCHASES = 4, MOST_INTERPRETATIONS = 2 * (1 + CARAVAN_MAX_ITEMS) * 2 * PURCHASES };

typedef struct {
    const Claims *claims;
    int day;
    const Figures *before;
    Shop yesterday;
    Interpretation items[MOST_INTERPRETATIONS];
    int count;
} Interpretations;

static bool same(double a, double b) {
    return fabs(a - b) <= 0.00005 + 1e-13 * fabs(a);
}

static int64_t boxes(double amount) {
    return llround(fmin(fmax(amount, 0), CARAVAN_MAX_LOAD));
}

static double worth(Pair price, double water, double food) {
    return caravan_coins(price.water) * water + caravan_coins(price.food) * food;
}

/* A team's rank depends on the others' tables, so the refund of any rank will do. */
static bool has_refund(const Model *model, const double *cells, double funds) {
    for (int rank = 1; rank <= (model->teams ? CARAVAN_MAX_TEAMS : 1); rank++) {
        double refund = worth(model_refund_price(model), cells[WATER_CELL], cells[FOOD_CELL]);
        for (int i = 0; i < model->item_count; i++)
            refund += caravan_coins(item_value_at(model_item(model, i), rank)) * cells[ITEM_CELL + i];
        if (same(funds, cells[FUNDS_CELL] + refund)) return true;
    }
    return false;
}

/* A last row may show the refund, with the boxes and items still listed or handed in. */
static unsigned wrong_cells(const Claims *claims, int day, CaravanAction action, const Figures *truth) {
    const double *claimed = claims->entries[day].cells, *cells = truth->cells;
    unsigned wrong = 0, refunded = 1U << FUNDS_CELL;
    for (int i = 0; i < CARAVAN_CELLS; i++) wrong |= (unsigned)!same(claimed[i], cells[i]) << i;
    if (claimed[WATER_CELL] == 0 && claimed[FOOD_CELL] == 0) refunded |= 1U << WATER_CELL | 1U << FOOD_CELL;
    for (int i = 0; i < claims->model->item_count; i++) {
        if (!claims->items[i]) continue;
        wrong |= (unsigned)!same(claims->items[i][day], cells[ITEM_CELL + i]) << (ITEM_CELL + i);
        refunded |= (unsigned)(claims->items[i][day] == 0) << (ITEM_CELL + i);
    }
    bool shows_refund = model_arrives(claims->model, action, truth->place) &&
                        has_refund(claims->model, cells, claimed[FUNDS_CELL]);
    return shows_refund ? wrong & ~refunded : wrong;
}

/* Nothing, then what the stock implies, then what the funds imply if one stock cell is mistyped. */
static void guess_purchases(const double *claimed, const double *unbought, Pair price, Pair *guesses) {
    Pair buy = {boxes(claimed[WATER_CELL] - unbought[WATER_CELL]),
                boxes(claimed[FOOD_CELL] - unbought[FOOD_CELL])};
    double rest =
        unbought[FUNDS_CELL] - claimed[FUNDS_CELL] - worth(price, (double)buy.water, (double)buy.food);
    guesses[0] = (Pair){0, 0};
    guesses[1] = guesses[2] = guesses[3] = buy;
    if (price.water) guesses[2].water = boxes((double)buy.water + rest / caravan_coins(price.water));
    if (price.food) guesses[3].food = boxes((double)buy.food + rest / caravan_coins(price.food));
}

/* Part of a pack is priced in proportion, for the referee to say that it is not sold. */
static double opening_cost(const Claims *claims) {
    double cost = 0;
    for (int i = 0; i < claims->model->item_count; i++) {
        const Item *item = model_item(claims->model, i);
        cost += caravan_coins(item->price) * claims->opening.count[i] / item->pack;
    }
    return cost;
}

bool opening_explains_funds(const Claims *claims) {
    const double *claimed = claims->entries[0].cells;
    double goods = worth(claims->model->opening.price, claimed[WATER_CELL], claimed[FOOD_CELL]);
    return same(claimed[FUNDS_CELL], caravan_coins(claims->model->funds) - goods - opening_cost(claims));
}

/* The row that a step leaves before any water or food is bought. */
static Figures after_step(const Interpretations *list, const Step *step) {
    Figures after = *list->before;
    after.place = step->place;
    after.cells[FUNDS_CELL] += list->day ? caravan_coins(step->income) : -opening_cost(list->claims);
    after.cells[WATER_CELL] -= (double)step->use.water;
    after.cells[FOOD_CELL] -= (double)step->use.food;
    Items gained = list->day ? step->yield : list->claims->opening;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++)
        after.cells[ITEM_CELL + i] += gained.count[i] - (step->item == i + 1);
    return after;
}

/* The shop, at the prices that the other players' purchases leave. */
static Shop shop_on(const Claims *claims, int day, int place) {
    Shop shop = *model_shop(claims->model, day, place);
    int buyers = 1 + claims->more_buyers;
    for (int i = 0; i < claims->other_count; i++) {
        const CaravanPlan *other = claims->others[i];
        buyers +=
            day < other->length && other->steps[day].place == place && !pair_is_zero(other->steps[day].buy);
    }
    if (day) shop.price = shop_price(&shop, buyers);
    return shop;
}

/* It is shut if nothing could be bought before setting out. */
static Shop yesterdays_shop(const Interpretations *list) {
    int first_day = list->claims->omits_day_zero ? 1 : 2;
    return list->day < first_day ? (Shop){0} : shop_on(list->claims, list->day - 1, list->before->place);
}

/* The players on the step's road or in its mine, this one included. */
static int crowd_on(const Interpretations *list, const Step *step) {
    const Claims *claims = list->claims;
    CaravanStep own = step_in_plan(step);
    int day = list->day, crowd = 1 + (step->action == CARAVAN_MINE ? claims->more_miners : 0);
    for (int i = 0; i < claims->other_count; i++) {
        const CaravanPlan *other = claims->others[i];
        crowd += day < other->length &&
                 steps_crowd(list->before->place, &own, other->steps[day - 1].place, &other->steps[day]);
    }
    return crowd;
}

/* A good that is not on sale takes the price that it has there on other days, or else the usual one, for the
 * referee to say that it is not. */
static Pair likely_price(const Model *model, const Shop *shop, int place) {
    Pair usual = model_usual_shop(model)->price;
    if (!shop->is_open) shop = &model_site(model, place)->shop;
    return (Pair){shop->sells[WATER] ? shop->price.water : usual.water,
                  shop->sells[FOOD] ? shop->price.food : usual.food};
}

/* The part of a purchase at `shop` that can only have been made before setting out. */
static Pair bought_early(const Interpretations *list, const Shop *shop, const Figures *unbought, Pair buy) {
    if (shop == &list->yesterday) return buy;
    if (!list->yesterday.is_open || !shops_are_alike(&list->yesterday, shop)) return (Pair){0, 0};
    return pair_min(buy, (Pair){boxes(-unbought->cells[WATER_CELL]), boxes(-unbought->cells[FOOD_CELL])});
}

/* Whether the map, the past and the packs allow it. The weather may still forbid a move. */
static bool is_plausible(const Interpretations *list, const Step *step) {
    if (step->action == CARAVAN_MINE && !model_is_mine(list->claims->model, step->place)) return false;
    if (step->obstacle > ITEM_IS_USELESS) return false;
    return !step->item ||
           (step->obstacle != ITEM_IS_USELESS && list->before->cells[ITEM_CELL + step->item - 1] > 0);
}

static bool can_carry(const Model *model, const Figures *figures, Pair more) {
    double load = (figures->cells[WATER_CELL] + (double)more.water) * (double)model->weight.water +
                  (figures->cells[FOOD_CELL] + (double)more.food) * (double)model->weight.food;
    for (int i = 0; i < model->item_count; i++)
        load += figures->cells[ITEM_CELL + i] * (double)model_item(model, i)->weight;
    return load <= (double)model->load_limit;
}

/* An interpretation that is not plausible counts only if it explains the whole row. */
static void add_purchases(Interpretations *list, const Step *step, const Shop *shop) {
    Figures unbought = after_step(list, step);
    Pair price = likely_price(list->claims->model, shop, step->place), guesses[PURCHASES];
    guess_purchases(list->claims->entries[list->day].cells, unbought.cells, price, guesses);
    for (const Pair *buy = guesses; buy < guesses + PURCHASES; buy++) {
        Figures after = unbought;
        after.cells[FUNDS_CELL] -= worth(price, (double)buy->water, (double)buy->food);
        after.cells[WATER_CELL] += (double)buy->water;
        after.cells[FOOD_CELL] += (double)buy->food;
        unsigned wrong = wrong_cells(list->claims, list->day, step->action, &after);
        bool plausible = is_plausible(list, step) && shop_sells(shop, *buy);
        if (wrong && !plausible) continue;
        Pair early = bought_early(list, shop, &unbought, *buy);
        bool is_supplied = unbought.cells[WATER_CELL] + (double)early.water >= 0 &&
                           unbought.cells[FOOD_CELL] + (double)early.food >= 0;
        bool is_carried = can_carry(list->claims->model, list->before, early) &&
                          can_carry(list->claims->model, &after, (Pair){0, 0});
        list->items[list->count++] = (Interpretation){
            .step = {.action = step->action, .place = step->location, .buy = *buy, .use = step->item},
            .early = early,
            .after = after,
            .wrong = wrong,
            .shows_refund =
                !same(list->claims->entries[list->day].cells[FUNDS_CELL], after.cells[FUNDS_CELL]),
            .is_legal = plausible && is_supplied && is_carried && !step->obstacle,
            .unclear_item = -1};
    }
}

static void add_action(Interpretations *list, CaravanAction action) {
    const Model *model = list->claims->model;
    int day = list->day, place = list->claims->entries[day].place;
    const Shop *yesterday = &list->yesterday;
    for (int item = 0; item <= model->item_count; item++) {
        Step step = model_step_with(model, day, list->claims->skies[day - 1], list->before->place, action,
                                    place, item);
        const Shop today = shop_on(list->claims, day, step.place);
        /* A table that mines where there is no mine is read so, for the referee to say that. */
        if (action == CARAVAN_MINE && !model_is_mine(model, place)) step.income = model_usual_income(model);
        step = step_in_crowd(step, crowd_on(list, &step));
        if (today.is_open || !yesterday->is_open) add_purchases(list, &step, &today);
        if (yesterday->is_open && !shops_are_alike(yesterday, &today)) add_purchases(list, &step, yesterday);
    }
}

/* Staying comes first: where mining gives the same row, staying needs no more in the packs. */
static void list_interpretations(const Claims *claims, int day, const Figures *before,
                                 Interpretations *list) {
    list->claims = claims;
    list->day = day;
    list->before = before;
    list->count = 0;
    int place = claims->entries[day].place;
    list->yesterday = yesterdays_shop(list);
    if (!day) {
        add_purchases(list, &(Step){.action = CARAVAN_START, .place = place, .location = place},
                      &claims->model->opening);
    } else if (place != model_location(claims->model, before->place)) {
        add_action(list, CARAVAN_MOVE);
    } else {
        add_action(list, CARAVAN_STAY);
        add_action(list, CARAVAN_MINE);
    }
}

/* Wrong cells today, with those that follow tomorrow to settle which of today's was mistyped. Of those that
 * explain every cell, one that breaks no rule is the better, and then one that needs no refund to do so. */
static int mismatch(const Claims *claims, int day, const Interpretation *interpretation) {
    if (!interpretation->wrong) return 2 * !interpretation->is_legal + interpretation->shows_refund;
    int least = ALL_CELLS;
    if (day + 1 < claims->count) {
        Interpretations next;
        list_interpretations(claims, day + 1, &interpretation->after, &next);
        for (int i = 0; i < next.count; i++) least = min_int(least, __builtin_popcount(next.items[i].wrong));
    }
    return (ALL_CELLS + 1) * __builtin_popcount(interpretation->wrong) + least;
}

/* An item that the table does not count, and of which a sound interpretation leaves another count; or -1. */
static int unclear_item(const Interpretations *list, const Interpretation *best) {
    for (const Interpretation *other = list->items; other < list->items + list->count; other++)
        for (int i = 0; i < CARAVAN_MAX_ITEMS && !other->wrong && other->is_legal; i++)
            if (!list->claims->items[i] &&
                other->after.cells[ITEM_CELL + i] != best->after.cells[ITEM_CELL + i])
                return i;
    return -1;
}

static Interpretation best_interpretation(const Claims *claims, int day, const Figures *before) {
    Interpretations list;
    list_interpretations(claims, day, before, &list);
    bool adds_up = false;
    for (int i = 0; i < list.count; i++) adds_up |= !list.items[i].wrong;
    Interpretation best = {0};
    for (int i = 0, least = INT_MAX; i < list.count; i++) {
        int score = adds_up && list.items[i].wrong ? INT_MAX : mismatch(claims, day, &list.items[i]);
        if (score >= least) continue;
        least = score;
        best = list.items[i];
    }
    best.unclear_item = unclear_item(&list, &best);
    return best;
}

static int flaws(const Interpretation *interpretation) {
    return interpretation->wrong ? 1 + __builtin_popcount(interpretation->wrong) : !interpretation->is_legal;
}

/* Where the others' actions are not known yet, it tries each crowd that they might make, the smallest first.
 */
Interpretation interpret_day(const Claims *claims, int day, const Figures *before) {
    Interpretation best = best_interpretation(claims, day, before);
    if (!claims->knows_only_routes) return best;
    Claims crowded = *claims;
    for (crowded.more_miners = 0; crowded.more_miners <= claims->other_count; crowded.more_miners++)
        for (crowded.more_buyers = 0; crowded.more_buyers <= 1; crowded.more_buyers++) {
            if (!flaws(&best) && !claims->prefers_crowds) return best;
            Interpretation other = best_interpretation(&crowded, day, before);
            if (flaws(&other) < flaws(&best) + claims->prefers_crowds) best = other;
        }
    return best;
}
