/* Lays a table out, by going forwards from its root.
 *
 * State: for each place and bag on a day, the most kg of supplies and the most wealth that a player can come
 * with. Wealth here is funds plus stock at its cheapest prices anywhere, so buying never raises it.
 * Cost: the entries reached, times the steps of every weather.
 * Why it is right: a plane holds every stock up to that load, and the layers reach up to that wealth, so each
 * step from a cell leads to a cell of tomorrow. Weather that the odds rule out counts too, because a user may
 * ask to see the policy played on it. */
#include "solo/table/survey.h"

#include "base/index.h"
#include "solo/table/purchase.h"

/* The rest of a job's memory is for following the policy. */
#define SHARE_OF_MEMORY 0.9

/* What a row costs before its first cell, and a purchase beside a step, in cells' work. */
enum { WORK_A_ROW = 60, WORK_OF_A_PURCHASE = 4, ALIGNMENT = 64 };

typedef struct {
    int64_t load; /* -1 if it is not reached */
    CaravanMoney wealth;
} Reach;

typedef struct {
    CaravanBudget *budget;
    const Model *model, *reduced; /* with every move, and with the layout's */
    Table *table;
    Pair weight; /* of a cell */
    Pair cheapest;
    int *to_income, *to_shop; /* by place, in moves */
    Reach *today, *tomorrow;  /* [place][bag] */
    Index loads;
    LIST(const Shape *) shapes; /* for those loads */
} Survey;

double table_allowance(const CaravanBudget *budget) {
    return SHARE_OF_MEMORY * (double)budget_allowance(budget);
}

void table_require_room(CaravanBudget *budget, const Table *table, double bytes) {
    double needed = ceil(bytes / (1 << 20)), allowed = floor(table_allowance(budget) / (1 << 20));
    if (bytes <= table_allowance(budget)) return;
    /* Layers and bounds are sized by the solver, so a lack of room for them is not the level's fault. */
    bool is_sized =
        table->scope.layers.rounding != ON_CREDIT || (table->scope.cell_boxes && table->bags.count == 1);
    if (is_sized) budget_out_of_memory(budget);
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
    Shape shape = {.load = load, .rows = (int)min64(table->most.water, load / survey->weight.water) + 1};
    shape.foods = NEW_RAW(survey->budget, int, shape.rows);
    shape.offsets = NEW_RAW(survey->budget, size_t, shape.rows);
    /* The induction goes from most water to least, and memory is read fastest upwards. */
    for (int water = shape.rows - 1; water >= 0; water--) {
        int64_t food = (load - water * survey->weight.water) / survey->weight.food;
        shape.foods[water] = (int)min64(table->most.food, food) + 1;
        shape.offsets[water] = shape.cells + (size_t)table->margin;
        shape.cells = shape.offsets[water] + (size_t)shape_row_length(&shape, water);
    }
    shape.cells += 2 * (size_t)ROW_STEP;
    return shape;
}

static const Shape *shared_shape(Survey *survey, int64_t load) {
    load = min64(load, pair_dot(survey->weight, survey->table->most));
    int at = index_add(survey->budget, &survey->loads, &load, sizeof load);
    if (at == survey->shapes.count) {
        Shape shape = shape_of(survey, load);
        PUSH(survey->budget, survey->shapes) = COPY(survey->budget, Shape, &shape, 1);
    }
    return survey->shapes.items[at];
}

static bool earns(const Model *model, int place) {
    return model_site(model, place)->income > 0;
}

/* The fewest moves to a wanted place, where that is within the deadline. */
static int *moves_to(CaravanBudget *budget, const Model *model, bool is_wanted(const Model *, int)) {
    int *moves = NEW_RAW(budget, int, model->places);
    for (int place = 0; place < model->places; place++)
        moves[place] = is_wanted(model, place) ? 0 : UNREACHED;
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
static bool is_doomed(const Survey *survey, int day, int place) {
    int left = survey->model->days - day;
    bool failing_pays = isfinite(survey->table->failure) && !model_forfeits(survey->model);
    return survey->model->to_end[place] > left && (survey->to_income[place] >= left || !failing_pays);
}

static void reach(const Survey *survey, Reach *reaches, int place, Items items, Reach new) {
    const Table *table = survey->table;
    int bag = table_bag(table, items);
    new.load = min64(new.load, model_room(survey->model, items));
    if (bag < 0 || new.load < 0) return;
    Reach *old = &reaches[(size_t)table->layout.stand_in[place] * table->bags.count + bag];
    *old = (Reach){.load = max64(old->load, new.load), .wealth = max64(old->wealth, new.wealth)};
}

/* Returns the number of steps in all. */
static int spread(const Survey *survey, int day, int place, Items held, Reach from) {
    const Table *table = survey->table;
    Coverage coverage = table->scope.coverage;
    bool takes_any = coverage == ANY_STEP || (coverage == ANY_FIRST_STEP && day == table->scope.root.day);
    const Model *model = takes_any ? survey->model : survey->reduced;
    int count = 0;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++) {
        if (model->weather.is_known && sky != model->weather.known[day]) continue;
        Step step;
        FOR_EACH_STEP (step, model, day + 1, sky, place) {
            Items items = held;
            if (!step_change_items(&step, &items)) continue;
            count++;
            Reach next = {.load = from.load - pair_dot(survey->weight, table_use(table, &step)),
                          .wealth = from.wealth + step.income};
            if (next.load < 0 || step.arrives) continue;
            next.wealth -= pair_dot(survey->cheapest, step.use);
            reach(survey, survey->tomorrow, step.place, items, next);
        }
    }
    return count;
}

static void count_layers(const Survey *survey, int day, int place, CaravanMoney wealth, Entry *entry) {
    const Layers *layers = &survey->table->scope.layers;
    bool funds_matter = survey->to_shop[place] < survey->model->days - day || model_forfeits(survey->model);
    entry->layers = 1;
    entry->has_credit = layers->rounding == ON_CREDIT;
    if (entry->has_credit || !funds_matter) return;
    int64_t needed =
        1 + (layers->rounding == ROUNDED_UP ? ceil_div(wealth, layers->step) : wealth / layers->step);
    entry->layers = (int)min64(needed, layers->count);
    entry->has_credit = layers->rounding == ROUNDED_UP && needed > layers->count;
}

static void lay_out_entry(Survey *survey, int day, int place, int bag, Reach from) {
    Table *table = survey->table;
    const Model *model = survey->model;
    Entry *entry = table_entry(table, day, place, bag);
    Items items = table_items(table, bag);
    const Shop *shop = model_shop(model, day, place);
    if (shop->is_open) from.load = model_room(model, items);
    entry->shape = shared_shape(survey, from.load);
    count_layers(survey, day, place, from.wealth, entry);
    double memories = table_memories(table, model, day), planes = memories * entry->layers;
    double bytes = planes * (double)shape_bytes(table, entry->shape);
    double cells = (double)entry->shape->cells + WORK_A_ROW * entry->shape->rows;
    double sharing = model->weather.is_chain ? memories : 1;
    table->work +=
        cells * planes * ((double)spread(survey, day, place, items, from) / sharing + model->weather.kinds);
    if (day && shop->is_open) {
        entry->wealths = (int)min64(purchase_wealths(table, entry, shop), INT32_MAX);
        bytes += purchase_bytes(table, model, day, entry);
        double bands = cells * entry->layers * max_int(table->scope.layers.parts, 1);
        double rows = (double)entry->wealths * (entry->shape->rows * WORK_A_ROW + entry->shape->foods[0]);
        table->work += purchase_views(table, model, day) * (WORK_OF_A_PURCHASE * bands + rows);
    }
    entry->offset = table->day_bytes[day];
    bytes = ceil(fmin(bytes, 1e12) / ALIGNMENT) * ALIGNMENT;
    table->day_bytes[day] += (size_t)bytes;
    table->bytes += bytes;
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
        if (table->layout.stand_in[place] != place) continue;
        if (place % 64 == 0) budget_poll(survey->budget);
        bool has_no_hope = is_doomed(survey, day, place);
        for (int bag = 0; bag < table->bags.count && !model_is_over(model, place); bag++) {
            Reach from = survey->today[(size_t)place * table->bags.count + bag];
            if (table->scope.coverage == ANY_STATE) from.load = model_room(model, table_items(table, bag));
            if (has_no_hope)
                table_entry(table, day, place, bag)->is_doomed = true;
            else if (from.load >= 0)
                lay_out_entry(survey, day, place, bag, from);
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
        Items items = table_items(table, bag);
        CaravanMoney cost = model_items_cost(survey->model, root->items, items);
        if (root->day ? !items_equal(items, root->items) : cost < 0 || cost > root->funds) continue;
        reach(survey, survey->today, root->place, items,
              (Reach){.load = model_load(survey->model, root->stock), .wealth = wealth - cost});
    }
}

static Bags bags_of(const Model *model, const State *root) {
    Bags bags = {.count = 1, .most = model_most_items(model, root->day, root->items, root->funds)};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        bags.strides[i] = bags.count;
        bags.count = (int)min64((int64_t)bags.count * (bags.most.count[i] + 1), INT32_MAX);
    }
    return bags;
}

/* A margin is as wide as the most food that a step can use, or the widest row. */
static void size_planes(Survey *survey) {
    Table *table = survey->table;
    const Model *model = survey->model;
    int boxes = max_int(table->scope.cell_boxes, 1);
    survey->weight = pair_times(model->weight, boxes);
    table->most = pair_over(pair_max(model_most_useful(model, 0), table->scope.root.stock), boxes);
    int64_t food = 0;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        food = max64(food, model_heaviest_use(model, sky, 1).food / boxes);
    table->margin = (int)ceil_div(min64(food, table->most.food), ROW_STEP) * ROW_STEP;
    table->full = shape_of(survey, model->load_limit);
}

Table *table_survey(CaravanBudget *budget, const Model *model, Scope scope) {
    Table *table = NEW(budget, Table, 1);
    bool may_fail = !model->weather.is_worst_case && !scope.cell_boxes;
    *table = (Table){.scope = scope,
                     .kernels = kernels_for(scope.precise, scope.portable),
                     .layout = layout_build(budget, model),
                     .bags = bags_of(model, &scope.root),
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
    if (scope.cell_boxes) table->valuation = pair_min(survey.cheapest, model_refund_price(model));
    size_planes(&survey);
    double states = (double)table->places * table->bags.count, entries = states * (model->days + 1);
    table_require_room(budget, table, entries * sizeof(Entry) + 3 * (double)shape_bytes(table, &table->full));
    table->entries = NEW(budget, Entry, entries);
    survey.today = NEW_RAW(budget, Reach, states);
    survey.tomorrow = NEW_RAW(budget, Reach, states);
    survey.to_income = moves_to(budget, survey.reduced, earns);
    survey.to_shop = moves_to(budget, survey.reduced, model_has_shop);
    reach_root(&survey);
    for (int day = scope.root.day; day <= model->days; day++) lay_out_day(&survey, day);
    return table;
}
