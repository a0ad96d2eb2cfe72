/* The best purchases for a fixed schedule. Under the contest's rules they have a closed form
 * (solo/search/purchases.h). Otherwise they are an integer program. A dot is a sum over water and food.
 *
 * State: the schedule's visits to shops, i = 0 (day 0), 1, ..., n, with U_i used and I_i earned on reaching
 * shop i, and U_(n+1) used in all. With B_i the boxes bought up to and including shop i, and C_i the sum of
 * price_j . (B_j - B_(j-1)) for j up to i, the program is
 *
 *     maximise   refund . B_n - C_n
 *     such that  B_(i-1) <= B_i, and equal in a good that shop i lacks,
 *                U_(i+1) <= B_i,   weight . (B_i - U_i) <= load,   C_i <= funds + I_i,   B_i whole.
 *
 * Cost: one small program for each distinct list of visits; many schedules share one. GLPK gets a fixed
 * number of shops and nodes, not a time, so that the answer never depends on the clock.
 * Why it is right: between shops the stock only falls and the funds only rise, so these are all the rules.
 * A solution is rechecked exactly, and one that is not proven best comes with a bound. */
#include "rivals/known/purchases.h"

#include "base/index.h"
#include "base/program.h"
#include "play/play.h"
#include "solo/search/purchases.h"

enum { MOST_VISITS = 64, MOST_NODES = 200 };

/* It has no padding, since a list of them is a key. */
typedef struct {
    int64_t site;      /* -1 on day 0 */
    Pair used, needed; /* in all: on reaching this shop, and on reaching the next or the end */
    CaravanMoney earned;
} Visit;

typedef struct {
    Visit *items;
    int *days;
    int count;
    CaravanMoney earned; /* in all */
} Visits;

/* A gain is the refund of all that is bought, less its cost. */
typedef struct {
    const int64_t *bought; /* B, by visit and good; NULL if none was found */
    CaravanMoney gain;
    double most_gain; /* if it is not proven */
    bool is_proven;
} Solved;

struct Purchaser {
    CaravanBudget *budget, *scratch;
    const Model *model;
    bool is_uniform;
    ScaledModel scaled; /* if it is */
    CaravanMoney ceiling, unit;
    Index seen;
    LIST(Solved) solved;
};

Purchaser *purchaser_new(CaravanBudget *budget, const Model *model, CaravanMoney ceiling) {
    Pair refund = model_refund_price(model);
    Purchaser purchaser = {.budget = budget,
                           .scratch = budget_scratch(budget),
                           .model = model,
                           .is_uniform = model_is_uniform(model),
                           .ceiling = ceiling,
                           .unit =
                               max64(gcd64(model_money_unit(model), gcd64(refund.water, refund.food)), 1)};
    if (purchaser.is_uniform) purchaser.scaled = scaled_model_of(budget, model);
    return COPY(budget, Purchaser, &purchaser, 1);
}

int purchaser_programs(const Purchaser *purchaser) {
    return purchaser->solved.count;
}

static Visits list_visits(CaravanBudget *budget, const Model *model, const CaravanPlan *plan,
                          const CaravanRow *rows) {
    Visits visits = {
        .items = NEW(budget, Visit, plan->length), .days = NEW(budget, int, plan->length), .count = 1};
    visits.items[0].site = -1;
    for (int day = 1; day < plan->length; day++) {
        Visit *last = &visits.items[visits.count - 1];
        int place = plan->steps[day]->place;
        last->needed = pair_add(last->needed, rows[day].used);
        visits.earned += rows[day].income;
        if (day + 1 == plan->length || !model_has_shop(model, place)) continue;
        visits.days[visits.count] = day;
        visits.items[visits.count++] = (Visit){.site = model->site_at[place],
                                               .used = last->needed,
                                               .needed = last->needed,
                                               .earned = visits.earned};
    }
    return visits;
}

static const Shop *shop_of(const Model *model, const Visit *visit) {
    return visit->site < 0 ? &model->opening : &model->sites[visit->site].shop;
}

/* In money units: what one more box in B_column adds to C_last. */
static int64_t cost_factor(const Purchaser *purchaser, const Visit *visits, int column, int last, int good) {
    CaravanMoney price = pair_get(shop_of(purchaser->model, &visits[column])->price, good);
    if (column < last) price -= pair_get(shop_of(purchaser->model, &visits[column + 1])->price, good);
    return price / purchaser->unit;
}

static void add_visit(Program *program, const Purchaser *purchaser, const Visits *visits, int i) {
    const Model *model = purchaser->model;
    const Visit *visit = &visits->items[i];
    int last = visits->count - 1;
    int load = program_constraint(program, AT_MOST, model->load_limit + model_load(model, visit->used), NULL);
    int funds = program_constraint(program, AT_MOST, (model->funds + visit->earned) / purchaser->unit, NULL);
    for (int good = 0; good < GOODS; good++) {
        int64_t refund = i == last ? pair_get(model_refund_price(model), good) / purchaser->unit : 0;
        int bought = program_column(
            program, (Column){.least = pair_get(visit->needed, good),
                              .most = pair_get(pair_add(visit->used, model->capacity), good),
                              .gain = refund - cost_factor(purchaser, visits->items, i, last, good),
                              .branch = true});
        program_term(program, load, bought, pair_get(model->weight, good));
        for (int j = 0; j <= i; j++)
            program_term(program, funds, j * GOODS + good, cost_factor(purchaser, visits->items, j, i, good));
        if (i == 0) continue;
        int rising =
            program_constraint(program, shop_of(model, visit)->sells[good] ? AT_LEAST : EXACTLY, 0, NULL);
        program_term(program, rising, bought, 1);
        program_term(program, rising, bought - GOODS, -1);
    }
}

static Solved solve_program(const Purchaser *purchaser, const Visits *visits) {
    Program program = {.budget = purchaser->scratch};
    for (int i = 0; i < visits->count; i++) add_visit(&program, purchaser, visits, i);
    ProgramAnswer answer = program_solve(&program, MOST_NODES);
    /* A program that the clock cut short must not pass for one that ran out of nodes. */
    budget_poll(purchaser->budget);
    Solved solved = {.gain = answer.objective * purchaser->unit,
                     .most_gain = (answer.bound + fabs(answer.bound) * 1e-9 + 1) * (double)purchaser->unit,
                     .is_proven = answer.status == CARAVAN_OPTIMAL || answer.status == CARAVAN_INFEASIBLE};
    if (answer.values) solved.bought = COPY(purchaser->budget, int64_t, answer.values, program.columns.count);
    budget_clear(purchaser->scratch);
    return solved;
}

/* No refund is above the base price, so with day 0's shop alone it is best to buy just what is used. */
static Solved buy_once(CaravanBudget *budget, const Model *model, Pair needed) {
    CaravanMoney cost = pair_dot(model->opening.price, needed);
    const int64_t bought[GOODS] = {[WATER] = needed.water, [FOOD] = needed.food};
    return (Solved){.bought = cost <= model->funds ? COPY(budget, int64_t, bought, GOODS) : NULL,
                    .gain = model_refund(model, needed) - cost,
                    .is_proven = true};
}

static Solved solve_visits(CaravanBudget *budget, Purchaser *purchaser, const Visits *visits) {
    const Model *model = purchaser->model;
    for (const Visit *visit = visits->items; visit < visits->items + visits->count; visit++) {
        Pair leg = pair_sub(visit->needed, visit->used);
        if (!pair_within(leg, model->capacity) || model_load(model, leg) > model->load_limit)
            return (Solved){.is_proven = true};
    }
    if (visits->count == 1) return buy_once(budget, model, visits->items[0].needed);
    if (visits->count > MOST_VISITS) return (Solved){.most_gain = INFINITY};
    int at =
        index_add(purchaser->budget, &purchaser->seen, visits->items, (size_t)visits->count * sizeof(Visit));
    if (at == purchaser->solved.count) {
        Solved solved = solve_program(purchaser, visits);
        PUSH(purchaser->budget, purchaser->solved) = solved;
    }
    return purchaser->solved.items[at];
}

static Purchases by_program(CaravanBudget *budget, Purchaser *purchaser, CaravanPlan *plan,
                            const CaravanRow *rows) {
    const Model *model = purchaser->model;
    Visits visits = list_visits(budget, model, plan, rows);
    Solved solved = solve_visits(budget, purchaser, &visits);
    if (solved.is_proven && !solved.bought) return (Purchases){.bound = NO_PURCHASES};
    CaravanMoney before_gain =
        model->funds + visits.earned - model_refund(model, visits.items[visits.count - 1].needed);
    Purchases purchases = {.plan = solved.bought ? plan : NULL, .payoff = before_gain + solved.gain};
    purchases.bound = solved.is_proven ? purchases.payoff
                                       : (CaravanMoney)fmin((double)purchaser->ceiling,
                                                            (double)before_gain + solved.most_gain);
    if (!solved.bought) return purchases;
    for (int day = 0; day < plan->length; day++) plan->steps[day]->buy = (Pair){0, 0};
    Pair before = {0, 0};
    for (int i = 0; i < visits.count; i++) {
        Pair bought = {solved.bought[i * GOODS + WATER], solved.bought[i * GOODS + FOOD]};
        plan->steps[visits.days[i]]->buy = pair_sub(bought, before);
        before = bought;
    }
    return purchases;
}

/* It leaves no box over. */
static Purchases by_closed_form(CaravanBudget *budget, const Purchaser *purchaser, CaravanPlan *plan,
                                const CaravanRow *rows) {
    const Model *model = purchaser->model;
    if (purchases_late(budget, model, &purchaser->scaled, rows, plan) != SUPPLIED)
        return (Purchases){.bound = NO_PURCHASES};
    CaravanMoney payoff = model->funds;
    for (int day = 0; day < plan->length; day++)
        payoff += rows[day].income -
                  pair_dot(model_shop(model, day, plan->steps[day]->place)->price, plan->steps[day]->buy);
    return (Purchases){.plan = plan, .payoff = payoff, .bound = payoff};
}

Purchases purchases_best(CaravanBudget *budget, Purchaser *purchaser, const CaravanPlan *schedule,
                         const CaravanRow *rows) {
    CaravanPlan *plan = plan_copy(budget, schedule, schedule->length);
    return purchaser->is_uniform ? by_closed_form(budget, purchaser, plan, rows)
                                 : by_program(budget, purchaser, plan, rows);
}
