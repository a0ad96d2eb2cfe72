/* A level as a flow through a time-expanded graph. docs/methods.md has the program in mathematics.
 *
 * That graph has a copy of each place for each day, and an arc for each step from one day's copy to the
 * next day's. The binary column move_3_24_23 is 1 if day 3 is spent walking from place 24 to place 23. One
 * unit of flow leaves the start, and a row for each copy says that what enters it also leaves.
 *
 * State: a binary for each step that could lie on a timely walk, and for each day the boxes bought in
 * each kind of shop, the stock, the items and the funds.
 * Cost: days x borders columns; solving it is exponential in the worst case.
 * Why it is right: one unit of flow from the start is exactly one legal schedule, and the rest is the
 * ledger's arithmetic. It uses the map as it is, and nothing of the search's reasoning. */
#include "solo/milp/formulation.h"

#include "play/play.h"

/* The rows that a day's steps have terms in. */
typedef struct {
    int stock[GOODS], funds, load;
    int shops; /* the first of one for each kind of shop */
    int items[CARAVAN_MAX_ITEMS], held[CARAVAN_MAX_ITEMS];
} DayRows;

typedef struct {
    Formulation formulation;
    CaravanBudget *budget;
    const Model *model;
    int most_choices;
    int *leave, *next_leave; /* by place: the row that balances its flow, or -1 if it cannot be reached */
    int stock[GOODS], items[CARAVAN_MAX_ITEMS], funds; /* the columns of the day before */
} Builder;

static const char *const good_names[GOODS] = {"water", "food"};

static CaravanMoney money_unit(const Model *model) {
    const Pair prices[] = {model->opening.price, model_usual_shop(model)->price, model_refund_price(model)};
    CaravanMoney unit = gcd64(CARAVAN_COIN, gcd64(model->funds, model_usual_income(model)));
    for (size_t i = 0; i < sizeof prices / sizeof *prices; i++)
        unit = gcd64(unit, gcd64(prices[i].water, prices[i].food));
    for (int i = 0; i < model->item_count; i++) unit = gcd64(unit, model_item(model, i)->value);
    return gcd64(unit, model_money_unit(model));
}

/* Shops that sell the same goods at the same prices share their columns. The count if it is not listed. */
static int kind_of_shop(const Formulation *formulation, const Shop *shop) {
    int kind = 0;
    while (kind < formulation->shops.count && !shops_are_alike(formulation->shops.items[kind], shop)) kind++;
    return kind;
}

static void list_shops(CaravanBudget *budget, const Model *model, Formulation *formulation) {
    PUSH(budget, formulation->shops) = model_usual_shop(model);
    for (int place = 0; place < model->locations; place++) {
        const Shop *shop = &model_site(model, place)->shop;
        if (shop->is_open && kind_of_shop(formulation, shop) == formulation->shops.count)
            PUSH(budget, formulation->shops) = shop;
    }
}

static int shops_on(const Formulation *formulation, int day) {
    return day ? formulation->shops.count : 1;
}

static int purchase_column(const Formulation *formulation, int day, int kind, int good) {
    return formulation->purchases[day] + GOODS * kind + good;
}

static int add_row(Builder *builder, Sense sense, int64_t limit, const char *name, int day) {
    return program_constraint(&builder->formulation.program, sense, limit,
                              budget_text(builder->budget, "%s_%d", name, day));
}

static int add_column(Builder *builder, int64_t most, bool whole, const char *prefix, const char *name,
                      int day) {
    Column column = {
        .most = most, .branch = whole, .name = budget_text(builder->budget, "%s%s_%d", prefix, name, day)};
    return program_column(&builder->formulation.program, column);
}

static const Shop *shop_of_kind(const Builder *builder, int day, int kind) {
    return day ? builder->formulation.shops.items[kind] : &builder->model->opening;
}

/* A price that no funds reach is left out, since it would swamp the others in floating point. */
static bool can_be_bought(const Builder *builder, const Shop *shop, int good) {
    return shop->sells[good] && pair_get(shop->price, good) <= model_ceiling(builder->model);
}

/* Purchases are whole when stocks are, since a day ends at one shop at most. Branching on them only shifts a
 * fraction to another day. */
static void add_purchases(Builder *builder, int day) {
    const Formulation *formulation = &builder->formulation;
    formulation->purchases[day] = formulation->program.columns.count;
    for (int kind = 0; kind < shops_on(formulation, day); kind++) {
        const char *prefix = kind ? budget_text(builder->budget, "buy%d_", kind) : "buy_";
        for (int good = 0; good < GOODS; good++) {
            bool is_sold = can_be_bought(builder, shop_of_kind(builder, day, kind), good);
            add_column(builder, is_sold ? pair_get(builder->model->capacity, good) : 0, false, prefix,
                       good_names[good], day);
        }
    }
}

static void add_good(Builder *builder, DayRows *rows, int day, int good) {
    Formulation *formulation = &builder->formulation;
    Program *program = &formulation->program;
    const Model *model = builder->model;
    int stock = add_column(builder, pair_get(model->capacity, good), true, "", good_names[good], day);
    rows->stock[good] = add_row(builder, EXACTLY, 0, good ? "eat" : "drink", day);
    /* The day is consumed before anything is bought. */
    int covered = add_row(builder, AT_LEAST, 0, good ? "fed" : "watered", day);
    program_term(program, rows->stock[good], stock, 1);
    program_term(program, covered, stock, 1);
    program_term(program, rows->load, stock, pair_get(model->weight, good));
    for (int kind = 0; kind < shops_on(formulation, day); kind++) {
        const Shop *shop = shop_of_kind(builder, day, kind);
        int bought = purchase_column(formulation, day, kind, good);
        program_term(program, rows->stock[good], bought, -1);
        program_term(program, covered, bought, -1);
        if (can_be_bought(builder, shop, good))
            program_term(program, rows->funds, bought, pair_get(shop->price, good) / formulation->unit);
        program_term(program, rows->shops + kind, bought, pair_get(model->weight, good));
    }
    if (day) program_term(program, rows->stock[good], builder->stock[good], -1);
    builder->stock[good] = stock;
}

/* Items go by number, since their names need not be plain words. */
static void add_item(Builder *builder, DayRows *rows, int day, int i) {
    Formulation *formulation = &builder->formulation;
    Program *program = &formulation->program;
    const Item *item = model_item(builder->model, i);
    const char *name = budget_text(builder->budget, "item%d", i + 1);
    int64_t most = builder->model->load_limit / item->weight;
    int count = add_column(builder, most, false, "", name, day);
    rows->items[i] = add_row(builder, EXACTLY, 0, budget_text(builder->budget, "count_%s", name), day);
    program_term(program, rows->items[i], count, 1);
    program_term(program, rows->load, count, item->weight);
    if (day) {
        program_term(program, rows->items[i], builder->items[i], -1);
        /* A day cannot use what it yields. */
        rows->held[i] = add_row(builder, AT_LEAST, 0, budget_text(builder->budget, "held_%s", name), day);
        program_term(program, rows->held[i], builder->items[i], 1);
    } else {
        formulation->packs[i] =
            add_column(builder, item->is_sold ? most / item->pack : 0, true, "packs_", name, day);
        program_term(program, rows->items[i], formulation->packs[i], -item->pack);
        program_term(program, rows->funds, formulation->packs[i], item->price / formulation->unit);
    }
    builder->items[i] = count;
}

/* Today's stock and funds are yesterday's, plus purchases, less the terms that the steps add. */
static DayRows add_ledger_day(Builder *builder, int day) {
    Program *program = &builder->formulation.program;
    const Model *model = builder->model;
    DayRows rows = {
        .funds = add_row(builder, EXACTLY, day ? 0 : model->funds / builder->formulation.unit, "cash", day)};
    rows.shops = add_row(builder, AT_MOST, day ? 0 : model->load_limit, "shop", day);
    for (int kind = 1; kind < shops_on(&builder->formulation, day); kind++)
        add_row(builder, AT_MOST, 0, budget_text(builder->budget, "shop%d", kind), day);
    rows.load = add_row(builder, AT_MOST, model->load_limit, "load", day);
    add_purchases(builder, day);
    for (int good = 0; good < GOODS; good++) add_good(builder, &rows, day, good);
    for (int i = 0; i < model->item_count; i++) add_item(builder, &rows, day, i);
    if (day) program_term(program, rows.funds, builder->funds, -1);
    builder->funds = add_column(builder, PROGRAM_UNBOUNDED, false, "", "funds", day);
    program_term(program, rows.funds, builder->funds, 1);
    return rows;
}

static int balance_row(Builder *builder, int *rows, int day, int place) {
    if (rows[place] < 0)
        rows[place] = program_constraint(&builder->formulation.program, EXACTLY, day == 0,
                                         budget_text(builder->budget, "flow_%d_%d", day, place + 1));
    return rows[place];
}

static void add_choice(Builder *builder, const DayRows *rows, int day, int from, const Step *step) {
    Choice choice = {.day = day, .step = step_in_plan(step)};
    const Model *model = builder->model;
    Program *program = &builder->formulation.program;
    if (builder->formulation.choices.count == builder->most_choices)
        budget_fail(
            builder->budget, CARAVAN_LIMIT, "/options/method",
            "The integer program would have over %d binary variables. Use fewer days or regions, or the "
            "default search.",
            builder->most_choices);
    const char *name =
        budget_text(builder->budget, "%s_%d_%d_%d", (const char *[]){"stay", "move", "mine"}[step->action],
                    choice.day, from + 1, step->place + 1);
    if (step->item) name = budget_text(builder->budget, "%s_item%d", name, step->item);
    choice.column = program_column(program, (Column){.most = 1, .branch = true, .name = name});
    PUSH(builder->budget, builder->formulation.choices) = choice;

    for (int good = 0; good < GOODS; good++)
        program_term(program, rows->stock[good], choice.column, pair_get(step->use, good));
    for (int i = 0; i < model->item_count; i++) {
        int used = step->item == i + 1;
        program_term(program, rows->items[i], choice.column, used - step->yield.count[i]);
        program_term(program, rows->held[i], choice.column, -used);
    }
    program_term(program, rows->funds, choice.column, -step->income / builder->formulation.unit);
    program_term(program, builder->leave[from], choice.column, 1);
    if (step->arrives) return;
    program_term(program, balance_row(builder, builder->next_leave, day, step->place), choice.column, -1);
    const Shop *shop = model_shop(model, day, step->place);
    if (shop->is_open)
        program_term(program, rows->shops + kind_of_shop(&builder->formulation, shop), choice.column,
                     -model->load_limit);
}

/* Only steps whose supplies can be carried, and after which `moves_left` moves can still reach the end. */
static void add_steps(Builder *builder, const DayRows *rows, int day, int from, int moves_left) {
    const Model *model = builder->model;
    Step step;
    FOR_EACH_STEP (step, model, day, model->weather.known[day - 1], from)
        if (step_to_end(model, &step) <= moves_left && model_load(model, step.use) <= model->load_limit)
            add_choice(builder, rows, day, from, &step);
}

static void add_days(Builder *builder) {
    const Model *model = builder->model;
    int places = model->places, moves_left = model_calm_days(model);
    for (int place = 0; place < places; place++) builder->leave[place] = builder->next_leave[place] = -1;
    add_ledger_day(builder, 0);
    if (!model_is_over(model, model->start)) balance_row(builder, builder->leave, 0, model->start);
    for (int day = 1; day <= model->days; day++) {
        budget_poll(builder->budget);
        DayRows rows = add_ledger_day(builder, day);
        moves_left -= model_is_calm(model, day);
        for (int place = 0; place < places; place++)
            if (builder->leave[place] >= 0) add_steps(builder, &rows, day, place, moves_left);
        for (int place = 0; place < places; place++) {
            builder->leave[place] = builder->next_leave[place];
            builder->next_leave[place] = -1;
        }
    }
}

Formulation formulation_build(CaravanBudget *budget, const Model *model, int most_choices) {
    const Graph *steps = &model->moves;
    Builder builder = {.formulation = {.program = {.budget = budget},
                                       .purchases = NEW(budget, int, model->days + 1),
                                       .unit = money_unit(model)},
                       .budget = budget,
                       .model = model,
                       .most_choices = most_choices,
                       .leave = NEW(budget, int, steps->nodes),
                       .next_leave = NEW(budget, int, steps->nodes)};
    list_shops(budget, model, &builder.formulation);
    add_days(&builder);
    Column *columns = builder.formulation.program.columns.items;
    columns[builder.funds].gain = 1;
    for (int good = 0; good < GOODS; good++)
        columns[builder.stock[good]].gain =
            pair_get(model_refund_price(model), good) / builder.formulation.unit;
    for (int i = 0; i < model->item_count; i++)
        columns[builder.items[i]].gain = model_item(model, i)->value / builder.formulation.unit;
    return builder.formulation;
}

CaravanPlan *formulation_plan(const Formulation *formulation, const Model *model, const int64_t *values) {
    CaravanPlan *plan = plan_new(formulation->program.budget, model->days + 1);
    plan->length = 1;
    plan->steps[0].place = model->start;
    for (const Choice *choice = formulation->choices.items;
         choice && choice < formulation->choices.items + formulation->choices.count; choice++)
        if (values[choice->column]) plan->steps[plan->length++] = choice->step;
    for (int day = 0; day < plan->length; day++)
        for (int kind = 0; kind < shops_on(formulation, day); kind++) {
            plan->steps[day].buy.water += values[purchase_column(formulation, day, kind, WATER)];
            plan->steps[day].buy.food += values[purchase_column(formulation, day, kind, FOOD)];
        }
    for (int i = 0; i < model->item_count; i++)
        plan->steps[0].buy_items[i] = (int32_t)(values[formulation->packs[i]] * model_item(model, i)->pack);
    return plan;
}
