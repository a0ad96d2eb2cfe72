/* Backward induction with the funds in the state: a day's planes from the next day's.
 *
 * It is the induction of solo/table/induction.c, with an array of values for each stock in place of one
 * value. This file lists the steps and keeps the rows, and rows_body.h does the arithmetic.
 *
 * State: the planes of two days.
 * Cost: that of the rows. The places of one day are independent tasks.
 * Why it is right: a plane leaves out only the stocks and layers that are beyond a player's wealth there, and
 * no real game comes to those. */
#include "solo/funded/day.h"

#include "base/parallel.h"
#include "solo/funded/maxima.h"
#include "solo/table/purchase.h"

#include <string.h>

/* A maximum of fewer planes costs more than it saves. */
enum { FEWEST_TO_JOIN = 3 };

/* One step from an entry. */
typedef struct {
    const FundedPlane *plane; /* NULL if the game ends */
    Pair use;
    int64_t room; /* for supplies, after it */
    int layers;
    double gain;
    Pair refund;
} Source;

typedef struct {
    FundedInduction *induction;
    int number;
    const FundedDay *tomorrow;
    FundedDay *today;
    bool peaks_only;
    const int *places;
} Day;

/* The work on one place. */
typedef struct {
    CaravanBudget *budget;
    const Day *day;
    const Model *model;
    int place;
    Pair cheapest;
    Cursor cursor;
    Maxima maxima;
    const FundedPlane **alike; /* room for the plane of each step */
    Skies skies;
    Source *sources[CARAVAN_MAX_SKIES];
    int source_counts[CARAVAN_MAX_SKIES];
    RowTask row;
} Task;

/* A maximum of planes can have the stocks of one and the layers of another. */
double funded_row_bytes(const Table *survey, Layers layers) {
    int64_t most_layers = 1;
    int foods = 2;
    for (int day = survey->scope.root.day; day < survey->days; day++)
        for (int i = 0; i < survey->entries[day].count; i++) {
            most_layers = max64(most_layers, entry_layers(&survey->entries[day].items[i], layers));
            foods = max_int(foods, survey->entries[day].items[i].shape->foods[0]);
        }
    double values = (double)foods * (double)(most_layers + 1) + 2 * LANES;
    return fmax(values * (double)survey->kernels->cell_bytes + (foods + 2.0) * sizeof(uint32_t),
                (double)(sizeof(FundedPlane) + (size_t)survey->full.rows * sizeof(Row)));
}

static void add_source(Task *task, int sky, Items items, int memory, const Step *step) {
    const Model *model = task->model;
    const FundedInduction *induction = task->day->induction;
    if (!step_change_items(step, &items) || model_room(model, items) < 0) return;
    Source source = {.use = step->use,
                     .room = model_room(model, items),
                     .gain = caravan_coins(step->income),
                     .layers = (int)min64(layer_of(induction->layers, step->income), INT32_MAX)};
    if (step->arrives) {
        source.gain += caravan_coins(model_items_value(model, items));
        source.refund = model_refund_price(model);
    } else if (table_is_doomed(induction->survey, task->day->number + 1, step->place)) {
        if (!step->income || model_forfeits(model)) return;
        source.gain += induction->survey->failure;
    } else {
        source.plane = funded_plane(task->day->tomorrow, task->day->number + 1, step->place, items, memory);
        if (!source.plane) return;
    }
    task->sources[sky][task->source_counts[sky]++] = source;
    /* With forfeits, poorer can be worth more to come, so a bound tries each layer that the funds may be in.
     */
    if (!source.plane || !model_forfeits(model) || induction->layers.rounding != ROUNDED_UP ||
        step->income % induction->layers.step == 0)
        return;
    source.layers--;
    task->sources[sky][task->source_counts[sky]++] = source;
}

static bool differ_only_in_plane(const Source *a, const Source *b) {
    return a->plane && b->plane && pair_is_zero(pair_sub(a->use, b->use)) && a->room == b->room &&
           a->layers == b->layers && a->gain == b->gain;
}

/* Replaces steps that are alike by one that reads the maximum of their planes. Returns the count left. */
static int join_alike(Task *task, Source *sources, int count) {
    for (int first = 0; first < count; first++) {
        int alike = 0, kept = first + 1;
        for (int i = first; i < count; i++)
            if (differ_only_in_plane(&sources[first], &sources[i])) task->alike[alike++] = sources[i].plane;
        if (alike < FEWEST_TO_JOIN) continue;
        for (int i = first + 1; i < count; i++)
            if (!differ_only_in_plane(&sources[first], &sources[i])) sources[kept++] = sources[i];
        count = kept;
        sources[first].plane = maximum_of(&task->maxima, task->alike, alike);
    }
    return count;
}

static void list_sources(Task *task, Items items, int first_memory) {
    const Model *model = task->model;
    for (int i = 0; i < task->skies.count; i++) {
        CaravanSky sky = task->skies.items[i];
        task->source_counts[i] = 0;
        Step step;
        FOR_EACH_STEP (step, model, task->day->number + 1, sky, task->place)
            add_source(task, i, items, weather_after(&model->weather, first_memory, sky), &step);
        if (!(task->budget->switches & KEEP_STEPS_APART))
            task->source_counts[i] = join_alike(task, task->sources[i], task->source_counts[i]);
        for (int memory = 0; memory < task->row.memories; memory++)
            task->row.odds[memory][i] = task->skies.odds[memory][sky];
    }
    task->row.skies = task->skies.count;
}

static void list_terms(Task *task, int sky, int water) {
    Terms *terms = &task->row.terms[sky];
    const Pair weight = task->model->weight;
    terms->count = 0;
    for (const Source *source = task->sources[sky]; source < task->sources[sky] + task->source_counts[sky];
         source++) {
        int64_t left = water - source->use.water, room = source->room - left * weight.water;
        if (left < 0 || room < 0 || source->use.food >= task->row.foods ||
            (source->plane && left >= source->plane->count))
            continue;
        Term term = {.food = (int)source->use.food,
                     .least_food = (int)source->use.food,
                     .layers = source->layers,
                     .gain = source->gain};
        int64_t most = task->row.foods;
        if (room < most * weight.food) most = room / weight.food;
        if (source->plane) {
            term.row = &source->plane->rows[left];
            most = min64(most, term.row->foods - 1);
            term.least_food += term.row->least_food;
        } else {
            term.gain += caravan_coins(pair_dot(source->refund, (Pair){left, -term.food}));
            term.slope = caravan_coins(source->refund.food);
        }
        term.most_food = (int)most + term.food;
        terms->items[terms->count++] = term;
    }
}

static void keep_to_strip(RowTask *row, const Strip *strip) {
    const Pair *uses = strip->uses;
    int64_t least = row->water * uses[WATER].food - strip->surplus[WATER],
            most = row->water * uses[FOOD].food + strip->surplus[FOOD];
    if (uses[FOOD].water) row->foods = (int)min64(row->foods, most / uses[FOOD].water + 1);
    row->least_food =
        least <= 0
            ? 0
            : (int)min64(row->foods, uses[WATER].water ? ceil_div(least, uses[WATER].water) : row->foods);
}

/* Sizes the row to the stocks and layers that the entry's wealth pays for. */
static void begin_row(Task *task, const Entry *entry, int water, int views) {
    RowTask *row = &task->row;
    CaravanMoney spare = entry->wealth - water * task->cheapest.water;
    row->water = water;
    row->foods = entry->shape->foods[water];
    if (task->cheapest.food) row->foods = (int)min64(row->foods, spare / task->cheapest.food + 1);
    keep_to_strip(row, &task->day->induction->strip);
    row->layers_left =
        (double)spare / (double)row->layers.step + (layers_round_up(row->layers) ? 2 : 1 + 1e-6);
    for (Row *out = row->out; out < row->out + row->memories; out++) {
        out->least_food = row->least_food;
        out->foods = row->foods;
    }
    for (View *view = row->views; view < row->views + views; view++) {
        *view = (View){.peaks = view->wetter, .wetter = view->peaks};
        view->peaks->least_food = row->least_food;
        view->peaks->foods = row->foods;
    }
    for (int sky = 0; sky < row->skies; sky++) list_terms(task, sky, water);
}

/* Where the plane of one of the task's memories goes, or the peaks of one of its views. */
static int position_of(const Task *task, int first_memory, int which) {
    if (!task->day->peaks_only || task->row.buys_in_evening) return first_memory + which;
    return purchase_view(task->model, first_memory, task->skies.items[which]);
}

static void fill_planes(Task *task, const Entry *entry, int first_memory, const FundedPlane **kept) {
    RowTask *row = &task->row;
    int views = row->shop ? (row->buys_in_evening ? row->memories : row->skies) : 0;
    int count = task->day->peaks_only ? views : row->memories, rows = entry->shape->rows;
    if (entry->wealth < 0) return;
    if (task->cheapest.water) rows = (int)min64(rows, entry->wealth / task->cheapest.water + 1);
    FundedPlane *planes[CARAVAN_MAX_SKIES];
    for (int i = 0; i < count; i++) {
        planes[i] = funded_new_plane(task->budget, &task->cursor, rows);
        kept[position_of(task, first_memory, i)] = planes[i];
    }
    for (int i = 0; i < views; i++) row->views[i].peaks->foods = 0;
    for (int water = rows - 1; water >= 0; water--) {
        if (water % 64 == 63) budget_poll(task->budget);
        begin_row(task, entry, water, views);
        row_fill(task->day->induction->survey, row);
        for (int i = 0; i < count; i++)
            planes[i]->rows[water] = row_keep(task->budget, &task->cursor, task->day->induction->survey,
                                              task->day->peaks_only ? row->views[i].peaks : &row->out[i]);
    }
    for (int i = 0; task->day->peaks_only && i < count; i++) {
        const Row *first = planes[i]->rows;
        size_t bytes =
            (first->starts[first->foods] - first->starts[first->foods - 1]) * sizeof *planes[i]->targets;
        planes[i]->targets = memset(pool_take(task->budget, &task->cursor, bytes), 0, bytes);
    }
}

/* A chain's memories share their steps. */
static void fill_entry(Task *task, int bag, int slot) {
    const Table *survey = task->day->induction->survey;
    const Model *model = task->model;
    const Entry *entry = table_entry(survey, task->day->number, task->place, bag);
    if (!entry->shape) return;
    int memories = table_memories(survey, model, task->day->number);
    task->row.memories = model->weather.is_chain ? memories : 1;
    task->row.most_layers = (int)entry_layers(entry, task->row.layers);
    for (int first = 0; first < memories; first += task->row.memories) {
        task->skies = weather_skies(&model->weather, task->day->number + 1, first, task->row.memories);
        list_sources(task, bags_items(&survey->bags, bag), first);
        fill_planes(task, entry, first,
                    task->day->today->planes + (size_t)(slot - 1) * task->day->today->width);
    }
}

static Row *new_rows(const Task *task, int count) {
    const Table *survey = task->day->induction->survey;
    Row *rows = NEW(task->budget, Row, count);
    for (int i = 0; i < count; i++)
        rows[i] = (Row){.starts = NEW(task->budget, uint32_t, survey->full.foods[0] + 1),
                        .values = NEW_RAW(task->budget, char, task->cursor.pool->chunk_bytes)};
    return rows;
}

static void allocate_buffers(Task *task, int most_layers) {
    const Model *model = task->model;
    RowTask *row = &task->row;
    int kinds = model->weather.kinds, steps = 2 * model_most_steps(model, task->place);
    row->buffer_length = (most_layers / LANES + 3) * LANES;
    row->buffers = budget_zeroed(task->budget, (size_t)(kinds + 1) * row->buffer_length,
                                 task->day->induction->survey->kernels->cell_bytes);
    row->arrays = NEW_RAW(task->budget, Term, steps);
    row->out = new_rows(task, model->weather.is_chain ? kinds : 1);
    for (int sky = 0; sky < kinds; sky++) {
        task->sources[sky] = NEW_RAW(task->budget, Source, steps);
        row->terms[sky].items = NEW_RAW(task->budget, Term, steps);
        if (row->shop) row->views[sky] = (View){.peaks = new_rows(task, 1), .wetter = new_rows(task, 1)};
    }
    task->alike = NEW_RAW(task->budget, const FundedPlane *, steps);
    task->maxima.row = (RowTask){.takes_only_best = true,
                                 .forfeits = row->forfeits,
                                 .failure = -INFINITY,
                                 .terms = {row->terms[0]},
                                 .arrays = row->arrays,
                                 .out = row->out};
}

static void fill_place(CaravanBudget *budget, void *context, int index) {
    const Day *day = context;
    FundedInduction *induction = day->induction;
    const Model *model = induction->model;
    const Table *survey = induction->survey;
    int place = day->places[index], most_layers = 1;
    Chunks borrowed = {0};
    Task task = {.budget = budget,
                 .day = day,
                 .model = model,
                 .place = place,
                 .cheapest = model_cheapest_price(model),
                 .cursor = {.pool = &induction->pool, .chunks = &day->today->chunks},
                 .maxima = {.budget = budget,
                            .survey = survey,
                            .cursor = {.pool = &induction->pool, .chunks = &borrowed}},
                 .row = {.layers = induction->layers,
                         .forfeits = model_forfeits(model) && isfinite(survey->failure),
                         .is_worst_case = model->weather.is_worst_case,
                         .failure = survey->failure,
                         .tolerance = induction->tolerance,
                         .shop = model_has_shop(model, day->number, place)
                                     ? model_shop(model, day->number, place)
                                     : NULL,
                         .buys_in_evening = model->buys_in_evening}};
    task.row.layers_a_food = (double)task.cheapest.food / (double)induction->layers.step;
    for (int bag = 0; bag < survey->bags.count; bag++)
        most_layers = max_int(
            most_layers, (int)entry_layers(table_entry(survey, day->number, place, bag), induction->layers));
    allocate_buffers(&task, most_layers);
    for (int bag = 0; bag < survey->bags.count; bag++) {
        int slot = table_slot(survey, day->number, place, bag);
        if (slot > 0) fill_entry(&task, bag, slot);
    }
    pool_give_back(&induction->pool, &borrowed);
    induction->work += task.row.work + task.maxima.row.work;
}

void funded_induce(CaravanBudget *budget, FundedInduction *induction, int number, const FundedDay *tomorrow,
                   bool peaks_only, FundedDay *today) {
    const Table *survey = induction->survey;
    const Model *model = induction->model;
    today->width = peaks_only ? purchase_views(survey, model, number) : table_memories(survey, model, number);
    today->planes =
        NEW(today->budget, const FundedPlane *, (size_t)survey->entries[number].count * today->width);
    int *places = NEW_RAW(today->budget, int, survey->places),
        count = table_places(survey, model, number, places);
    while (peaks_only && count && !model_has_shop(model, number, places[count - 1])) count--;
    Day day = {.induction = induction,
               .number = number,
               .tomorrow = tomorrow,
               .today = today,
               .peaks_only = peaks_only,
               .places = places};
    parallel_for(budget, count, fill_place, &day);
    today->survey = survey;
}
