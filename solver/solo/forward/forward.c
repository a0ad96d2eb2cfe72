/* A forward dynamic program over the states that can still reach a floor.
 *
 * A label is a stock with the most funds that it can be reached with. A group is the labels that share a day,
 * a place, their items and the state of the other players. The floor is a payoff to beat: a label is dropped
 * if its funds and the upper bound together fall short of it. The floor starts at the bound of the whole
 * game, where few labels survive, and is lowered until a plan reaches it.
 *
 * State: the groups of one day, and the labels that they came from.
 * Cost: the labels kept, times the steps. They grow steeply as the floor falls, so each fall is sized to
 * about treble them, and the last run takes most of the time. Why it is right: with all else equal more funds
 * are never worse, so one number for each stock is exact, whatever the prices and crowds. No label of a plan
 * that reaches the floor is ever dropped. */
#include "solo/forward/forward.h"

#include "play/play.h"
#include "solo/forward/labels.h"

enum { FEW_LABELS = 2000, MANY_LABELS = 200000 };

/* Labels on their way into a group, all by the same step. */
typedef struct {
    Labels labels;
    Step step;
} Inflow;

/* It has no padding, since it is a key. */
typedef struct {
    int32_t place, has_arrived, joint;
    int32_t must_call; /* whether the stage has yet to see mining or a purchase */
    Items items;
} GroupKey;

typedef struct {
    GroupKey key;
    LIST(Inflow) inflows;
} Group;

typedef struct {
    Index index;
    LIST(Group) list;
} Groups;

typedef struct {
    CaravanBudget *budget, *today; /* the second is cleared every other day */
    const ForwardStart *from;
    const Model *model;
    CaravanMoney floor;
    Opponents opponents;
    Collector *collector;
    Groups tomorrow;
    const Label *best;
    CaravanMoney payoff;
} Run;

static Filter filter_of(const Run *run, int day, const GroupKey *key, bool may_buy) {
    Filter filter = {.plane = upper_bound_plane(run->from->upper_bound, day, key->place, key->items, may_buy),
                     .has_arrived = key->has_arrived,
                     .floor = caravan_coins(run->floor),
                     .failing_funds = INT64_MAX};
    filter.floor -= fabs(filter.floor) * 1e-12;
    if (run->from->may_fail)
        filter.failing_funds = run->floor - model_failure(run->model, model_most_income(run->model, day));
    return filter;
}

/* Days come in order, so of equal payoffs the earliest stays. */
static void note_endings(Run *run, const GroupKey *key, Labels labels) {
    if (!key->has_arrived && !run->from->may_fail) return;
    for (const Label *label = labels.items; label < labels.items + labels.count; label++) {
        Player player = {.fate = key->has_arrived ? CARAVAN_ARRIVED : CARAVAN_FAILED,
                         .stock = {label->water, label->food},
                         .funds = label->funds,
                         .items = key->items};
        CaravanMoney payoff = referee_payoff(run->model, &player);
        if (payoff < run->floor) continue;
        run->best = label;
        run->payoff = payoff;
        run->floor = payoff + 1;
    }
}

/* Carries the duty to call through a step. False if the duty forbids it. */
static bool keeps_to_stages(const Model *model, const GroupKey *from, const Step *step, GroupKey *to) {
    const int *stages = model->stages;
    bool advances = stages[step->place] != stages[from->place];
    to->must_call = advances || (from->must_call && step->action != CARAVAN_MINE);
    return !from->must_call || step->action != CARAVAN_MOVE || stages[step->place] == stages[model->start];
}

static void add_inflow(Run *run, int day, const GroupKey *from, Labels labels, Step step) {
    GroupKey key = {.place = step.place, .has_arrived = step.arrives, .items = from->items};
    if (!step_change_items(&step, &key.items)) return;
    if (run->model->stages && !keeps_to_stages(run->model, from, &step, &key)) return;
    int crowd;
    key.joint = opponents_act(&run->opponents, from->joint, day, from->place, &step, &crowd);
    if (key.joint == NO_JOINT_STATE) return;
    Groups *groups = &run->tomorrow;
    int at = index_add(run->today, &groups->index, &key, sizeof key);
    if (at == groups->list.count) PUSH(run->today, groups->list) = (Group){.key = key};
    PUSH(run->today, groups->list.items[at].inflows) =
        (Inflow){.labels = labels, .step = step_in_crowd(step, crowd)};
}

/* Takes labels whose day is over, and sends them along every step of the next. A player alone needs only the
 * layout's moves. */
static void send_on(Run *run, int day, const GroupKey *key, Labels labels) {
    const ForwardStart *from = run->from;
    if (!labels.count) return;
    note_endings(run, key, labels);
    if (key->has_arrived || day == run->model->days) return;
    int taken = day - from->state.day;
    const CaravanStep *fixed = taken < from->fixed_count ? from->fixed[taken] : NULL;
    const Model *model = fixed || from->others.count ? run->model : from->upper_bound->reduced;
    Step step;
    FOR_EACH_STEP (step, model, day + 1, model->weather.known[day], key->place)
        if (!fixed || step_matches(&step, fixed)) add_inflow(run, day + 1, key, labels, step);
}

static const Transition *new_transition(const Run *run, int day, Step step, Items items) {
    Transition transition = {.day = day, .step = step, .items = items};
    return COPY(run->budget, Transition, &transition, 1);
}

static const Transition *new_purchase(const Run *run, int day, const GroupKey *key) {
    return new_transition(run, day, (Step){.action = CARAVAN_START, .place = key->place}, key->items);
}

/* A purchase of nothing is a step that uses nothing, and it does not crowd the shop. */
static void end_day(Run *run, int day, GroupKey key, Labels labels, bool may_buy) {
    if (!labels.count) return;
    int joint = key.joint, buyers;
    key.joint = opponents_buy(&run->opponents, joint, day, key.place, false, &buyers);
    if (!may_buy) {
        send_on(run, day, &key, labels);
        return;
    }
    const Transition *purchase = new_purchase(run, day, &key);
    Filter before = filter_of(run, day, &key, true), after = filter_of(run, day, &key, false);
    collect_step(run->collector, labels, purchase, &after);
    send_on(run, day, &key, collector_take(run->collector));

    key.joint = opponents_buy(&run->opponents, joint, day, key.place, true, &buyers);
    if (key.joint == NO_JOINT_STATE) return;
    if (day) key.must_call = false;
    const Shop *shop = model_shop(run->model, day, key.place);
    collect_purchases(run->collector, labels, purchase, shop, shop_price(shop, buyers), day ? &before : NULL,
                      &after);
    send_on(run, day, &key, collector_take(run->collector));
}

static void visit(Run *run, int day, const Group *group) {
    const GroupKey *key = &group->key;
    Filter filter = filter_of(run, day, key, true);
    if (!filter.plane.shape && !key->has_arrived && !run->from->may_fail) return;
    budget_poll(run->budget);
    for (const Inflow *inflow = group->inflows.items; inflow < group->inflows.items + group->inflows.count;
         inflow++)
        collect_step(run->collector, inflow->labels, new_transition(run, day, inflow->step, key->items),
                     &filter);
    end_day(run, day, *key, collector_take(run->collector),
            !key->has_arrived && model_has_shop(run->model, key->place));
}

static void begin(Run *run) {
    const State *state = &run->from->state;
    const Table *table = run->from->upper_bound->table;
    for (int bag = 0; bag < table->bags.count; bag++) {
        GroupKey key = {.place = state->place,
                        .has_arrived = model_is_over(run->model, state->place),
                        .must_call = run->model->stages && run->model->stages[state->place],
                        .items = table_items(table, bag)};
        CaravanMoney cost = start_items_cost(run->from, key.items);
        if (cost < 0 || model_room(run->model, key.items) < model_load(run->model, state->stock)) continue;
        Label label = {.by = new_purchase(run, state->day, &key),
                       .funds = state->funds - cost,
                       .water = (int32_t)state->stock.water,
                       .food = (int32_t)state->stock.food};
        end_day(run, state->day, key, (Labels){.items = COPY(run->budget, Label, &label, 1), .count = 1},
                start_may_buy(run->from));
    }
}

static CaravanPlan *trace(CaravanBudget *budget, const Label *last, const State *first) {
    CaravanPlan *plan = plan_new(budget, last->by->day - first->day + 1);
    plan->steps[0]->place = first->place;
    for (const Label *label = last; label; label = label->parent) {
        const Transition *by = label->by;
        CaravanStep *step = plan->steps[by->day - first->day];
        if (by->step.action != CARAVAN_START) {
            Pair buy = step->buy;
            *step = step_in_plan(&by->step);
            step->buy = buy;
        } else if (label->parent) {
            step->buy = (Pair){label->water - label->parent->water, label->food - label->parent->food};
        } else {
            for (int i = 0; i < CARAVAN_MAX_ITEMS; i++)
                step->buy_items[i] = by->items.count[i] - first->items.count[i];
        }
    }
    return plan;
}

/* The best plan that pays at least `floor`. */
static ForwardResult run_above(CaravanBudget *budget, const ForwardStart *from, Collector *collector,
                               CaravanMoney floor, int64_t most_labels) {
    const Model *model = from->upper_bound->model;
    CaravanBudget *room = budget_scratch(budget), *days[2] = {budget_scratch(room), budget_scratch(room)};
    collector_restart(collector, room);
    Run run = {.budget = room,
               .today = days[0],
               .from = from,
               .model = model,
               .floor = floor,
               .opponents = opponents_start(room, model, from->others),
               .collector = collector};
    begin(&run);
    ForwardResult result = {0};
    for (int day = from->state.day + 1; run.tomorrow.list.count && !result.gave_up; day++) {
        Groups groups = run.tomorrow;
        run.tomorrow = (Groups){0};
        run.today = days[(day - from->state.day) % 2];
        budget_clear(run.today);
        for (int i = 0; i < groups.list.count; i++) visit(&run, day, &groups.list.items[i]);
        result.gave_up = most_labels && collector->kept > most_labels;
    }
    if (run.best && !result.gave_up) result.plan = trace(budget, run.best, &from->state);
    result.payoff = run.payoff;
    budget_clear(room);
    return result;
}

/* Equal prices make many plans tie. Where the bound is exact, following any one label of each group reaches
 * it, and no plan can pay more, since payoffs differ by at least a unit of money. */
static ForwardResult dive(CaravanBudget *budget, const ForwardStart *from, Collector *collector, double floor,
                          double margin) {
    const Model *model = from->upper_bound->model;
    Pair refund = model_refund_price(model);
    CaravanMoney unit = gcd64(model_money_unit(model), gcd64(refund.water, refund.food));
    if (!from->takes_any_best || from->upper_bound->shift || model->item_count ||
        margin + 1 >= (double)unit || !(floor > 0))
        return (ForwardResult){0};
    collector->is_greedy = true;
    ForwardResult result = run_above(budget, from, collector, (CaravanMoney)floor, 0);
    collector->is_greedy = false;
    return result;
}

ForwardResult forward_best(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor,
                           CaravanMoney ceiling) {
    const Model *model = from->upper_bound->model;
    CaravanBudget *scratch = budget_scratch(budget);
    Collector collector = collector_open(scratch, model, start_largest_stock(from));
    double bound = fmin((double)ceiling, start_bound(from) * CARAVAN_COIN);
    bool is_hopeless = bound + 1 < (double)floor && !from->may_fail;
    double fall =
        (double)max64(pair_dot(model->opening.price, model_daily_supplies(model)) / 4, CARAVAN_COIN);
    /* A ceiling under the bound is often the answer itself, and so is a bound whose cells are single boxes.
     */
    double margin = from->upper_bound->shift ? fall : 2 * from->upper_bound->slack * CARAVAN_COIN + 1;
    double next = bound < (double)ceiling ? bound - margin : bound;
    double lowest_by_cells = bound - upper_bound_cell_error(from->upper_bound);
    ForwardResult result = dive(budget, from, &collector, next, margin);
    for (int64_t before = FEW_LABELS; !is_hopeless && !result.plan;) {
        bool is_last = !(next > (double)max64(floor, 0));
        int64_t kept = collector.kept;
        /* Further down, it is the credit that makes the bound loose, and finer cells would not help. */
        int64_t most_labels = next > lowest_by_cells ? from->most_labels : 0;
        result = run_above(budget, from, &collector, is_last ? floor : (CaravanMoney)next, most_labels);
        if (result.plan || result.gave_up || is_last) break;
        int64_t labels = max64(collector.kept - kept, FEW_LABELS);
        double doublings = log2((double)labels / (double)before);
        fall *= doublings > 0 ? fmax(0.7, fmin(labels > MANY_LABELS ? 4 : 2.5, 1.6 / doublings)) : 2.5;
        before = labels;
        bound = next;
        next -= fall;
    }
    result.nodes = collector.kept;
    result.bound = result.plan ? result.payoff : (CaravanMoney)fmax(bound, 0);
    budget_clear(scratch);
    return result;
}
