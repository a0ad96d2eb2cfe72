/* Backward induction over planes of (water, food).
 *
 * State: U(day, place, memory, water, food), the expected money still to come, or the guaranteed.
 * Cost: one pass over the table. An action is a shifted plane, and a village a running maximum along each
 * axis. A plane is built a row at a time, so all but tomorrow's rows stay in the first-level cache, and the
 * places of one day are independent tasks.
 * Why it is right: payoff = funds + U as long as funds never stop a purchase, so U is exact for a player
 * with credit and an upper bound for one without. evaluation.c finds out which holds. */
#include "solo/table/induction.h"

#include "base/parallel.h"

typedef struct {
    const Model *model;
    Table *table;
    int day; /* days gone */
    int *places;
} Day;

/* One action in one weather: tomorrow's plane, shifted. */
typedef struct {
    const Plane *plane;
    Pair use;
    double income;
} Source;

/* The best of the actions, once today's weather is seen. */
typedef struct {
    Source *sources;
    int count;
    char *row;
    Plane *peaks; /* for a purchase, if there is one */
} View;

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const Table *table;
    int day, place;
    const Shape *shape;
    RowTerm *terms;
    double water_price, food_price;
} Work;

static View view_of(const Work *work, CaravanSky sky, int memory, Plane *peaks) {
    const Table *table = work->table;
    size_t row_bytes = shape_row_length(work->shape, 0) * table->kernels->cell_bytes;
    View view = {.sources = NEW(work->budget, Source, model_most_steps(work->model, work->place)),
                 .row = NEW_RAW(work->budget, char, row_bytes),
                 .peaks = peaks};
    int next_memory = weather_after(&work->model->weather, memory, sky);
    Step step;
    FOR_EACH_STEP (step, work->model, work->day + 1, sky, work->place) {
        const Plane *plane = &table_entry(table, work->day + 1, step.place, next_memory)->value;
        if (plane->shape && shape_holds(work->shape, step.use))
            view.sources[view.count++] = (Source){plane, step.use, table_income(table, work->day, &step)};
    }
    return view;
}

static void act(const Work *work, const View *view, int water) {
    const Table *table = work->table;
    int count = 0;
    for (const Source *source = view->sources; source < view->sources + view->count; source++)
        if (source->use.water <= water && source->use.food < work->shape->foods[water])
            work->terms[count++] = (RowTerm){plane_row(table, source->plane, water - (int)source->use.water) -
                                                 (size_t)source->use.food * table->kernels->cell_bytes,
                                             source->income};
    table->kernels->best(view->row, shape_row_length(work->shape, water), work->terms, count, table->failure);
}

static void shop(const Work *work, const Plane *peaks, char *row, int water) {
    bool is_top = water + 1 == work->shape->rows;
    work->table->kernels->shop(
        row, plane_row(work->table, peaks, water), shape_row_length(work->shape, water),
        work->shape->foods[water], is_top ? NULL : plane_row(work->table, peaks, water + 1),
        is_top ? 0 : shape_row_length(work->shape, water + 1), water * work->water_price, work->food_price);
}

static void fill_entry(const Work *work, int memory, Entry *entry) {
    const Table *table = work->table;
    const Kernels *kernels = table->kernels;
    bool evening = work->model->buys_in_evening;
    double odds[CARAVAN_SKIES];
    weather_odds(&work->model->weather, work->day + 1, memory, odds);
    View views[CARAVAN_SKIES];
    RowTerm weathers[CARAVAN_SKIES];
    int count = 0;
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
        Plane *kept = entry->peaks && !evening ? &entry->peaks[sky] : NULL;
        if (odds[sky] > 0) {
            views[count] = view_of(work, sky, memory, kept);
            weathers[count] = (RowTerm){views[count].row, odds[sky]};
            count++;
        } else if (kept) {
            kept->shape = NULL;
        }
    }
    for (int water = work->shape->rows - 1; water >= 0; water--) {
        char *row = plane_row(table, &entry->value, water);
        if (water % 256 == 255) budget_poll(work->budget);
        for (const View *view = views; view < views + count; view++) {
            act(work, view, water);
            if (view->peaks) shop(work, view->peaks, view->row, water);
        }
        kernels->best(row - (size_t)table->margin * kernels->cell_bytes, table->margin, work->terms, 0,
                      -INFINITY);
        (work->model->weather.is_worst_case ? kernels->least : kernels->mean)(
            row, shape_row_length(work->shape, water), weathers, count);
        if (entry->peaks && evening) shop(work, entry->peaks, row, water);
    }
}

static void fill_place(CaravanBudget *budget, void *context, int index) {
    const Day *day = context;
    const Table *table = day->table;
    int place = day->places[index];
    Pair price = model_site(day->model, place)->shop.price;
    Work work = {
        budget,
        day->model,
        table,
        day->day,
        place,
        table_entry(table, day->day, place, 0)->value.shape,
        NEW(budget, RowTerm, 2 + table->layout.moves.first[place + 1] - table->layout.moves.first[place]),
        caravan_coins(price.water),
        caravan_coins(price.food)};
    for (int memory = 0; memory < table->memories; memory++) {
        Entry *entry = table_entry(table, day->day, place, memory);
        if (entry->value.shape) fill_entry(&work, memory, entry);
    }
}

void table_induce(CaravanBudget *budget, const Model *model, Table *table) {
    int days = model->days;
    Model reduced = *model;
    reduced.moves = table->layout.moves;
    Day day = {&reduced, table, .places = NEW(budget, int, table->layout.places)};
    for (day.day = days - 1; day.day >= 0; day.day--) {
        budget_progress(budget, "tables", 1 - (day.day + 1.0) / days);
        int count = 0;
        /* Villages take longest, so they go first. A place with the deadline's own plane needs no work. */
        for (int villages = 1; villages >= 0; villages--)
            for (int place = 0; place < table->layout.places; place++) {
                const Plane *plane = &table_entry(table, day.day, place, 0)->value;
                if (table->layout.stand_in[place] == place && model_has_shop(model, place) == villages &&
                    plane->shape && plane->cells != table_entry(table, days, place, 0)->value.cells)
                    day.places[count++] = place;
            }
        parallel_for(budget, count, fill_place, &day);
    }
}
