/* Best-first search over labels.
 *
 * State: a heap of open labels by bound, and for each (day, stop) the labels already expanded there.
 * Cost: the labels whose bound beats the optimum and that no other dominates. That is a few dozen on the
 * contest's levels, but it has no polynomial limit.
 * Why it is right: some open label can always be completed to a best plan, since a label is dropped only
 * if its bound cannot beat the best plan found or an expanded label can do all that it can. So the top of
 * the heap bounds the optimum at every moment. Greedy dives only supply early plans. */
#include "solo/search/search.h"

#include "base/heap.h"
#include "solo/search/bound.h"

/* A node costs about as much as this many prospects, so refining the bounds never outweighs the search. */
enum { FIRST_DIVE = 256, LONGEST_DIVE_GAP = 4096, PROSPECTS_A_NODE = 100, LEAST_REFINING_GAP = 1000 };

/* Copies, so that a scan for dominance stays in one array. */
typedef LIST(Label) Cell;

typedef struct {
    Label label;
    Depot depot; /* used if `restocked` */
    bool restocked;
} Child;

typedef struct {
    CaravanBudget *budget;
    const Economy *economy;
    const Course *course;
    Market market;
    Bounds bounds;
    Heap open;
    Cell **cells; /* by day, then by stop */
    LIST(Child) children;
    int64_t pushes, last_dive, last_refining;
    Standing *standing;
    void (*announce)(void *);
    void *context;
} Search;

static void write_plan(const Search *search, const Label *last, CaravanPlan *plan) {
    plan->length = last->day + 1;
    for (const Label *label = last; label; label = label->parent)
        *plan->steps[label->day] =
            (CaravanStep){.action = (CaravanAction)label->action, .place = label->stop};
    int place = search->course->stops[search->course->start].place;
    for (int day = 0; day < plan->length; day++) {
        CaravanStep *step = plan->steps[day];
        if (step->action == CARAVAN_MOVE) place = stop_place(&search->course->stops[step->place], place);
        step->place = place;
    }
}

static void arrive(Search *search, const Label *label) {
    Score funds = label_final_funds(search->economy, label);
    if (funds == NO_SCORE || funds - label->day <= search->standing->score) return;
    search->standing->score = funds - label->day;
    write_plan(search, label, search->standing->plan);
    if (search->announce) search->announce(search->context);
}

static void offer(Search *search, Label label, const Depot *new_depot) {
    if (new_depot) {
        label.depot = new_depot;
        label_settle(&search->market, &label);
    }
    label.bound =
        min64(label.parent->bound, bounds_of_label(&search->bounds, &label, search->standing->score));
    if (label.bound <= search->standing->score) return;
    Child *child = &PUSH(search->budget, search->children);
    child->label = label;
    child->restocked = new_depot != NULL;
    if (new_depot) child->depot = *new_depot;
}

static void try_action(Search *search, const Label *parent, CaravanAction action, int stop) {
    const Effort *effort = economy_effort(search->economy, parent->day + 1, action);
    Label label = {.parent = parent,
                   .depot = parent->depot,
                   .used = pair_add(parent->used, effort->use),
                   .income = parent->income + effort->income,
                   .stop = stop,
                   .day = (short)(parent->day + 1),
                   .action = (unsigned char)action,
                   .tolls = (unsigned char)search->bounds.count};
    if (!effort->possible || !label_settle(&search->market, &label)) return;
    if (stop == search->course->end) {
        arrive(search, &label);
    } else if (search->course->stops[stop].village) {
        Depot depots[2];
        int count = label_restock(search->economy, &label, depots);
        for (int i = 0; i < count; i++) offer(search, label, &depots[i]);
    } else {
        offer(search, label, NULL);
    }
}

/* Fills `children`. A label that is still open on the last day has no bound, so a next day exists. */
static void expand(Search *search, const Label *label) {
    const Stop *stop = &search->course->stops[label->stop];
    search->children.count = 0;
    search->standing->nodes++;
    try_action(search, label, CARAVAN_STAY, label->stop);
    for (int road = 0; road < stop->roads; road++)
        try_action(search, label, CARAVAN_MOVE, search->course->roads[stop->first_road + road]);
    if (stop->mine) try_action(search, label, CARAVAN_MINE, label->stop);
}

static Label *keep(Search *search, const Child *child) {
    Label *label = COPY(search->budget, Label, &child->label, 1);
    if (child->restocked) label->depot = COPY(search->budget, Depot, &child->depot, 1);
    return label;
}

static void dive(Search *search, const Label *label) {
    for (expand(search, label); search->children.count; expand(search, label)) {
        const Child *best = search->children.items;
        for (int i = 1; i < search->children.count; i++)
            if (search->children.items[i].label.bound >= best->label.bound) best = &search->children.items[i];
        label = keep(search, best);
    }
}

static Cell *cell_of(Search *search, const Label *label) {
    Cell **row = &search->cells[label->day];
    if (!*row) *row = NEW(search->budget, Cell, search->course->count);
    return &(*row)[label->stop];
}

static bool is_dominated(const Search *search, const Cell *cell, const Label *label) {
    return label_is_dominated(&search->market, label, cell->items, cell->count);
}

/* Among equal bounds the newest label goes first, which reaches the end soonest. */
static void push(Search *search, Label *label) {
    heap_push(search->budget, &search->open, (HeapEntry){-label->bound, -search->pushes++, label});
}

static void visit(Search *search, const Label *label) {
    Cell *cell = cell_of(search, label);
    if (is_dominated(search, cell, label)) return;
    PUSH(search->budget, *cell) = *label;
    expand(search, label);
    for (int i = 0; i < search->children.count; i++) {
        Child *child = &search->children.items[i];
        if (child->restocked) child->label.depot = &child->depot;
        if (!is_dominated(search, cell_of(search, &child->label), &child->label))
            push(search, keep(search, child));
    }
}

static void open_root(Search *search) {
    const Course *course = search->course;
    Depot depot = depot_at_start(search->economy);
    Label *root = NEW(search->budget, Label, 1);
    *root = (Label){
        .depot = COPY(search->budget, Depot, &depot, 1), .stop = course->start, .action = CARAVAN_START};
    label_settle(&search->market, root);
    search->standing->carriable =
        outlook_value(&search->bounds.tolls[0].opening, 0, course->start, search->economy->load) != NO_SCORE;
    root->bound = bounds_of_label(&search->bounds, root, NO_SCORE);
    if (course->start == course->end)
        arrive(search, root);
    else
        push(search, root);
}

/* False if newer tolls have lowered the label's bound, and sent it back to the heap. */
static bool is_current(Search *search, Label *label) {
    if (label->tolls == search->bounds.count) return true;
    label->tolls = (unsigned char)search->bounds.count;
    Score bound = bounds_of_label(&search->bounds, label, search->standing->score);
    if (bound >= label->bound) return true;
    label->bound = bound;
    if (bound > search->standing->score) push(search, label);
    return false;
}

/* Effort is counted in nodes, so that the answer does not depend on the clock. */
static void invest(Search *search, const Label *label) {
    int64_t nodes = search->standing->nodes;
    if (nodes >= search->last_dive + min64(FIRST_DIVE + search->last_dive, LONGEST_DIVE_GAP)) {
        budget_progress(search->budget, "search", -1);
        dive(search, label);
        search->last_dive = search->standing->nodes;
    }
    int64_t gap = LEAST_REFINING_GAP + 2 * search->bounds.prospects / search->bounds.count / PROSPECTS_A_NODE;
    if (nodes >= search->last_refining + gap && label->phase != CLOSED) {
        bounds_refine(&search->bounds, label);
        search->last_refining = nodes;
    }
}

void search_course(CaravanBudget *budget, const Economy *economy, const Course *course, Standing *standing,
                   void (*announce)(void *context), void *context) {
    Search search = {.budget = budget,
                     .economy = economy,
                     .course = course,
                     .market = market_of(economy),
                     .bounds = bounds_build(budget, economy, course),
                     .cells = NEW(budget, Cell *, economy->days + 1),
                     .standing = standing,
                     .announce = announce,
                     .context = context};
    open_root(&search);
    for (int64_t pops = 0; search.open.count; pops++) {
        Label *label = heap_pop(&search.open).item;
        if (label->bound <= standing->score) break;
        standing->bound = label->bound;
        if (pops % 16 == 0) budget_poll(budget);
        if (!is_current(&search, label)) continue;
        invest(&search, label);
        visit(&search, label);
    }
    standing->bound = standing->score;
}
