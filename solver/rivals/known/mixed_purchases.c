/* Branch and bound over the purchases of one schedule.
 *
 * A plan is fixed on day 0, so the same boxes are bought in every case. Say that a road takes 10 water alone
 * and 20 in a crowd. Buying 20 wastes some in the first case and buying 10 fails in the second, and at a
 * later shop the boxes that were not burnt may even put the first case over the load limit.
 *
 * State: the boxes bought up to a visit, what each case has spent, and the payoff of the cases that have
 * failed.
 * Cost: a few passes over the stocks if funds are ample, and at worst the stocks to the power of the
 * visits.
 * Why it is right: it tries every purchase, by the referee's rules, unless one of two bounds rules it
 * out.
 *  - The quick one picks a later visit, and for it the best of all stocks. A case that this stock fails can
 *    only end in failure. Any other pays its lowest price for what it needs, or for that stock if it is more.
 *    A stock between two cases' needs does no better than the lower need, so only those are tried.
 *  - The other is the value on credit (credit_purchases.h). A case that runs out of funds keeps what it would
 *    have spent, so that is added wherever it could happen. Elsewhere this bound is exact. */
#include "rivals/known/mixed_purchases.h"

#include "play/play.h"
#include "rivals/known/credit_purchases.h"

#define FAILED INT64_C(-1)
#define NOT_FOR_SALE INT64_MAX

enum { MOST_CELLS_ON_CREDIT = 1 << 18 };

/* The search as it comes to a visit. */
typedef struct {
    Pair bought;
    CaravanMoney *spent;     /* by case, or FAILED */
    double settled;          /* what the failures add to the expected payoff, in coins */
    Pair *cheapest, dearest; /* of the prices from this visit on; the first is by case */
} Stage;

typedef struct {
    Cases cases;
    const CaravanPlan *schedule;
    Stage *stages; /* by visit */
    CreditPurchases credit;
    BestReply *best;
} Search;

static bool beats_best(const Search *search, double value) {
    return value > search->best->value + LEAST_GAIN;
}

static CaravanMoney funds_on(const Search *search, int visit, int which, int day) {
    const Cases *cases = &search->cases;
    return cases->model->funds + cases->items[which].days[day].earned - search->stages[visit].spent[which];
}

/* The most that a case can end with if it arrives, and at least `least` boxes are bought in all. */
static double best_arrival(const Search *search, int visit, int which, Pair least) {
    const Model *model = search->cases.model;
    const Stage *stage = &search->stages[visit];
    int last_day = search->schedule->length - 1;
    CaravanMoney funds = funds_on(search, visit, which, last_day), refund = 0;
    for (int good = 0; good < GOODS; good++) {
        int64_t used = pair_get(search->cases.items[which].days[last_day].used, good);
        int64_t left = max64(pair_get(least, good) - used, 0),
                lacking = used + left - pair_get(stage->bought, good);
        CaravanMoney price = pair_get(stage->cheapest[which], good),
                     value = pair_get(model_refund_price(model), good);
        if (lacking && price == NOT_FOR_SALE) return -INFINITY;
        if (lacking) funds -= lacking * price;
        refund += left * value;
        if (price < value) refund += max64(pair_get(model->capacity, good) - left, 0) * (value - price);
    }
    return search->cases.arrives && funds >= 0 ? (double)(funds + refund) / CARAVAN_COIN : -INFINITY;
}

/* For a stock at the visit `later`. `paid` is the least that day 0's purchase costs, while that is to be
 * made. */
static double quick_bound(const Search *search, int visit, int later, Pair bought, CaravanMoney paid) {
    const Cases *cases = &search->cases;
    double bound = search->stages[visit].settled;
    search->best->work -= 2 * (int64_t)cases->count;
    for (int i = 0; i < cases->count; i++) {
        if (search->stages[visit].spent[i] == FAILED) continue;
        CaravanMoney funds = funds_on(search, visit, i, search->schedule->length - 1) - paid;
        double value = (double)model_failure(cases->model, funds) / CARAVAN_COIN;
        if (pair_within(cases->items[i].days[cases->visits[later].last_day].used, bought) &&
            model_load(cases->model, bought) <= case_room(cases, i, later))
            value = fmax(value, best_arrival(search, visit, i, bought));
        bound += cases->items[i].probability * value;
    }
    return bound;
}

/* The least need of a good that is over `boxes`, or -1. */
static int64_t next_need(const Cases *cases, int visit, int good, int64_t boxes) {
    int64_t next = -1;
    for (int i = 0; i < cases->count; i++) {
        int64_t need = pair_get(cases->items[i].days[cases->visits[visit].last_day].used, good);
        if (need > boxes && (next < 0 || need < next)) next = need;
    }
    return next;
}

/* Whether the best could be beaten by a plan that has bought at least `least` boxes after the visit `later`.
 */
static bool is_promising_at(const Search *search, int visit, int later, Pair least, CaravanMoney paid) {
    const Cases *cases = &search->cases;
    for (int64_t water = least.water; water >= 0; water = next_need(cases, later, WATER, water))
        for (int64_t food = least.food; food >= 0; food = next_need(cases, later, FOOD, food))
            if (beats_best(search, quick_bound(search, visit, later, (Pair){water, food}, paid))) return true;
    return false;
}

/* The same from the visit `first` on. */
static bool is_promising(const Search *search, int visit, int first, Pair least) {
    CaravanMoney paid = first ? 0 : pair_dot(search->cases.model->opening.price, least);
    for (int later = first; later < search->cases.visit_count; later++)
        if (!is_promising_at(search, visit, later, least, paid)) return false;
    return true;
}

/* The most boxes of a good that are promising, beside those of the other in `least`. The quick bound only
 * falls as the boxes rise, so it bisects. */
static int64_t most_promising(const Search *search, int visit, int first, Pair least, int good) {
    const Cases *cases = &search->cases;
    int64_t *boxes = good == WATER ? &least.water : &least.food, low = *boxes, high = low;
    for (int i = 0; i < cases->count; i++)
        high = max64(high, case_room(cases, i, first) / pair_get(cases->model->weight, good));
    while (low < high) {
        *boxes = (low + high + 1) / 2;
        if (is_promising(search, visit, first, least))
            low = *boxes;
        else
            high = *boxes - 1;
    }
    return low;
}

static double most_to_spend(const Search *search, int visit, int which) {
    const Model *model = search->cases.model;
    const Stage *stage = &search->stages[visit];
    int64_t room =
        case_room(&search->cases, which, search->cases.visit_count - 1) - model_load(model, stage->bought);
    double by_kg = fmax((double)stage->dearest.water / (double)model->weight.water,
                        (double)stage->dearest.food / (double)model->weight.food);
    return fmin(by_kg * (double)room,
                (double)pair_dot(stage->dearest, pair_sub(search->credit.most, stage->bought)));
}

static bool is_promising_on_credit(Search *search, int visit) {
    const Cases *cases = &search->cases;
    const Stage *stage = &search->stages[visit];
    if (!search->credit.cases) return true;
    double bound = stage->settled;
    CaseSet alive = 0;
    for (int i = 0; i < cases->count; i++) {
        if (stage->spent[i] == FAILED) continue;
        double funds = (double)funds_on(search, visit, i, cases->visits[visit].day),
               most = most_to_spend(search, visit, i);
        bound += cases->items[i].probability * (funds + (most > funds ? most : 0)) / CARAVAN_COIN;
        alive |= (CaseSet)1 << i;
    }
    return beats_best(search, bound + credit_value(&search->credit, visit, alive, stage->bought));
}

/* Plays each case on to the next visit. False if all fail, since a plan that stops sooner does as well. */
static bool buy_and_go_on(const Search *search, int visit, Pair bought) {
    const Cases *cases = &search->cases;
    Stage *stage = &search->stages[visit], *next = stage + 1;
    bool goes_on = false;
    next->bought = bought;
    next->settled = stage->settled;
    search->best->work -= cases->count;
    for (int i = 0, today = cases->visits[visit].day; i < cases->count; i++) {
        next->spent[i] = FAILED;
        if (stage->spent[i] == FAILED) continue;
        CaravanMoney cost = pair_dot(cases->items[i].days[today].price, pair_sub(bought, stage->bought));
        bool buys = cost <= funds_on(search, visit, i, today) &&
                    model_load(cases->model, bought) <= case_room(cases, i, visit);
        int day = buys ? case_last_day(cases, i, visit, bought) : today;
        CaravanMoney funds = funds_on(search, visit, i, day) - (buys ? cost : 0);
        if (buys && day == cases->visits[visit].last_day)
            next->spent[i] = stage->spent[i] + cost;
        else
            next->settled +=
                cases->items[i].probability * (double)model_failure(cases->model, funds) / CARAVAN_COIN;
        goes_on |= next->spent[i] != FAILED;
    }
    return goes_on;
}

static void finish(const Search *search) {
    const Cases *cases = &search->cases;
    const Stage *end = &search->stages[cases->visit_count];
    double value = end->settled;
    for (int i = 0; i < cases->count; i++)
        if (end->spent[i] != FAILED)
            value += cases->items[i].probability *
                     caravan_coins(funds_on(search, cases->visit_count, i, search->schedule->length - 1) +
                                   case_ending(cases, i, end->bought));
    if (!beats_best(search, value)) return;
    CaravanPlan *plan = plan_copy(search->best->budget, search->schedule, search->schedule->length);
    for (int i = 0; i < cases->visit_count; i++)
        plan->steps[cases->visits[i].day].buy =
            pair_sub(search->stages[i + 1].bought, search->stages[i].bought);
    search->best->plan = plan;
    search->best->value = value;
}

/* The first shops are usually the cheapest, so large purchases come first. */
static void try_purchases(Search *search, int visit) {
    const Shop *shop = search->cases.visits[visit].shop;
    Pair held = search->stages[visit].bought, most = held;
    if (!shop) finish(search);
    if (!shop || (visit && !is_promising_on_credit(search, visit)) ||
        !is_promising(search, visit, visit, held))
        return;
    if (shop->sells[WATER])
        most.water = min64(most_promising(search, visit, visit, held, WATER), search->credit.most.water);
    for (int64_t water = most.water; water >= held.water && search->best->work >= 0; water--) {
        budget_poll(search->best->budget);
        if (shop->sells[FOOD])
            most.food = min64(most_promising(search, visit, visit, (Pair){water, held.food}, FOOD),
                              search->credit.most.food);
        for (int64_t food = most.food; food >= held.food + (visit && water == held.water); food--)
            if (search->best->work >= 0 && buy_and_go_on(search, visit, (Pair){water, food}))
                try_purchases(search, visit + 1);
    }
}

static Cases cases_of(CaravanBudget *budget, const Model *model, const CaravanPlan *schedule,
                      const Case *items, int count) {
    int last_day = schedule->length - 1, visit_count = 0;
    Visit *visits = NEW(budget, Visit, schedule->length + 1);
    for (int day = 0; day <= last_day; day++)
        if (!day || !pair_is_zero(schedule->steps[day].buy))
            visits[visit_count++] =
                (Visit){.day = day, .shop = model_shop(model, day, schedule->steps[day].place)};
    visits[visit_count].day = last_day;
    for (int i = 0; i < visit_count; i++) visits[i].last_day = visits[i + 1].day;
    const CaravanStep *last = &schedule->steps[last_day];
    return (Cases){.model = model,
                   .arrives = model_arrives(model, last->action, last->place),
                   .items = items,
                   .count = count,
                   .visits = visits,
                   .visit_count = visit_count};
}

static Stage *stages_of(CaravanBudget *budget, const Cases *cases) {
    Stage *stages = NEW(budget, Stage, cases->visit_count + 1);
    for (int visit = cases->visit_count; visit >= 0; visit--) {
        Stage *stage = &stages[visit];
        const Shop *shop = visit < cases->visit_count ? cases->visits[visit].shop : NULL;
        *stage = (Stage){.spent = NEW(budget, CaravanMoney, cases->count),
                         .cheapest = NEW_RAW(budget, Pair, cases->count),
                         .dearest = shop ? stage[1].dearest : (Pair){0, 0}};
        for (int i = 0; i < cases->count; i++) {
            Pair *cheapest = &stage->cheapest[i],
                 price = cases->items[i].days[cases->visits[visit].day].price;
            *cheapest = shop ? stage[1].cheapest[i] : (Pair){NOT_FOR_SALE, NOT_FOR_SALE};
            if (shop && shop->sells[WATER]) cheapest->water = min64(cheapest->water, price.water);
            if (shop && shop->sells[FOOD]) cheapest->food = min64(cheapest->food, price.food);
            if (shop) stage->dearest = pair_max(stage->dearest, price);
        }
    }
    return stages;
}

void mixed_purchases(CaravanBudget *scratch, const Model *model, const CaravanPlan *schedule,
                     const Case *cases, int count, BestReply *best) {
    Search search = {
        .cases = cases_of(scratch, model, schedule, cases, count), .schedule = schedule, .best = best};
    search.stages = stages_of(scratch, &search.cases);
    Pair none = {0, 0};
    if (!is_promising(&search, 0, 0, none)) return;
    int last = search.cases.visit_count - 1;
    Pair most = {most_promising(&search, 0, last, none, WATER), most_promising(&search, 0, last, none, FOOD)};
    bool fits = count <= MOST_CASES_IN_A_SET && (most.water + 1) * (most.food + 1) <= MOST_CELLS_ON_CREDIT &&
                !(scratch->switches & KEEP_UNPROMISING);
    search.credit = (CreditPurchases){
        .budget = scratch, .cases = fits ? &search.cases : NULL, .most = most, .work = &best->work};
    try_purchases(&search, 0);
}
