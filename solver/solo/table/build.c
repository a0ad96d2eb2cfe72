/* Lays a table out: which planes it needs, what stocks each holds, and whether they all fit. */
#include "solo/table/build.h"

#include "base/parallel.h"
#include "solo/table/induction.h"

/* The rest of a job's memory is for following the policy. */
#define SHARE_OF_MEMORY 0.9

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    Table *table;
    Pair most;
    int64_t lightest_day;    /* kg */
    int *earliest, *to_mine; /* by place, in moves */
    bool *restocked;         /* by place: whether it is a village or may come after one */
    Plane arrived, doomed;
    double bytes;
    char *next; /* NULL while measuring */
} Planner;

typedef struct {
    const Model *model;
    Scope scope;
} Order;

static Shape shape_of(const Planner *planner, int64_t load) {
    const Model *model = planner->model;
    Shape shape = {.rows = (int)min64(planner->most.water, load / model->weight.water) + 1};
    shape.foods = NEW(planner->budget, int, shape.rows);
    shape.offsets = NEW(planner->budget, size_t, shape.rows);
    /* The induction goes from most water to least, and memory is read fastest upwards. */
    for (int water = shape.rows - 1; water >= 0; water--) {
        shape.foods[water] = (int)min64(planner->most.food, model_food_beside(model, load, water)) + 1;
        shape.offsets[water] = shape.cells + (size_t)planner->table->margin;
        shape.cells = shape.offsets[water] + (size_t)shape_row_length(&shape, water);
    }
    return shape;
}

static Pair greediest_day(const Model *model, int crowd) {
    Pair most = {0, 0};
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        most = pair_max(most, model_heaviest_use(model, sky, crowd));
    return most;
}

Pair table_most(const Model *model) {
    return pair_min(model->capacity, pair_times(greediest_day(model, model->players), model->days));
}

static void measure_use(Planner *planner) {
    const Model *model = planner->model;
    planner->lightest_day = INT64_MAX;
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        planner->lightest_day =
            min64(planner->lightest_day, model_load(model, model_usual_use(model, sky, CARAVAN_STAY)));
    planner->most = pair_max(table_most(planner->model), planner->table->scope.held);
    planner->table->margin =
        (int)ceil_div(min64(greediest_day(model, 1).food, planner->most.food), ROW_STEP) * ROW_STEP;
}

static void survey(Planner *planner) {
    const Model *model = planner->model;
    const Layout *layout = &planner->table->layout;
    Flood flood = flood_new(planner->budget, &layout->moves);
    planner->earliest = graph_distances(planner->budget, &layout->moves, layout->stand_in[model->start], -1);
    planner->to_mine = NEW(planner->budget, int, layout->places);
    planner->restocked = NEW(planner->budget, bool, layout->places);
    for (int place = 0; place < layout->places; place++) planner->to_mine[place] = UNREACHED;
    for (int site = 0; site < caravan_map_regions(model->map); site++) {
        if (model_is_over(model, site)) continue;
        if (model_is_mine(model, site)) flood_fill(&flood, &model->moves, site, model_destination(model));
        for (int place = 0; model_is_mine(model, site) && place < layout->places; place++)
            planner->to_mine[place] = min_int(planner->to_mine[place], flood.distance[place]);
        if (!model_has_shop(model, site)) continue;
        budget_poll(planner->budget);
        flood_fill(&flood, &layout->moves, layout->stand_in[site], -1);
        for (int i = 0; i < flood.reached; i++) planner->restocked[flood.order[i]] = true;
    }
}

/* A shifted read may run a vector past a row's end, so each plane has that much to spare. */
static Plane take_plane(Planner *planner, const Shape *shape) {
    size_t bytes = (shape->cells + 2 * (size_t)ROW_STEP) * planner->table->kernels->cell_bytes;
    Plane plane = {shape, planner->next};
    planner->bytes += (double)bytes;
    if (planner->next) planner->next += bytes;
    return plane;
}

/* A player who cannot arrive may still reach a mine, and fail a little richer. */
static bool is_doomed(const Planner *planner, int day, int place) {
    int left = planner->model->days - day;
    return planner->table->layout.to_end[place] > left &&
           (planner->to_mine[place] >= left || planner->model->weather.is_worst_case);
}

static Entry plan_entry(Planner *planner, int day, int place, const Shape *unstocked) {
    const Model *model = planner->model;
    Table *table = planner->table;
    if (model_is_over(model, place)) return (Entry){planner->arrived};
    if (is_doomed(planner, day, place)) return (Entry){planner->doomed};
    if (!table->scope.anywhere && planner->earliest[place] > day) return (Entry){0};
    const Shape *shape = table->scope.anywhere || planner->restocked[place] ? &table->full : unstocked;
    if (!shape) return (Entry){0};
    Entry entry = {take_plane(planner, shape)};
    if (!day || !model_has_shop(model, place)) return entry;
    int count = model->buys_in_evening ? 1 : CARAVAN_SKIES;
    if (planner->next) entry.peaks = NEW(planner->budget, Plane, count);
    for (int i = 0; i < count; i++) {
        Plane peak = take_plane(planner, shape);
        if (entry.peaks) entry.peaks[i] = peak;
    }
    return entry;
}

/* Runs twice: to measure, and then with memory to hand out. */
static void plan_entries(Planner *planner, const Shape *const *unstocked) {
    Table *table = planner->table;
    planner->arrived = take_plane(planner, &table->full);
    planner->doomed = take_plane(planner, &table->full);
    for (int day = 0; day <= planner->model->days; day++) {
        budget_poll(planner->budget);
        int memories = planner->model->weather.is_worst_case || !day ? min_int(day + 1, table->memories)
                                                                     : table->memories;
        for (int place = 0; place < table->layout.places; place++)
            for (int memory = 0; memory < memories && table->layout.stand_in[place] == place; memory++) {
                Entry entry = plan_entry(planner, day, place, unstocked[day]);
                if (planner->next) *table_entry(table, day, place, memory) = entry;
            }
    }
}

static void require_room(const Planner *planner, double bytes, bool measured) {
    CaravanBudget *budget = planner->budget;
    double allowed = SHARE_OF_MEMORY * (double)budget_allowance(budget);
    if (bytes <= allowed) return;
    double needs = ceil(bytes / (1 << 20)), has = floor(allowed / (1 << 20));
    const char *size =
        measured
            ? budget_message(
                  budget,
                  "The tables for this weather would take about %.0f MB, and a job has %.0f MB for them.",
                  needs, has)
            : budget_message(budget,
                             "The tables for this weather would take far more than %.0f MB, and a job has "
                             "%.0f MB for them.",
                             needs, has);
    if (planner->table->memories > 1)
        budget_fail(budget, CARAVAN_LIMIT, "/rules/load_limit",
                    "%s They grow with the square of load_limit, and in step with the deadline and the "
                    "regions, and with transitions or max_sandstorms. Lower one of those.",
                    size);
    budget_fail(budget, CARAVAN_LIMIT, "/rules/load_limit",
                "%s They grow with the square of load_limit, and in step with the deadline and the regions. "
                "Lower one of those.",
                size);
}

/* Before any village the packs only get lighter. */
static const Shape **unstocked_shapes(Planner *planner) {
    const Shape **shapes = NEW(planner->budget, const Shape *, planner->model->days + 1);
    for (int day = 0; day <= planner->model->days && !planner->table->scope.anywhere; day++) {
        int64_t load = planner->model->load_limit - day * planner->lightest_day;
        if (load < 0) break;
        Shape shape = shape_of(planner, load);
        shapes[day] = COPY(planner->budget, Shape, &shape, 1);
    }
    return shapes;
}

static void fill_constants(const Planner *planner) {
    const Table *table = planner->table;
    Pair refund = model_refund_price(planner->model);
    const Plane *planes[] = {&planner->arrived, &planner->doomed};
    for (int i = 0; i < 2; i++)
        for (int water = 0; water < table->full.rows; water++) {
            char *row = plane_row(table, planes[i], water);
            table->kernels->ramp(row - (size_t)table->margin * table->kernels->cell_bytes, table->margin,
                                 -INFINITY, 0);
            table->kernels->ramp(row, shape_row_length(&table->full, water),
                                 i ? table->failure : caravan_coins(refund.water * water),
                                 i ? 0 : caravan_coins(refund.food));
        }
}

static const void *build(CaravanBudget *budget, const void *argument) {
    const Order *order = argument;
    const Model *model = order->model;
    Table *table = NEW(budget, Table, 1);
    *table = (Table){order->scope, kernels_for(order->scope.precise, order->scope.portable),
                     layout_build(budget, model), model->weather.memories,
                     .failure = model->weather.is_worst_case ? -INFINITY : model_mean_failure(model, 0)};
    if (table->scope.shares) table->scope.shares = COPY(budget, double, table->scope.shares, model->days);
    Planner planner = {budget, model, table};
    measure_use(&planner);
    table->full = shape_of(&planner, model->load_limit);
    double days = model->days + 1, entries = days * table->layout.places * table->memories;
    double overhead = entries * sizeof(Entry) + days * table->full.rows * (sizeof(int) + sizeof(size_t));
    require_room(&planner, overhead + 3 * (double)(table->full.cells * table->kernels->cell_bytes), false);

    survey(&planner);
    const Shape **unstocked = unstocked_shapes(&planner);
    plan_entries(&planner, unstocked);
    require_room(&planner, table->bytes = overhead + planner.bytes, true);
    table->entries = NEW(budget, Entry, entries);
    planner.next = NEW_RAW(budget, char, planner.bytes + 64);
    parallel_touch(budget, planner.next, (size_t)planner.bytes);
    planner.next += -(uintptr_t)planner.next % 64;
    plan_entries(&planner, unstocked);
    fill_constants(&planner);
    table_induce(budget, model, table);
    return table;
}

const Table *table_obtain(CaravanBudget *budget, const Model *model, Scope scope, bool shared) {
    /* Funds play no part in a table, so levels that differ only in them share one. */
    const int64_t kind[] = {'T',
                            scope.anywhere,
                            scope.precise,
                            scope.portable,
                            scope.held.water,
                            scope.held.food,
                            scope.shares != NULL};
    MemoKey key = {0};
    MEMO_KEY_ADD(budget, &key, kind);
    if (scope.shares) memo_key_add(budget, &key, scope.shares, (size_t)model->days * sizeof *scope.shares);
    model_key(budget, &key, model);
    return memo_obtain(budget, shared ? &key : NULL, build, &(Order){model, scope});
}
