/* The best purchases for a fixed schedule, as an integer program. A dot is a sum over water and food.
 *
 * State: the schedule's visits to shops, i = 0 (day 0), 1, ..., n, with U_i used and I_i earned on reaching
 * shop i, and U_(n+1) used in all. With B_i the boxes bought up to and including shop i, and C_i the sum of
 * price_j . (B_j - B_(j-1)) for j up to i, the program is
 *
 *     maximise   refund . B_n - C_n
 *     such that  B_(i-1) <= B_i, and equal in a good that shop i lacks,
 *                U_(i+1) <= B_i,   weight . (B_i - U_i) <= load,   C_i <= funds + I_i,   B_i whole.
 *
 * Cost: tens of microseconds for a few shops. GLPK gets a fixed number of shops and nodes, not a time, so
 * that the answer never depends on the clock.
 * Why it is right: between shops the stock only falls and the funds only rise, so these are all the rules. A
 * solution is rechecked exactly, and one that is not proven best comes with a bound. */
#include "play/visits.h"

#include "base/program.h"

#include <math.h>

enum { MOST_VISITS = 64 };

ShopVisits visits_of(CaravanBudget *budget, const Model *model, const CaravanPlan *schedule,
                     const CaravanRow *rows) {
    ShopVisits visits = {.items = NEW(budget, ShopVisit, schedule->length),
                         .days = NEW(budget, int, schedule->length),
                         .count = 1};
    visits.items[0].site = -1;
    for (int day = 1; day < schedule->length; day++) {
        ShopVisit *last = &visits.items[visits.count - 1];
        Step step = model_planned_step(model, day, model->weather.known[day - 1],
                                       schedule->steps[day - 1].place, &schedule->steps[day]);
        last->needed = pair_add(last->needed, rows ? rows[day].used : step.use);
        visits.earned += rows ? rows[day].income : step.income;
        if (step.obstacle || model_load(model, pair_sub(last->needed, last->used)) > model->load_limit)
            return (ShopVisits){0};
        if (day + 1 == schedule->length || !model_has_shop(model, day, step.place)) continue;
        visits.days[visits.count] = day;
        visits.items[visits.count++] = (ShopVisit){.site = model->site_at[step.place],
                                                   .used = last->needed,
                                                   .needed = last->needed,
                                                   .earned = visits.earned};
    }
    return visits;
}

typedef struct {
    Program program;
    const Model *model;
    const ShopVisits *visits;
    CaravanMoney unit;
} Builder;

static const Shop *shop_of(const Builder *builder, int visit) {
    int64_t site = builder->visits->items[visit].site;
    return site < 0 ? &builder->model->opening : &builder->model->sites[site].shop;
}

/* In money units: what one more box in B_column adds to C_last. */
static int64_t cost_factor(const Builder *builder, int column, int last, int good) {
    CaravanMoney price = pair_get(shop_of(builder, column)->price, good);
    if (column < last) price -= pair_get(shop_of(builder, column + 1)->price, good);
    return price / builder->unit;
}

/* More than is used is worth buying only under its refund. */
static int64_t most_bought(const Builder *builder, const ShopVisit *visit, int good) {
    const Model *model = builder->model;
    bool pays = pair_get(model_cheapest_price(model), good) < pair_get(model_refund_price(model), good);
    return pair_get(pays ? pair_add(visit->used, model->capacity)
                         : builder->visits->items[builder->visits->count - 1].needed,
                    good);
}

static void add_visit(Builder *builder, int i) {
    Program *program = &builder->program;
    const Model *model = builder->model;
    const ShopVisit *visit = &builder->visits->items[i];
    int last = builder->visits->count - 1;
    int load = program_constraint(program, AT_MOST, model->load_limit + model_load(model, visit->used), NULL);
    int funds = program_constraint(program, AT_MOST, (model->funds + visit->earned) / builder->unit, NULL);
    for (int good = 0; good < GOODS; good++) {
        int64_t refund = i == last ? pair_get(model_refund_price(model), good) / builder->unit : 0;
        int bought = program_column(program, (Column){.least = pair_get(visit->needed, good),
                                                      .most = most_bought(builder, visit, good),
                                                      .gain = refund - cost_factor(builder, i, last, good),
                                                      .branch = true});
        program_term(program, load, bought, pair_get(model->weight, good));
        for (int j = 0; j <= i; j++)
            program_term(program, funds, j * GOODS + good, cost_factor(builder, j, i, good));
        if (i == 0) continue;
        int rising =
            program_constraint(program, shop_of(builder, i)->sells[good] ? AT_LEAST : EXACTLY, 0, NULL);
        program_term(program, rising, bought, 1);
        program_term(program, rising, bought - GOODS, -1);
    }
}

Shopping visits_shop(CaravanBudget *budget, const Model *model, const ShopVisits *visits, int most_nodes) {
    if (visits->count > MOST_VISITS) return (Shopping){.most_gain = INFINITY};
    Pair refund = model_refund_price(model);
    Builder builder = {.program = {.budget = budget},
                       .model = model,
                       .visits = visits,
                       .unit = max64(gcd64(model_money_unit(model), gcd64(refund.water, refund.food)), 1)};
    for (int i = 0; i < visits->count; i++) add_visit(&builder, i);
    ProgramAnswer answer = program_solve(&builder.program, most_nodes);
    /* A program that the clock cut short must not pass for one that ran out of nodes. */
    budget_poll(budget);
    return (Shopping){.bought = answer.values,
                      .gain = answer.objective * builder.unit,
                      .most_gain = (answer.bound + fabs(answer.bound) * 1e-9 + 1) * (double)builder.unit,
                      .is_proven = answer.status == CARAVAN_OPTIMAL || answer.status == CARAVAN_INFEASIBLE};
}

void visits_write(const ShopVisits *visits, const int64_t *bought, CaravanPlan *plan) {
    for (int day = 0; day < plan->length; day++) plan->steps[day].buy = (Pair){0, 0};
    Pair before = {0, 0};
    for (int i = 0; i < visits->count; i++, bought += GOODS) {
        Pair so_far = {bought[WATER], bought[FOOD]};
        plan->steps[visits->days[i]].buy = pair_sub(so_far, before);
        before = so_far;
    }
}
