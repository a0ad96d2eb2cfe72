/* Best-first branch and bound over schedules.
 *
 * A schedule is a plan's actions without its purchases. A label (label.h) is the first days of one, such
 * as "move, move, stay", with an upper bound (bound.h) on the score of every way to finish it. Expanding a
 * label makes one child for each action of the next day. The incumbent is the best whole plan found so
 * far. A label dominates another of the same day and vertex if it can do all that the other can. A dive
 * follows the child of highest bound, day after day, to find an incumbent early.
 *
 * State: a heap of open labels by bound, and for each (day, vertex) a bucket of the labels expanded there.
 * Cost: the labels whose bound beats the optimum and that no other dominates. That is a few dozen on the
 * contest's levels, but it has no polynomial limit.
 * Why it is right: a label is dropped only if its bound cannot beat the incumbent or an expanded label
 * dominates it. So some open label can always be completed to a best plan, and the top of the heap bounds
 * the optimum at every moment. */
#include "solo/search/search.h"

#include "base/heap.h"
#include "solo/search/bound.h"

/* A node costs about as much as this many points, so refining the bounds never outweighs the search. */
enum { FIRST_DIVE = 256, LONGEST_DIVE_GAP = 4096, POINTS_A_NODE = 100, LEAST_REFINING_GAP = 1000 };

/* Copies, so that a scan for dominance stays in one array. */
typedef LIST(Label) Bucket;

typedef struct {
    Label label;
    SupplyPoint supply; /* used if `restocked` */
    bool restocked;
} Child;

typedef struct {
    CaravanBudget *budget;
    const ScaledModel *scaled;
    const Network *network;
    Pricing pricing;
    Bounds bounds;
    Heap open;
    Bucket **buckets; /* by day, then by vertex */
    LIST(Child) children;
    int64_t pushes, last_dive, last_refining;
    Incumbent *incumbent;
    void (*announce)(void *);
    void *context;
} Search;

static void write_plan(const Search *search, const Label *last, CaravanPlan *plan) {
    plan->length = last->day + 1;
    for (const Label *label = last; label; label = label->parent)
        plan->steps[label->day] =
            (CaravanStep){.action = (CaravanAction)label->action, .place = label->vertex};
    int place = search->network->vertices[search->network->start].place;
    for (int day = 0; day < plan->length; day++) {
        CaravanStep *step = &plan->steps[day];
        if (step->action == CARAVAN_MOVE)
            place = vertex_place(&search->network->vertices[step->place], place);
        step->place = place;
    }
}

static void arrive(Search *search, const Label *label) {
    Score funds = label_final_funds(search->scaled, label);
    if (funds == NO_SCORE || funds - label->day <= search->incumbent->score) return;
    search->incumbent->score = funds - label->day;
    write_plan(search, label, search->incumbent->plan);
    if (search->announce) search->announce(search->context);
}

static Score bound_of(const Search *search, const Label *label, Score floor) {
    if (search->budget->switches & KEEP_UNPROMISING)
        return label->day < search->scaled->days ? INT64_MAX / 2 : NO_SCORE;
    return bounds_of_label(&search->bounds, label, floor);
}

static void offer(Search *search, Label label, const SupplyPoint *new_supply) {
    if (new_supply) {
        label.supply = new_supply;
        label_update_resources(&search->pricing, &label);
    }
    label.bound = min64(label.parent->bound, bound_of(search, &label, search->incumbent->score));
    if (label.bound <= search->incumbent->score) return;
    Child *child = &PUSH(search->budget, search->children);
    child->label = label;
    child->restocked = new_supply != NULL;
    if (new_supply) child->supply = *new_supply;
}

static void try_action(Search *search, const Label *parent, CaravanAction action, int vertex) {
    const ActionCost *cost = scaled_action(search->scaled, parent->day + 1, action);
    Label label = {.parent = parent,
                   .supply = parent->supply,
                   .used = pair_add(parent->used, cost->use),
                   .income = parent->income + cost->income,
                   .vertex = vertex,
                   .day = (short)(parent->day + 1),
                   .action = (unsigned char)action,
                   .multipliers = (unsigned char)search->bounds.count};
    if (!cost->possible || !label_update_resources(&search->pricing, &label)) return;
    if (vertex == search->network->end) {
        arrive(search, &label);
    } else if (search->network->vertices[vertex].village) {
        SupplyPoint supplies[2];
        int count = label_restock(search->scaled, &label, supplies);
        for (int i = 0; i < count; i++) offer(search, label, &supplies[i]);
    } else {
        offer(search, label, NULL);
    }
}

/* Fills `children`. A label that is still open on the last day has no bound, so a next day exists. */
static void expand(Search *search, const Label *label) {
    const Vertex *vertex = &search->network->vertices[label->vertex];
    search->children.count = 0;
    search->incumbent->nodes++;
    try_action(search, label, CARAVAN_STAY, label->vertex);
    for (int arc = 0; arc < vertex->arcs; arc++)
        try_action(search, label, CARAVAN_MOVE, search->network->arcs[vertex->first_arc + arc]);
    if (vertex->mine) try_action(search, label, CARAVAN_MINE, label->vertex);
}

static Label *keep(Search *search, const Child *child) {
    Label *label = COPY(search->budget, Label, &child->label, 1);
    if (child->restocked) label->supply = COPY(search->budget, SupplyPoint, &child->supply, 1);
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

static Bucket *bucket_of(Search *search, const Label *label) {
    Bucket **row = &search->buckets[label->day];
    if (!*row) *row = NEW(search->budget, Bucket, search->network->count);
    return &(*row)[label->vertex];
}

static bool is_dominated(const Search *search, const Bucket *bucket, const Label *label) {
    return !(search->budget->switches & KEEP_DOMINATED) &&
           label_is_dominated(&search->pricing, label, bucket->items, bucket->count);
}

/* Among equal bounds the newest label goes first, which reaches the end soonest. */
static void push(Search *search, Label *label) {
    heap_push(search->budget, &search->open,
              (HeapEntry){.key = -label->bound, .tie = -search->pushes++, .item = label});
}

static void visit(Search *search, const Label *label) {
    Bucket *bucket = bucket_of(search, label);
    if (is_dominated(search, bucket, label)) return;
    PUSH(search->budget, *bucket) = *label;
    expand(search, label);
    for (int i = 0; i < search->children.count; i++) {
        Child *child = &search->children.items[i];
        if (child->restocked) child->label.supply = &child->supply;
        if (!is_dominated(search, bucket_of(search, &child->label), &child->label))
            push(search, keep(search, child));
    }
}

static void open_root(Search *search) {
    const Network *network = search->network;
    SupplyPoint supply = supply_point_at_start(search->scaled);
    Label *root = NEW(search->budget, Label, 1);
    *root = (Label){.supply = COPY(search->budget, SupplyPoint, &supply, 1),
                    .vertex = network->start,
                    .action = CARAVAN_START};
    label_update_resources(&search->pricing, root);
    search->incumbent->carriable = relaxation_value(&search->bounds.multipliers[0].opening, 0, network->start,
                                                    search->scaled->load) != NO_SCORE;
    root->bound = bound_of(search, root, NO_SCORE);
    if (network->start == network->end)
        arrive(search, root);
    else
        push(search, root);
}

/* False if newer multipliers have lowered the label's bound, and sent it back to the heap. */
static bool is_current(Search *search, Label *label) {
    if (label->multipliers == search->bounds.count) return true;
    label->multipliers = (unsigned char)search->bounds.count;
    Score bound = bound_of(search, label, search->incumbent->score);
    if (bound >= label->bound) return true;
    label->bound = bound;
    if (bound > search->incumbent->score) push(search, label);
    return false;
}

/* Effort is counted in nodes, so that the answer does not depend on the clock. */
static void dive_or_refine(Search *search, const Label *label) {
    int64_t nodes = search->incumbent->nodes;
    if (nodes >= search->last_dive + min64(FIRST_DIVE + search->last_dive, LONGEST_DIVE_GAP)) {
        budget_progress(search->budget, "search", -1);
        dive(search, label);
        search->last_dive = search->incumbent->nodes;
    }
    int64_t points_added = 2 * search->bounds.points / search->bounds.count;
    int64_t gap = LEAST_REFINING_GAP + points_added / POINTS_A_NODE;
    if (nodes >= search->last_refining + gap && label->phase != CLOSED) {
        bounds_refine(&search->bounds, label);
        search->last_refining = nodes;
    }
}

void search_network(CaravanBudget *budget, const ScaledModel *scaled, const Network *network,
                    Incumbent *incumbent, void (*announce)(void *context), void *context) {
    Search search = {.budget = budget,
                     .scaled = scaled,
                     .network = network,
                     .pricing = pricing_of(scaled),
                     .bounds = bounds_build(budget, scaled, network),
                     .buckets = NEW(budget, Bucket *, scaled->days + 1),
                     .incumbent = incumbent,
                     .announce = announce,
                     .context = context};
    open_root(&search);
    for (int64_t pops = 0; search.open.count; pops++) {
        Label *label = heap_pop(&search.open).item;
        if (label->bound <= incumbent->score) break;
        incumbent->bound = label->bound;
        if (pops % 16 == 0) budget_poll(budget);
        if (!is_current(&search, label)) continue;
        dive_or_refine(&search, label);
        visit(&search, label);
    }
    incumbent->bound = incumbent->score;
}
