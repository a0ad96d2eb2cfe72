/* The time-expanded flow model, written out in docs/methods.md.
 *
 * State: a binary for each step that could lie on a timely walk, and for each day the boxes bought, the
 * stock and the funds.
 * Cost: days x borders columns; solving it is exponential in the worst case.
 * Why it is right: one unit of flow from the start is exactly one legal schedule, and the rest is the
 * ledger's arithmetic. It uses the map as it is, and nothing of the search's reasoning. */
#include "milp/model.h"

#include "core/play.h"

/* The rows that a day's steps have terms in. */
typedef struct {
    int stock[GOODS], funds, shop;
} DayRows;

typedef struct {
    Model model;
    CaravanBudget *budget;
    const CaravanLevel *level;
    int most_choices;
    const int *to_end;
    int *leave, *next_leave; /* by place: the row that balances its flow, or -1 if it cannot be reached */
    int stock[GOODS], funds; /* the columns of the day before */
} Builder;

static const char *const good_names[GOODS] = {"water", "food"};

static CaravanMoney money_unit(const CaravanRules *rules) {
    const Pair prices[] = {rules->price, rules_village_price(rules, 1), rules_refund_price(rules)};
    CaravanMoney unit = gcd64(CARAVAN_COIN, gcd64(rules->initial_funds, rules->mine_income));
    for (size_t i = 0; i < sizeof prices / sizeof *prices; i++)
        unit = gcd64(unit, gcd64(prices[i].water, prices[i].food));
    return unit;
}

static int add_row(Builder *builder, Sense sense, int64_t limit, const char *name, int day) {
    return program_constraint(&builder->model.program, sense, limit,
                              budget_text(builder->budget, "%s_%d", name, day));
}

static int add_column(Builder *builder, int64_t most, bool whole, const char *prefix, const char *name,
                      int day) {
    Column column = {
        .most = most, .branch = whole, .name = budget_text(builder->budget, "%s%s_%d", prefix, name, day)};
    return program_column(&builder->model.program, column);
}

/* Today's stock and funds are yesterday's, plus purchases, less the terms that the steps add. */
static DayRows add_ledger_day(Builder *builder, int day) {
    Program *program = &builder->model.program;
    const CaravanRules *rules = builder->level->rules;
    Pair price = pair_over(rules_price(rules, day, 1), builder->model.unit);
    DayRows rows = {.funds = add_row(builder, EXACTLY, day ? 0 : rules->initial_funds / builder->model.unit,
                                     "cash", day)};
    rows.shop = add_row(builder, AT_MOST, day ? 0 : rules->load_limit, "shop", day);
    int load = add_row(builder, AT_MOST, rules->load_limit, "load", day);
    builder->model.purchases[day] = program->columns.count;
    /* Purchases are whole when stocks are. Branching on them only shifts a fraction to another day. */
    for (int good = 0; good < GOODS; good++)
        add_column(builder, pair_get(rules_capacity(rules), good), false, "buy_", good_names[good], day);
    for (int good = 0; good < GOODS; good++) {
        int bought = builder->model.purchases[day] + good;
        int stock =
            add_column(builder, pair_get(rules_capacity(rules), good), true, "", good_names[good], day);
        rows.stock[good] = add_row(builder, EXACTLY, 0, good ? "eat" : "drink", day);
        program_term(program, rows.stock[good], stock, 1);
        program_term(program, rows.stock[good], bought, -1);
        program_term(program, rows.funds, bought, pair_get(price, good));
        program_term(program, rows.shop, bought, pair_get(rules->weight, good));
        program_term(program, load, stock, pair_get(rules->weight, good));
        if (day) program_term(program, rows.stock[good], builder->stock[good], -1);
        builder->stock[good] = stock;
        /* The day is consumed before anything is bought. */
        int covered = add_row(builder, AT_LEAST, 0, good ? "fed" : "watered", day);
        program_term(program, covered, stock, 1);
        program_term(program, covered, bought, -1);
    }
    if (day) program_term(program, rows.funds, builder->funds, -1);
    builder->funds = add_column(builder, PROGRAM_UNBOUNDED, false, "", "funds", day);
    program_term(program, rows.funds, builder->funds, 1);
    return rows;
}

static int balance_row(Builder *builder, int *rows, int day, int place) {
    if (rows[place] < 0)
        rows[place] = program_constraint(&builder->model.program, EXACTLY, day == 0,
                                         budget_text(builder->budget, "flow_%d_%d", day, place + 1));
    return rows[place];
}

static void add_choice(Builder *builder, const DayRows *rows, int from, Choice choice) {
    const CaravanLevel *level = builder->level;
    Program *program = &builder->model.program;
    if (builder->model.choices.count == builder->most_choices)
        budget_fail(
            builder->budget, CARAVAN_LIMIT, "/options/method",
            "The integer program would have over %d binary variables. Use fewer days or regions, or the "
            "default search.",
            builder->most_choices);
    const char *name = budget_text(builder->budget, "%s_%d_%d_%d", caravan_action_name(choice.action),
                                   choice.day, from + 1, choice.place + 1);
    choice.column = program_column(program, (Column){.most = 1, .branch = true, .name = name});
    PUSH(builder->budget, builder->model.choices) = choice;

    Pair use = rules_use(level->rules, level->weather->known[choice.day - 1], choice.action, 1);
    for (int good = 0; good < GOODS; good++)
        program_term(program, rows->stock[good], choice.column, pair_get(use, good));
    program_term(program, rows->funds, choice.column,
                 -rules_income(level->rules, choice.action, 1) / builder->model.unit);
    program_term(program, builder->leave[from], choice.column, 1);
    if (choice.place == level->end) return;
    program_term(program, balance_row(builder, builder->next_leave, choice.day, choice.place), choice.column,
                 -1);
    if (level_is_village(level, choice.place))
        program_term(program, rows->shop, choice.column, -level->rules->load_limit);
}

/* Only steps after which `moves_left` moves can still reach the end. */
static void add_steps(Builder *builder, const DayRows *rows, int day, int from, int moves_left) {
    const Graph *steps = level_steps(builder->level);
    if (builder->to_end[from] <= moves_left) {
        add_choice(builder, rows, from, (Choice){.day = day, .place = from, .action = CARAVAN_STAY});
        if (level_is_mine(builder->level, from))
            add_choice(builder, rows, from, (Choice){.day = day, .place = from, .action = CARAVAN_MINE});
    }
    if (!rules_allow_move(builder->level->weather->known[day - 1])) return;
    for (int arc = steps->first[from]; arc < steps->first[from + 1]; arc++)
        if (builder->to_end[steps->to[arc]] <= moves_left)
            add_choice(builder, rows, from,
                       (Choice){.day = day, .place = steps->to[arc], .action = CARAVAN_MOVE});
}

static void add_days(Builder *builder) {
    const CaravanLevel *level = builder->level;
    int places = level_steps(level)->nodes, moves_left = level_calm_days(level);
    for (int place = 0; place < places; place++) builder->leave[place] = builder->next_leave[place] = -1;
    add_ledger_day(builder, 0);
    if (level->start != level->end) balance_row(builder, builder->leave, 0, level->start);
    for (int day = 1; day <= level_days(level); day++) {
        budget_poll(builder->budget);
        DayRows rows = add_ledger_day(builder, day);
        moves_left -= rules_allow_move(level->weather->known[day - 1]);
        for (int place = 0; place < places; place++)
            if (builder->leave[place] >= 0) add_steps(builder, &rows, day, place, moves_left);
        for (int place = 0; place < places; place++) {
            builder->leave[place] = builder->next_leave[place];
            builder->next_leave[place] = -1;
        }
    }
}

Model model_build(CaravanBudget *budget, const CaravanLevel *level, int most_choices) {
    const Graph *steps = level_steps(level);
    Builder builder = {.model = {.program = {.budget = budget},
                                 .purchases = NEW(budget, int, level_days(level) + 1),
                                 .unit = money_unit(level->rules)},
                       .budget = budget,
                       .level = level,
                       .most_choices = most_choices,
                       .to_end = graph_distances(budget, steps, level->end, -1),
                       .leave = NEW(budget, int, steps->nodes),
                       .next_leave = NEW(budget, int, steps->nodes)};
    add_days(&builder);
    Column *columns = builder.model.program.columns.items;
    columns[builder.funds].gain = 1;
    for (int good = 0; good < GOODS; good++)
        columns[builder.stock[good]].gain =
            pair_get(rules_refund_price(level->rules), good) / builder.model.unit;
    return builder.model;
}

CaravanPlan *model_plan(const Model *model, const CaravanLevel *level, const int64_t *values) {
    CaravanPlan *plan = plan_new(model->program.budget, level_days(level) + 1);
    plan->length = 1;
    plan->steps[0]->place = level->start;
    for (const Choice *choice = model->choices.items;
         choice && choice < model->choices.items + model->choices.count; choice++)
        if (values[choice->column])
            *plan->steps[plan->length++] = (CaravanStep){.action = choice->action, .place = choice->place};
    for (int day = 0; day < plan->length; day++)
        plan->steps[day]->buy = (Pair){values[model->purchases[day]], values[model->purchases[day] + 1]};
    return plan;
}
