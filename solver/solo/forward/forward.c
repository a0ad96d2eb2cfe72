/* A forward dynamic program over schedules, with their purchases left open.
 *
 * A label is the days since a player last passed a shop (labels.c), and that shop is its supply point
 * (supply.c). A group is the labels that share a day, a place, their items and all else that the future
 * depends on. Each day has three parts:
 *  1. Every label takes every step. Those whose bound is under the floor, a payoff to reach, are dropped,
 *     and so are those that another of their group dominates.
 *  2. If more than `width` labels are left, only those with the highest bounds go on. That is beam search.
 *  3. A group that has arrived is paid. One in a shop becomes a single label, from a new supply point.
 *
 * State: the groups of one day, and the labels and supply points that they came from.
 * Cost: the labels kept, times the steps. The days hardly add to a day's labels, since each shop merges them.
 * Why it is right: no plan that reaches the floor is lost without another as good, unless the beam drops it.
 * The highest bound of what the beam drops is returned. */
#include "solo/forward/forward.h"

#include "play/play.h"
#include "solo/forward/labels.h"

#include <stdlib.h>

/* A label takes about as long as this many cells of a supply point. */
enum { CELLS_A_NODE = 64 };

/* Labels on their way into a group, all by the same step. */
typedef struct Inflow {
    Labels labels;
    Step step;
    struct Inflow *next;
} Inflow;

/* It has no padding, since it is a key. */
typedef struct {
    int32_t place, has_arrived;
    int32_t joint, stage; /* of the other players, and among the excluded itineraries */
    Items items;
} GroupKey;

typedef struct {
    GroupKey key;
    Inflow *first, *last;
    Labels labels;
} Group;

typedef struct {
    Index index;
    LIST(Group) list;
} Groups;

typedef struct {
    CaravanBudget *budget, *today, *scratch; /* the second is cleared every other day */
    const ForwardStart *from;
    const Model *model;
    int day, width;
    CaravanMoney floor;
    double cutoff;  /* the least bound that goes on today, in coins */
    int ties;       /* the labels with just that bound that may still go on */
    double dropped; /* the highest bound that the beam has dropped */
    Pair useful;    /* no larger stock is of use from today on */
    Opponents opponents;
    Groups tomorrow;
    LabelList candidates;
    LIST(double) bounds;
    const SupplyPoint *best; /* the ending of the best plan */
    CaravanMoney payoff;
    int64_t nodes, cells;
} Pass;

static double floor_in_coins(const Pass *pass) {
    double floor = caravan_coins(pass->floor);
    return pass->budget->switches & KEEP_UNPROMISING ? -DBL_MAX : floor - fabs(floor) * 1e-12;
}

static Outlook outlook_of(const Pass *pass, const GroupKey *key) {
    const UpperBound *bound = pass->from->upper_bound;
    const Model *model = pass->model;
    bool may_fail = pass->from->may_fail && !key->has_arrived;
    return (Outlook){
        .grid = bound->grid,
        .future =
            key->has_arrived ? bound->arrived : upper_bound_future(bound, pass->day, key->place, key->items),
        .on_arrival = key->has_arrived ? caravan_coins(model_items_value(model, key->items)) : 0,
        .on_failure = may_fail
                          ? caravan_coins(model_failure(model, model_most_income(model, pass->day))) + 1e-6
                          : -INFINITY,
        .floor = floor_in_coins(pass),
        .room = model_room(model, key->items)};
}

static CaravanMoney most_funds(Labels labels) {
    CaravanMoney most = 0;
    for (int i = 0; i < labels.count; i++) most = max64(most, label_most_funds(&labels.items[i]));
    return most;
}

static const SupplyPoint *open_supply(Pass *pass, const GroupKey *key, Labels labels, Shop shop,
                                      bool must_buy) {
    Outlook outlook = outlook_of(pass, key);
    bool may_pay_to_fail = caravan_coins(most_funds(labels)) + outlook.on_failure >= outlook.floor;
    Visit visit = {.grid = outlook.grid,
                   .weight = pass->model->weight,
                   .shop = shop,
                   .must_buy = must_buy,
                   .day = pass->day,
                   .room = outlook.room,
                   .most = pass->useful,
                   .future = may_pay_to_fail || pass->day == pass->from->state.day
                                 ? NULL
                                 : future_within(outlook.future, outlook.room),
                   .floor = (key->has_arrived ? outlook.floor : pass->cutoff) - outlook.on_arrival,
                   .cells = &pass->cells};
    return supply_open(pass->budget, pass->scratch, &visit, labels);
}

/* An ending is like a shop that pays for the stock: the refund, or nothing. Days come in order, so of equal
 * payoffs the earliest stays. */
static void try_ending(Pass *pass, const GroupKey *key, Labels labels) {
    const Model *model = pass->model;
    if (!key->has_arrived &&
        !(pass->from->may_fail && model_failure(model, most_funds(labels)) >= pass->floor))
        return;
    if (key->stage != OFF_THE_TRIE && pass->from->excluded->items[key->stage].is_whole) return;
    Shop buyer = {.sells = {true, true},
                  .price = key->has_arrived ? model_refund_price(model) : (Pair){0, 0}};
    const SupplyPoint *ending = open_supply(pass, key, labels, buyer, false);
    if (!ending) return;
    CaravanMoney payoff = key->has_arrived ? ending->richest + model_items_value(model, key->items)
                                           : model_failure(model, ending->richest);
    if (payoff < pass->floor) return;
    pass->best = ending;
    pass->payoff = payoff;
    pass->floor = payoff + 1;
}

static void add_inflow(Pass *pass, const GroupKey *from, Labels labels, Step step) {
    GroupKey key = {
        .place = step.place, .has_arrived = step.arrives, .stage = from->stage, .items = from->items};
    if (!step_change_items(&step, &key.items) || model_room(pass->model, key.items) < 0) return;
    if (!step.arrives && !pass->from->may_fail &&
        !upper_bound_future(pass->from->upper_bound, pass->day + 1, key.place, key.items))
        return;
    if (step.action == CARAVAN_MINE)
        key.stage = itineraries_call(pass->from->excluded, key.stage, step.location);
    int crowd;
    key.joint = opponents_act(&pass->opponents, from->joint, pass->day + 1, from->place, &step, &crowd);
    if (key.joint == NO_JOINT_STATE) return;
    Groups *groups = &pass->tomorrow;
    int at = index_add(pass->today, &groups->index, &key, sizeof key);
    if (at == groups->list.count) PUSH(pass->today, groups->list) = (Group){.key = key};
    Group *group = &groups->list.items[at];
    Inflow *inflow = NEW_RAW(pass->today, Inflow, 1);
    *inflow = (Inflow){.labels = labels, .step = step_in_crowd(step, crowd)};
    *(group->last ? &group->last->next : &group->first) = inflow;
    group->last = inflow;
}

/* Takes labels whose day is over, and sends them along every step of the next. */
static void send_on(Pass *pass, const GroupKey *key, Labels labels) {
    const Model *model = pass->model;
    if (key->has_arrived || pass->day == model->days) return;
    const CaravanStep *fixed = pass->day == pass->from->state.day ? pass->from->first_step : NULL;
    Step step;
    FOR_EACH_STEP (step, model, pass->day + 1, model->weather.known[pass->day], key->place)
        if (!fixed || step_matches(&step, fixed)) add_inflow(pass, key, labels, step);
}

static Labels first_label(const Pass *pass, const GroupKey *key, const SupplyPoint *supply) {
    Label label = {.supply = supply,
                   .bound = supply->arrivals.count ? supply->arrivals.items[0].bound : INFINITY,
                   .room = model_room(pass->model, key->items)};
    return (Labels){.items = COPY(pass->budget, Label, &label, 1), .count = 1};
}

/* A purchase may crowd the other players, or add to the itinerary. Where it does, those who buy and those who
 * do not have different futures. Elsewhere to buy nothing is a purchase like any other. */
static void end_day(Pass *pass, GroupKey key, Labels labels, bool may_buy) {
    try_ending(pass, &key, labels);
    GroupKey buying = key;
    int buyers;
    key.joint = opponents_buy(&pass->opponents, key.joint, pass->day, key.place, false, &buyers);
    if (!may_buy) {
        send_on(pass, &key, labels);
        return;
    }
    buying.joint = opponents_buy(&pass->opponents, buying.joint, pass->day, key.place, true, &buyers);
    if (pass->day)
        buying.stage =
            itineraries_call(pass->from->excluded, key.stage, model_location(pass->model, key.place));
    bool is_felt = buyers > 1 || buying.stage != key.stage;
    if (is_felt) send_on(pass, &key, labels);
    if (buying.joint == NO_JOINT_STATE) return;
    Shop shop = *model_shop(pass->model, pass->day, key.place);
    shop.price = shop_price(&shop, buyers);
    const SupplyPoint *supply = open_supply(pass, &buying, labels, shop, is_felt);
    if (supply) send_on(pass, &buying, first_label(pass, &buying, supply));
}

static void gather(Pass *pass, Group *group) {
    Outlook outlook = outlook_of(pass, &group->key);
    LabelList *list = &pass->candidates;
    list->count = 0;
    for (const Inflow *inflow = group->first; inflow; inflow = inflow->next) {
        labels_step(pass->budget, list, inflow->labels, &inflow->step, pass->model, &outlook);
        pass->nodes += inflow->labels.count;
    }
    labels_prune(pass->budget, list, pass->model, pass->useful);
    group->labels = (Labels){.items = list->count ? COPY(pass->today, Label, list->items, list->count) : NULL,
                             .count = list->count};
    for (int i = 0; i < list->count; i++) PUSH(pass->budget, pass->bounds) = list->items[i].bound;
}

static int highest_first(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a < b) - (a > b);
}

static void choose_cutoff(Pass *pass) {
    pass->cutoff = floor_in_coins(pass);
    pass->ties = INT32_MAX;
    if (pass->bounds.count <= pass->width) return;
    qsort(pass->bounds.items, (size_t)pass->bounds.count, sizeof *pass->bounds.items, highest_first);
    pass->cutoff = pass->bounds.items[pass->width];
    pass->dropped = fmax(pass->dropped, pass->cutoff);
    for (pass->ties = 0;
         pass->ties < pass->width && pass->bounds.items[pass->width - 1 - pass->ties] == pass->cutoff;)
        pass->ties++;
}

static int count_in_beam(Pass *pass, Labels labels) {
    int count = 0;
    while (count < labels.count && (labels.items[count].bound > pass->cutoff ||
                                    (labels.items[count].bound == pass->cutoff && pass->ties-- > 0)))
        count++;
    return count;
}

/* Nobody gains by holding more than the days left could use, in the worst crowd, and a box a day bought only
 * to raise a rival's price or to call at a shop. */
static Pair largest_useful_stock(const Pass *pass) {
    const ForwardStart *from = pass->from;
    if (pass->budget->switches & KEEP_ALL_STOCKS) return pass->model->capacity;
    int spare = from->others.count || from->excluded ? pass->model->days : 0;
    return pair_add(pair_max(model_most_useful(pass->model, from->state.day), from->state.stock),
                    (Pair){spare, spare});
}

static void play_day(Pass *pass, const Groups *groups) {
    pass->bounds.count = 0;
    for (int i = 0; i < groups->list.count; i++) {
        budget_poll(pass->budget);
        gather(pass, &groups->list.items[i]);
    }
    choose_cutoff(pass);
    for (const Group *group = groups->list.items; group < groups->list.items + groups->list.count; group++) {
        Labels labels = group->labels;
        if (!group->key.has_arrived) labels.count = count_in_beam(pass, labels);
        if (!labels.count) continue;
        labels.items = COPY(pass->budget, Label, labels.items, labels.count);
        end_day(pass, group->key, labels,
                !group->key.has_arrived && model_has_shop(pass->model, pass->day, group->key.place));
    }
}

/* Each bag that day 0 sells begins a group. */
static void begin(Pass *pass) {
    const ForwardStart *from = pass->from;
    const UpperBound *bound = from->upper_bound;
    bool is_over = model_is_over(pass->model, from->state.place);
    bool may_buy =
        !from->has_bought && !is_over && model_shop(pass->model, pass->day, from->state.place)->is_open;
    for (int bag = 0; bag < bound->bags.count; bag++) {
        State root = from->state;
        root.items = bags_items(&bound->bags, bag);
        CaravanMoney cost = state_items_cost(pass->model, &from->state, root.items);
        if (cost < 0 || (from->has_bought && !items_equal(root.items, from->state.items))) continue;
        root.funds -= cost;
        GroupKey key = {.place = root.place,
                        .has_arrived = is_over,
                        .stage = from->excluded ? 0 : OFF_THE_TRIE,
                        .items = root.items};
        end_day(pass, key, first_label(pass, &key, supply_at_root(pass->budget, bound->grid, &root)),
                may_buy);
    }
}

static CaravanPlan *plan_of(CaravanBudget *budget, const Pass *pass) {
    const State *root = &pass->from->state;
    CaravanPlan *plan = plan_new(budget, pass->best->day - root->day + 1);
    plan->steps[0].place = model_location(pass->model, root->place);
    Items items = supply_trace(pass->best, pass->model->weight, root->day, plan)->items;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++)
        plan->steps[0].buy_items[i] = items.count[i] - root->items.count[i];
    return plan;
}

ForwardResult forward_pass(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor, int width) {
    const Model *model = from->upper_bound->model;
    CaravanBudget *room = budget_scratch(budget), *days[2] = {budget_scratch(room), budget_scratch(room)};
    Pass pass = {.budget = room,
                 .today = days[from->state.day % 2],
                 .scratch = budget_scratch(room),
                 .from = from,
                 .model = model,
                 .day = from->state.day,
                 .width = width,
                 .floor = floor,
                 .dropped = -INFINITY,
                 .opponents = opponents_start(room, model, from->others)};
    pass.useful = largest_useful_stock(&pass);
    begin(&pass);
    while (pass.tomorrow.list.count) {
        Groups groups = pass.tomorrow;
        pass.tomorrow = (Groups){0};
        pass.today = days[++pass.day % 2];
        budget_clear(pass.today);
        play_day(&pass, &groups);
    }
    ForwardResult result = {.plan = pass.best ? plan_of(budget, &pass) : NULL,
                            .payoff = pass.payoff,
                            .bound = isinf(pass.dropped)
                                         ? INT64_MIN
                                         : (CaravanMoney)fmin(ceil(pass.dropped * CARAVAN_COIN) + 1, 4e18),
                            .nodes = pass.nodes + pass.cells / CELLS_A_NODE};
    budget_clear(room);
    return result;
}
