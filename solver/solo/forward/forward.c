/* A forward dynamic program over the states that can still reach a floor.
 *
 * State: a cell is (day, place, world, water, food) with the most funds that it can be reached with. The
 * cells of one day, place and world form a spot.
 * Cost: the cells kept, times the actions; and one sweep of the stock plane for each spot at a shop.
 * Why it is right: with all else equal more funds are never worse, so one number a cell is exact, whatever
 * the prices and crowds. A cell is dropped only if the horizon proves that it cannot reach the floor. */
#include "solo/forward/forward.h"

#include "play/play.h"
#include "solo/forward/opponents.h"

#include <math.h>

/* Past this the plane takes too long to sweep. */
enum { LARGEST_PLANE = 16 << 20, FEW_CELLS = 10000 };

typedef struct Cell {
    const struct Cell *parent; /* the day before's, or before a purchase the same day's */
    CaravanMoney funds;
    int32_t water, food, place;
    int16_t day, action; /* a purchase has CARAVAN_START */
} Cell;

/* Cells on their way into a spot: each of `cells` takes the same step. */
typedef struct {
    const Cell *cells;
    int count;
    CaravanAction action;
    Pair use;
    CaravanMoney income;
} Inflow;

typedef struct {
    int place, world;
    LIST(Inflow) inflows;
} Spot;

typedef struct {
    CaravanBudget *budget, *today; /* the second is cleared every day */
    const ForwardStart *from;
    const Model *model;
    CaravanMoney floor;
    Opponents worlds;
    Pair most;  /* the plane's largest stock */
    int *slots; /* by stock: a position in `gathered` plus 1, or 0 */
    LIST(Cell) gathered;
    Index spot_index;
    LIST(Spot) spots; /* tomorrow's */
    const Cell *best;
    CaravanMoney payoff;
    int64_t nodes;
} Sweep;

static int *slot_of(const Sweep *sweep, int64_t water, int64_t food) {
    return &sweep->slots[water * (sweep->most.food + 1) + food];
}

static bool is_promising(const Sweep *sweep, const Cell *cell, bool may_buy) {
    const UpperBound *upper_bound = sweep->from->upper_bound;
    if (sweep->from->may_fail && cell->funds + upper_bound_failing(upper_bound, cell->day) >= sweep->floor)
        return true;
    Pair stock = {cell->water, cell->food};
    if (may_buy)
        return upper_bound_with_shop(upper_bound, cell->day, cell->place, stock) >=
               (double)(sweep->floor - cell->funds);
    return upper_bound_allows(upper_bound, cell->day, cell->place, stock, sweep->floor - cell->funds);
}

/* Days come in order, so of equal payoffs the earliest stays. */
static void note_ending(Sweep *sweep, const Cell *cell) {
    bool arrived = model_is_over(sweep->model, cell->place);
    if (!arrived && !sweep->from->may_fail) return;
    Player player = {
        arrived ? CARAVAN_ARRIVED : CARAVAN_FAILED, cell->place, {cell->water, cell->food}, cell->funds};
    CaravanMoney payoff = referee_payoff(sweep->model, &player);
    if (payoff < sweep->floor) return;
    sweep->best = cell;
    sweep->payoff = payoff;
    sweep->floor = payoff + 1;
}

static void add_inflow(Sweep *sweep, int world, int day, const Cell *cells, int count, Step step) {
    const CaravanStep *fixed = day == sweep->from->day + 1 ? sweep->from->first : NULL;
    if (fixed && !step_matches(&step, fixed)) return;
    int crowd;
    int key[2] = {step.place,
                  opponents_act(&sweep->worlds, world, day, cells->place, step_in_plan(&step), &crowd)};
    if (key[1] == NO_WORLD) return;
    int at = index_add(sweep->today, &sweep->spot_index, key, sizeof key);
    if (at == sweep->spots.count) PUSH(sweep->today, sweep->spots) = (Spot){key[0], key[1]};
    step = step_in_crowd(step, crowd);
    PUSH(sweep->today, sweep->spots.items[at].inflows) =
        (Inflow){cells, count, step.action, step.use, step.income};
}

/* Takes cells whose day is over, and sends them along every action of the next. */
static void send_on(Sweep *sweep, int world, const Cell *cells, int count) {
    const Model *model = sweep->model;
    for (int i = 0; i < count; i++) note_ending(sweep, &cells[i]);
    if (!count || model_is_over(model, cells->place) || cells->day == model->days) return;
    int day = cells->day + 1, here = cells->place;
    Step step;
    FOR_EACH_STEP (step, model, day, model->weather.known[day - 1], here)
        add_inflow(sweep, world, day, cells, count, step);
}

/* Moves the gathered cells that are promising to memory that lasts. */
static const Cell *settle(Sweep *sweep, bool may_buy, int *count) {
    *count = 0;
    for (int i = 0; i < sweep->gathered.count; i++) {
        const Cell *cell = &sweep->gathered.items[i];
        *slot_of(sweep, cell->water, cell->food) = 0;
        if (is_promising(sweep, cell, may_buy)) sweep->gathered.items[(*count)++] = *cell;
    }
    sweep->gathered.count = 0;
    sweep->nodes += *count;
    return COPY(sweep->budget, Cell, sweep->gathered.items, *count);
}

/* `wealth` ranks the cells that a stock can be bought from: funds, plus boxes at the shop's price. */
typedef struct {
    CaravanMoney wealth;
    const Cell *cell;
} Origin;

static void shop_row(Sweep *sweep, const Cell *cells, Pair price, int64_t water, Origin *origins,
                     int64_t foods) {
    Origin left = {-1};
    for (int64_t food = 0; food < foods; food++) {
        CaravanMoney cost = pair_dot(price, (Pair){water, food});
        Origin from = origins[food].wealth > left.wealth ? origins[food] : left;
        if (from.wealth >= cost) {
            Cell bought = {from.cell,    from.wealth - cost, (int32_t)water, (int32_t)food,
                           cells->place, cells->day,         CARAVAN_START};
            if (is_promising(sweep, &bought, false)) PUSH(sweep->budget, sweep->gathered) = bought;
        }
        int *slot = slot_of(sweep, water, food);
        if (*slot && cells[*slot - 1].funds + cost >= from.wealth)
            from = (Origin){cells[*slot - 1].funds + cost, &cells[*slot - 1]};
        origins[food] = left = from;
        *slot = 0;
    }
}

/* Gathers every promising stock that takes at least one box more than a cell has. */
static void shop(Sweep *sweep, const Cell *cells, int count, Pair price) {
    const Model *model = sweep->model;
    Origin *origins = NEW_RAW(sweep->today, Origin, sweep->most.food + 1);
    for (int64_t food = 0; food <= sweep->most.food; food++) origins[food] = (Origin){-1};
    int64_t water = INT64_MAX;
    for (int i = 0; i < count; i++) {
        *slot_of(sweep, cells[i].water, cells[i].food) = i + 1;
        water = min64(water, cells[i].water);
    }
    for (; water <= sweep->most.water; water++) {
        if (water % 64 == 0) budget_poll(sweep->budget);
        shop_row(sweep, cells, price, water, origins,
                 min64(sweep->most.food, model_food_beside(model, model->load_limit, water)) + 1);
    }
}

static void end_day(Sweep *sweep, int place, int world, int day) {
    const Model *model = sweep->model;
    bool sells = !model_is_over(model, place) && (day == 0 || model_has_shop(model, place));
    int count, buyers;
    const Cell *cells = settle(sweep, sells, &count);
    if (!count) return;
    int unbought = opponents_buy(&sweep->worlds, world, day, place, false, &buyers);
    if (!sells) {
        send_on(sweep, unbought, cells, count);
        return;
    }
    for (int i = 0; i < count; i++) PUSH(sweep->budget, sweep->gathered) = cells[i];
    int kept;
    const Cell *thrifty = settle(sweep, false, &kept);
    send_on(sweep, unbought, thrifty, kept);

    int bought = opponents_buy(&sweep->worlds, world, day, place, true, &buyers);
    if (bought == NO_WORLD) return;
    shop(sweep, cells, count, shop_price(model_shop(model, day, place), buyers));
    cells = settle(sweep, false, &count);
    send_on(sweep, bought, cells, count);
}

static void gather(Sweep *sweep, const Spot *spot, int day) {
    for (const Inflow *inflow = spot->inflows.items; inflow < spot->inflows.items + spot->inflows.count;
         inflow++) {
        budget_poll(sweep->budget);
        for (const Cell *from = inflow->cells; from < inflow->cells + inflow->count; from++) {
            if (from->water < inflow->use.water || from->food < inflow->use.food) continue;
            Cell cell = {from,
                         from->funds + inflow->income,
                         (int32_t)(from->water - inflow->use.water),
                         (int32_t)(from->food - inflow->use.food),
                         spot->place,
                         (int16_t)day,
                         (int16_t)inflow->action};
            int *slot = slot_of(sweep, cell.water, cell.food);
            if (!*slot) {
                PUSH(sweep->budget, sweep->gathered) = cell;
                *slot = sweep->gathered.count;
            } else if (cell.funds > sweep->gathered.items[*slot - 1].funds) {
                sweep->gathered.items[*slot - 1] = cell;
            }
        }
    }
}

/* Nobody gains by holding more than the days left could use, in the worst crowd, and a box a day bought
 * only to raise a rival's price. */
static void make_plane(Sweep *sweep) {
    const Model *model = sweep->model;
    int spite = sweep->from->other_count ? model->days : 0;
    Pair total = {spite, spite};
    for (int day = sweep->from->day; day < model->days; day++) {
        CaravanSky sky = model->weather.known[day];
        total = pair_add(total, model_heaviest_use(model, sky, sweep->from->other_count + 1));
    }
    sweep->most = pair_min(model->capacity, pair_max(total, sweep->from->stock));
    int64_t size = (sweep->most.water + 1) * (sweep->most.food + 1);
    if (size > LARGEST_PLANE)
        budget_fail(sweep->budget, CARAVAN_LIMIT, "/rules/load_limit",
                    "The packs could hold %lld different stocks, and this operation takes at most %d. Lower "
                    "load_limit.",
                    (long long)size, LARGEST_PLANE);
    sweep->slots = NEW(sweep->budget, int, size);
}

static CaravanPlan *trace(CaravanBudget *budget, const Cell *last, int first_day) {
    CaravanPlan *plan = plan_new(budget, last->day - first_day + 1);
    for (const Cell *cell = last; cell; cell = cell->parent) {
        CaravanStep *step = plan->steps[cell->day - first_day];
        step->place = cell->place;
        if (cell->action != CARAVAN_START)
            step->action = (CaravanAction)cell->action;
        else if (cell->parent)
            step->buy = (Pair){cell->water - cell->parent->water, cell->food - cell->parent->food};
    }
    return plan;
}

ForwardResult forward_above(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor) {
    CaravanBudget *room = budget_scratch(budget), *days[2] = {budget_scratch(room), budget_scratch(room)};
    Sweep sweep = {room, days[0], from, from->upper_bound->model, floor, opponents_start(room, from)};
    make_plane(&sweep);
    PUSH(room, sweep.gathered) = (Cell){NULL,
                                        from->funds,
                                        (int32_t)from->stock.water,
                                        (int32_t)from->stock.food,
                                        from->place,
                                        (int16_t)from->day,
                                        CARAVAN_START};
    end_day(&sweep, from->place, 0, from->day);
    for (int day = from->day + 1; sweep.spots.count; day++) {
        const Spot *spots = sweep.spots.items;
        int count = sweep.spots.count;
        budget_clear(sweep.today = days[(day - from->day) % 2]);
        sweep.spot_index = (Index){0};
        sweep.spots.items = NULL;
        sweep.spots.count = sweep.spots.capacity = 0;
        for (const Spot *spot = spots; spot < spots + count; spot++) {
            gather(&sweep, spot, day);
            end_day(&sweep, spot->place, spot->world, day);
        }
    }
    ForwardResult found = {sweep.best ? trace(budget, sweep.best, from->day) : NULL, sweep.payoff,
                           sweep.nodes};
    budget_clear(room);
    return found;
}

/* The cells grow steeply as the floor falls, so each step is sized to about double them. */
ForwardResult forward_best(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor,
                           CaravanMoney ceiling) {
    const UpperBound *upper_bound = from->upper_bound;
    const Model *model = upper_bound->model;
    double hope =
        fmin((double)ceiling,
             (double)from->funds + upper_bound_with_shop(upper_bound, from->day, from->place, from->stock));
    double step = (double)max64(
        pair_dot(model->opening.price, model_usual_use(model, CARAVAN_HOT, CARAVAN_STAY)), CARAVAN_COIN);
    for (int64_t nodes = 0, before = FEW_CELLS;; hope -= step) {
        bool is_last = !(hope > (double)max64(floor, 0));
        ForwardResult found = forward_above(budget, from, is_last ? floor : (CaravanMoney)hope);
        int64_t cells = max64(found.nodes, FEW_CELLS);
        step *= fmax(0.5, fmin(1.5, 1 / (log2((double)cells / (double)before) + 1e-9)));
        before = cells;
        found.nodes = nodes += found.nodes;
        if (found.plan || is_last) return found;
    }
}
