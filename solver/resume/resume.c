/* A forward dynamic program over the states that can still reach a floor.
 *
 * State: a cell is (day, place, world, water, food) with the most funds that it can be reached with. The
 * cells of one day, place and world form a spot.
 * Cost: the cells kept, times the actions; and one sweep of the stock plane for each spot at a shop.
 * Why it is right: with all else equal more funds are never worse, so one number a cell is exact, whatever
 * the prices and crowds. A cell is dropped only if the horizon proves that it cannot reach the floor. */
#include "resume/resume.h"

#include "core/play.h"
#include "resume/worlds.h"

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
    const Resumption *from;
    const CaravanLevel *level;
    CaravanMoney floor;
    Worlds worlds;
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
    const Horizon *horizon = sweep->from->horizon;
    if (sweep->from->may_fail && cell->funds + horizon_failing(horizon, cell->day) >= sweep->floor)
        return true;
    Pair stock = {cell->water, cell->food};
    if (may_buy)
        return horizon_with_shop(horizon, cell->day, cell->place, stock) >=
               (double)(sweep->floor - cell->funds);
    return horizon_allows(horizon, cell->day, cell->place, stock, sweep->floor - cell->funds);
}

/* Days come in order, so of equal payoffs the earliest stays. */
static void note_ending(Sweep *sweep, const Cell *cell) {
    bool arrived = cell->place == sweep->level->end;
    if (!arrived && !sweep->from->may_fail) return;
    Player player = {
        arrived ? CARAVAN_ARRIVED : CARAVAN_FAILED, cell->place, {cell->water, cell->food}, cell->funds};
    CaravanMoney payoff = referee_payoff(sweep->level, &player);
    if (payoff < sweep->floor) return;
    sweep->best = cell;
    sweep->payoff = payoff;
    sweep->floor = payoff + 1;
}

static void add_inflow(Sweep *sweep, int world, int day, const Cell *cells, int count, CaravanStep step) {
    const CaravanStep *fixed = day == sweep->from->day + 1 ? sweep->from->first : NULL;
    if (fixed && (fixed->action != step.action || fixed->place != step.place)) return;
    int crowd, key[2] = {step.place, worlds_act(&sweep->worlds, world, day, cells->place, step, &crowd)};
    if (key[1] == NO_WORLD) return;
    int at = index_add(sweep->today, &sweep->spot_index, key, sizeof key);
    if (at == sweep->spots.count) PUSH(sweep->today, sweep->spots) = (Spot){key[0], key[1]};
    const CaravanRules *rules = sweep->level->rules;
    PUSH(sweep->today, sweep->spots.items[at].inflows) =
        (Inflow){cells, count, step.action,
                 rules_use(rules, sweep->level->weather->known[day - 1], step.action, crowd),
                 rules_income(rules, step.action, crowd)};
}

/* Takes cells whose day is over, and sends them along every action of the next. */
static void send_on(Sweep *sweep, int world, const Cell *cells, int count) {
    const CaravanLevel *level = sweep->level;
    for (int i = 0; i < count; i++) note_ending(sweep, &cells[i]);
    if (!count || cells->place == level->end || cells->day == level_days(level)) return;
    int day = cells->day + 1, here = cells->place;
    for (int i = 0; i < level_choice_count(level, here, level->weather->known[day - 1]); i++)
        add_inflow(sweep, world, day, cells, count, level_choice(level, here, i));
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
    const CaravanRules *rules = sweep->level->rules;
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
                 min64(sweep->most.food, rules_food_beside(rules, rules->load_limit, water)) + 1);
    }
}

static void end_day(Sweep *sweep, int place, int world, int day) {
    const CaravanLevel *level = sweep->level;
    bool sells = place != level->end && (day == 0 || level_is_village(level, place));
    int count, buyers;
    const Cell *cells = settle(sweep, sells, &count);
    if (!count) return;
    int unbought = worlds_buy(&sweep->worlds, world, day, place, false, &buyers);
    if (!sells) {
        send_on(sweep, unbought, cells, count);
        return;
    }
    for (int i = 0; i < count; i++) PUSH(sweep->budget, sweep->gathered) = cells[i];
    int kept;
    const Cell *thrifty = settle(sweep, false, &kept);
    send_on(sweep, unbought, thrifty, kept);

    int bought = worlds_buy(&sweep->worlds, world, day, place, true, &buyers);
    if (bought == NO_WORLD) return;
    shop(sweep, cells, count, rules_price(level->rules, day, buyers));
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
    const CaravanLevel *level = sweep->level;
    int spite = sweep->from->other_count ? level_days(level) : 0;
    Pair total = {spite, spite};
    for (int day = sweep->from->day; day < level_days(level); day++) {
        CaravanSky sky = level->weather->known[day];
        total =
            pair_add(total, pair_max(rules_use(level->rules, sky, CARAVAN_MOVE, sweep->from->other_count + 1),
                                     rules_use(level->rules, sky, CARAVAN_MINE, 1)));
    }
    sweep->most = pair_min(rules_capacity(level->rules), pair_max(total, sweep->from->stock));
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

Continuation resume_above(CaravanBudget *budget, const Resumption *from, CaravanMoney floor) {
    CaravanBudget *room = budget_scratch(budget), *days[2] = {budget_scratch(room), budget_scratch(room)};
    Sweep sweep = {room, days[0], from, from->horizon->level, floor, worlds_start(room, from)};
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
    Continuation found = {sweep.best ? trace(budget, sweep.best, from->day) : NULL, sweep.payoff,
                          sweep.nodes};
    budget_clear(room);
    return found;
}

/* The cells grow steeply as the floor falls, so each step is sized to about double them. */
Continuation resume_best(CaravanBudget *budget, const Resumption *from, CaravanMoney floor,
                         CaravanMoney ceiling) {
    const Horizon *horizon = from->horizon;
    const CaravanRules *rules = horizon->level->rules;
    double hope = fmin((double)ceiling,
                       (double)from->funds + horizon_with_shop(horizon, from->day, from->place, from->stock));
    double step = (double)max64(pair_dot(rules->price, rules->consumption[CARAVAN_HOT]), CARAVAN_COIN);
    for (int64_t nodes = 0, before = FEW_CELLS;; hope -= step) {
        bool is_last = !(hope > (double)max64(floor, 0));
        Continuation found = resume_above(budget, from, is_last ? floor : (CaravanMoney)hope);
        int64_t cells = max64(found.nodes, FEW_CELLS);
        step *= fmax(0.5, fmin(1.5, 1 / (log2((double)cells / (double)before) + 1e-9)));
        before = cells;
        found.nodes = nodes += found.nodes;
        if (found.plan || is_last) return found;
    }
}
