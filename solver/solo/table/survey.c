/* Lays a table out, by going forwards from its root.
 *
 * State: for each place and bag on a day, the most kg of supplies, funds and wealth that a player can come
 * with. Wealth here is funds plus stock at its cheapest prices anywhere, so buying never raises it.
 * Cost: the entries reached, times the steps of every weather.
 * Why it is right: a plane holds every stock up to that load, so each step from a cell leads to a cell of
 * tomorrow. Weather that the odds rule out counts too, because a user may ask to see the policy played on
 * it. */
#include "solo/table/survey.h"

#include "base/index.h"
#include "base/thresholds.h"
#include "solo/table/purchase.h"

enum { ALIGNMENT = 64 };

typedef struct {
    int64_t load; /* -1 if it is not reached */
    CaravanMoney funds, wealth;
} Reach;

typedef struct {
    CaravanBudget *budget;
    const Model *model, *reduced; /* with every move, and with the layout's */
    Table *table;
    Pair cheapest;
    double dearest_load;     /* no purchase of water and food costs more */
    Reach *today, *tomorrow; /* [place][bag] */
    Index loads;
    LIST(const Shape *) shapes; /* for those loads */
} Survey;

double table_allowance(const CaravanBudget *budget) {
    return TABLE_SHARE * (double)budget_allowance(budget);
}

void table_require_room(CaravanBudget *budget, const Table *table, double bytes) {
    double needed = ceil(bytes / (1 << 20)), allowed = floor(table_allowance(budget) / (1 << 20));
    if (bytes <= table_allowance(budget)) return;
    if (table->bags.count > 1)
        budget_fail(
            budget, CARAVAN_LIMIT, "/rules/items",
            "The tables need at least %.0f MB, and a job has %.0f MB for them. They grow with the counts "
            "of items that can be held. Use fewer items, make them heavier, or lower load_limit.",
            needed, allowed);
    budget_fail(
        budget, CARAVAN_LIMIT, "/rules/load_limit",
        "The tables need at least %.0f MB, and a job has %.0f MB for them. They grow with the square of "
        "load_limit, and in step with the regions, transitions and max_sandstorms. Lower one of those.",
        needed, allowed);
}

static Shape shape_of(const Survey *survey, int64_t load) {
    const Table *table = survey->table;
    Shape shape = {.load = load,
                   .rows = (int)min64(table->most.water, load / survey->model->weight.water) + 1};
    shape.foods = NEW_RAW(survey->budget, int, shape.rows);
    shape.offsets = NEW_RAW(survey->budget, size_t, shape.rows);
    /* The induction goes from most water to least, and memory is read fastest upwards. */
    for (int water = shape.rows - 1; water >= 0; water--) {
        int64_t food = (load - water * survey->model->weight.water) / survey->model->weight.food;
        shape.foods[water] = (int)min64(table->most.food, food) + 1;
        shape.offsets[water] = shape.cells + (size_t)table->margin;
        shape.cells = shape.offsets[water] + (size_t)shape_row_length(&shape, water);
    }
    shape.cells += 2 * (size_t)ROW_STEP;
    return shape;
}

static const Shape *shared_shape(Survey *survey, int64_t load) {
    load = min64(load, pair_dot(survey->model->weight, survey->table->most));
    int at = index_add(survey->budget, &survey->loads, &load, sizeof load);
    if (at == survey->shapes.count) {
        Shape shape = shape_of(survey, load);
        PUSH(survey->budget, survey->shapes) = COPY(survey->budget, Shape, &shape, 1);
    }
    return survey->shapes.items[at];
}

/* The fewest moves to a mine that pays, where that is within the deadline. */
static int *moves_to_income(CaravanBudget *budget, const Model *model) {
    int *moves = NEW_RAW(budget, int, model->places);
    for (int place = 0; place < model->places; place++)
        moves[place] = model_site(model, place)->income > 0 ? 0 : UNREACHED;
    bool has_changed = true;
    for (int round = 0; round < model->days && has_changed; round++) {
        budget_poll(budget);
        has_changed = false;
        for (int place = 0; place < model->places; place++)
            for (int arc = model->moves.first[place]; arc < model->moves.first[place + 1]; arc++) {
                int to = model->moves.to[arc];
                if (model_arrives(model, CARAVAN_MOVE, to) || moves[to] + 1 >= moves[place]) continue;
                moves[place] = moves[to] + 1;
                has_changed = true;
            }
    }
    return moves;
}

/* A player who cannot arrive may still reach a mine, and fail a little richer. */
static void find_last_days(const Survey *survey) {
    Table *table = survey->table;
    const Model *model = survey->model;
    bool failing_pays = isfinite(table->failure) && !model_forfeits(model);
    const int *to_income = moves_to_income(survey->budget, survey->reduced);
    table->last_days = NEW_RAW(survey->budget, int, model->places);
    for (int place = 0; place < model->places; place++) {
        int needed =
            failing_pays ? min_int(model->to_end[place], to_income[place] + 1) : model->to_end[place];
        table->last_days[place] = model->days - (table->switches & KEEP_DOOMED ? 1 : needed);
    }
}

static void reach(const Survey *survey, Reach *reaches, int place, Items items, Reach new) {
    const Table *table = survey->table;
    int bag = bags_find(&table->bags, items);
    new.load = min64(new.load, model_room(survey->model, items));
    if (bag < 0 || new.load < 0) return;
    Reach *old = &reaches[(size_t)table->layout.stand_in[place] * table->bags.count + bag];
    *old = (Reach){.load = max64(old->load, new.load),
                   .funds = max64(old->funds, new.funds),
                   .wealth = max64(old->wealth, new.wealth)};
}

/* Returns the number of steps in all. */
static int spread_from(const Survey *survey, const Model *model, int day, int place, Items held, Reach from) {
    int count = 0;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++) {
        if (model->weather.is_known && sky != model->weather.known[day]) continue;
        Step step;
        FOR_EACH_STEP (step, model, day + 1, sky, place) {
            Items items = held;
            if (!step_change_items(&step, &items)) continue;
            count++;
            Reach next = {.load = from.load - pair_dot(survey->model->weight, step.use),
                          .funds = from.funds + step.income,
                          .wealth = from.wealth + step.income};
            if (next.load < 0 || step.arrives) continue;
            next.wealth -= pair_dot(survey->cheapest, step.use);
            reach(survey, survey->tomorrow, step.place, items, next);
        }
    }
    return count;
}

/* Places that share a plane have the same best moves, but not the same others. */
static int spread(const Survey *survey, int day, int place, Items held, Reach from) {
    const Table *table = survey->table;
    Coverage coverage = table->scope.coverage;
    if (coverage != ANY_STEP && (coverage != ANY_FIRST_STEP || day != table->scope.root.day))
        return spread_from(survey, survey->reduced, day, place, held, from);
    for (int twin = table->layout.next_twin[place]; twin >= 0; twin = table->layout.next_twin[twin])
        spread_from(survey, survey->model, day, twin, held, from);
    return spread_from(survey, survey->model, day, place, held, from);
}

/* Funds beyond a full load a day buy nothing more, and matter only if failing forfeits them. */
static CaravanMoney funds_that_matter(const Survey *survey, int day, CaravanMoney funds) {
    double most = survey->dearest_load * (survey->model->days - day);
    bool may_forfeit = model_forfeits(survey->model) && !survey->model->weather.is_worst_case;
    return may_forfeit || (double)funds <= most ? funds : (CaravanMoney)ceil(most);
}

static void lay_out_entry(Survey *survey, int day, int place, int bag, Reach from) {
    Table *table = survey->table;
    const Model *model = survey->model;
    Items items = bags_items(&table->bags, bag);
    const Shop *shop = model_shop(model, day, place);
    if (shop->is_open && !(table->scope.has_bought && day == table->scope.root.day))
        from.load = model_room(model, items);
    int memories = table_memories(table, model, day);
    Entry entry = {.shape = shared_shape(survey, from.load),
                   .offset = table->day_bytes[day],
                   .funds = funds_that_matter(survey, day, from.funds),
                   .wealth = from.wealth,
                   .terms =
                       spread(survey, day, place, items, from) * (model->weather.is_chain ? 1 : memories),
                   .has_shop = day && shop->is_open};
    double bytes = (double)memories * (double)shape_bytes(table, entry.shape) +
                   (double)purchase_bytes(table, model, day, &entry);
    bytes = ceil(fmin(bytes, 1e12) / ALIGNMENT) * ALIGNMENT;
    table->day_bytes[day] += (size_t)bytes;
    table->bytes += bytes;
    PUSH(survey->budget, table->entries[day]) = entry;
    table->slots[((size_t)day * table->places + place) * table->bags.count + bag] = table->entries[day].count;
}

static void clear_reaches(const Survey *survey, Reach *reaches) {
    for (size_t i = 0; i < (size_t)survey->table->places * survey->table->bags.count; i++)
        reaches[i] = (Reach){.load = -1};
}

static void lay_out_day(Survey *survey, int day) {
    const Table *table = survey->table;
    const Model *model = survey->model;
    clear_reaches(survey, survey->tomorrow);
    for (int place = 0; place < table->places; place++) {
        if (table->layout.stand_in[place] != place || table_is_doomed(table, day, place)) continue;
        if (place % 64 == 0) budget_poll(survey->budget);
        for (int bag = 0; bag < table->bags.count && !model_is_over(model, place); bag++) {
            Reach from = survey->today[(size_t)place * table->bags.count + bag];
            if (table->scope.coverage == ANY_STATE)
                from.load = model_room(model, bags_items(&table->bags, bag));
            if (from.load >= 0) lay_out_entry(survey, day, place, bag, from);
        }
    }
    Reach *done = survey->today;
    survey->today = survey->tomorrow;
    survey->tomorrow = done;
}

/* On day 0 the root leads to every bag that its funds pay for. */
static void reach_root(const Survey *survey) {
    const Table *table = survey->table;
    const State *root = &table->scope.root;
    CaravanMoney wealth = root->funds + pair_dot(survey->cheapest, root->stock);
    clear_reaches(survey, survey->today);
    for (int bag = 0; bag < table->bags.count; bag++) {
        Items items = bags_items(&table->bags, bag);
        CaravanMoney cost = state_items_cost(survey->model, root, items);
        if (cost < 0 || (table->scope.has_bought && !items_equal(items, root->items))) continue;
        reach(survey, survey->today, root->place, items,
              (Reach){.load = model_load(survey->model, root->stock),
                      .funds = root->funds - cost,
                      .wealth = wealth - cost});
    }
}

/* A margin is as wide as the most food that a step can use, or the widest row. */
static void size_planes(Survey *survey) {
    Table *table = survey->table;
    const Model *model = survey->model;
    Pair useful = table->switches & KEEP_ALL_STOCKS ? model->capacity : model_most_useful(model, 0);
    table->most = pair_max(useful, table->scope.root.stock);
    int64_t food = 0;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        food = max64(food, model_heaviest_use(model, sky, 1).food);
    table->margin = (int)ceil_div(min64(food, table->most.food), ROW_STEP) * ROW_STEP;
    table->full = shape_of(survey, model->load_limit);
    Pair price = model_dearest_price(model);
    survey->dearest_load =
        (double)price.water * (double)table->most.water + (double)price.food * (double)table->most.food;
}

Table *table_survey(CaravanBudget *budget, const Model *model, Scope scope) {
    Table *table = NEW(budget, Table, 1);
    bool may_fail = !model->weather.is_worst_case;
    *table = (Table){.scope = scope,
                     .switches = budget->switches,
                     .kernels = kernels_for(scope.precise, budget->switches & WITHOUT_AVX2),
                     .layout = layout_build(budget, model),
                     .bags = bags_from(model, scope.root.day, scope.root.items, scope.root.funds),
                     .places = model->places,
                     .days = model->days,
                     .memories = model->weather.memories,
                     .failure = may_fail ? model_mean_failure(model, 0) : -INFINITY,
                     .day_bytes = NEW(budget, size_t, model->days + 1)};
    if (scope.shares) table->scope.shares = COPY(budget, double, scope.shares, model->days);
    Survey survey = {.budget = budget,
                     .model = model,
                     .reduced = layout_apply(budget, &table->layout, model),
                     .table = table,
                     .cheapest = model_cheapest_price(model)};
    size_planes(&survey);
    double states = (double)table->places * table->bags.count, entries = states * (model->days + 1);
    table_require_room(budget, table, entries * sizeof(int) + 3 * (double)shape_bytes(table, &table->full));
    table->entries = NEW(budget, Entries, model->days + 1);
    table->slots = NEW(budget, int, entries);
    survey.today = NEW_RAW(budget, Reach, states);
    survey.tomorrow = NEW_RAW(budget, Reach, states);
    find_last_days(&survey);
    reach_root(&survey);
    for (int day = scope.root.day; day < model->days; day++) lay_out_day(&survey, day);
    return table;
}
