/* The cheapest purchases for a fixed schedule of actions. A schedule that calls at one village has two
 * shops, day 0's and that one, and so four numbers to choose. A dot is a sum over water and food.
 *
 * State: the schedule's shops i = 0 (day 0), 1, ..., n, with U_i used and I_i earned on reaching shop i,
 * and U_(n+1) used in all. With B_i the boxes bought up to and including shop i, the program is
 *
 *     minimise   base . B_0 + village . (B_n - B_0)
 *     such that  B_(i-1) <= B_i,   U_(i+1) <= B_i <= U_(n+1),   weight . (B_i - U_i) <= load,
 *                base . B_0 + village . (B_i - B_0) <= funds + I_i,   B_i whole.
 *
 * Cost: tens of microseconds for a few shops. GLPK gets a fixed number of shops and nodes, not a time,
 * so that the answer never depends on the clock.
 * Why it is right: feasible_set.c solves the same program in closed form, and each checks the other. */
#include "solo/search/purchases.h"

#include "base/program.h"
#include "solo/search/feasible_set.h"

enum { MOST_SHOPS = 64, MOST_NODES = 50 };

typedef struct {
    int day;
    Pair used, needed; /* in all: on reaching this shop, and on reaching the next or the end */
    Score income;
} ShopVisit;

typedef struct {
    ShopVisit *items;
    int count; /* 0 if some day alone is too heavy */
    Pair total;
} ShopVisits;

static ShopVisits list_shops(CaravanBudget *budget, const Model *model, const ScaledModel *scaled,
                             const CaravanRow *rows, const CaravanPlan *plan) {
    ShopVisits shops = {.items = NEW(budget, ShopVisit, plan->length), .count = 1};
    CaravanMoney earned = 0;
    for (int day = 1; day < plan->length; day++) {
        ActionCost cost = *scaled_action(scaled, day, plan->steps[day]->action);
        if (rows && cost.possible) {
            cost.use = rows[day].used;
            cost.possible = model_load(model, cost.use) <= scaled->load;
        }
        if (!cost.possible) return (ShopVisits){0};
        shops.total = pair_add(shops.total, cost.use);
        /* Prices are whole money units, so the part of a money unit in a sum of shares pays for nothing. */
        if (rows)
            earned += rows[day].income;
        else if (plan->steps[day]->action == CARAVAN_MINE)
            earned += model_usual_income(model);
        Score income = earned / scaled->money_unit * scaled->unit_score;
        shops.items[shops.count - 1].needed = shops.total;
        if (day + 1 < plan->length && model_has_shop(model, plan->steps[day]->place))
            shops.items[shops.count++] = (ShopVisit){.day = day, .used = shops.total, .income = income};
    }
    return shops;
}

Supply purchases_late(CaravanBudget *budget, const Model *model, const ScaledModel *scaled,
                      const CaravanRow *rows, CaravanPlan *plan) {
    ShopVisits shops = list_shops(budget, model, scaled, rows, plan);
    if (!shops.count) return TOO_HEAVY;
    FeasibleSet feasible = feasible_set_open(scaled, shops.items[0].needed);
    for (const ShopVisit *shop = shops.items; shop < shops.items + shops.count; shop++) {
        if (pair_dot(scaled->weight, pair_sub(shop->needed, shop->used)) > scaled->load) return TOO_HEAVY;
        if (shop->day) feasible_set_add_leg(scaled, &feasible, shop->used, shop->needed, shop->income);
    }
    Pair bought;
    if (feasible_set_best(scaled, &feasible, shops.total, &bought) < 0) return TOO_DEAR;
    for (int day = 0; day < plan->length; day++) plan->steps[day]->buy = day ? (Pair){0, 0} : bought;
    for (int i = 1; i < shops.count; i++) {
        plan->steps[shops.items[i].day]->buy = pair_excess(shops.items[i].needed, bought);
        bought = pair_max(bought, shops.items[i].needed);
    }
    return SUPPLIED;
}

/* In money units: what one more box in B_column adds to the cost of everything up to shop `last`. */
static int64_t cost_factor(const ScaledModel *scaled, int column, int last, int good) {
    if (column == 0 && last == 0) return pair_get(scaled->base, good) / scaled->unit_score;
    if (column == 0) return -pair_get(scaled->saving, good) / scaled->unit_score;
    return column == last ? pair_get(scaled->village, good) / scaled->unit_score : 0;
}

static void add_shop(Program *program, const ScaledModel *scaled, const ShopVisits *shops, int i) {
    const ShopVisit *shop = &shops->items[i];
    int load =
        program_constraint(program, AT_MOST, scaled->load + pair_dot(scaled->weight, shop->used), NULL);
    int funds =
        program_constraint(program, AT_MOST, (scaled->funds + shop->income) / scaled->unit_score, NULL);
    for (int good = 0; good < GOODS; good++) {
        int bought = program_column(program, (Column){.least = pair_get(shop->needed, good),
                                                      .most = pair_get(shops->total, good),
                                                      .gain = -cost_factor(scaled, i, shops->count - 1, good),
                                                      .branch = true});
        program_term(program, load, bought, pair_get(scaled->weight, good));
        program_term(program, funds, bought, cost_factor(scaled, i, i, good));
        if (i == 0) continue;
        program_term(program, funds, good, cost_factor(scaled, 0, i, good));
        int rising = program_constraint(program, AT_LEAST, 0, NULL);
        program_term(program, rising, bought, 1);
        program_term(program, rising, bought - GOODS, -1);
    }
}

void purchases_by_program(CaravanBudget *budget, const Model *model, const ScaledModel *scaled,
                          CaravanPlan *plan) {
    ShopVisits shops = list_shops(budget, model, scaled, NULL, plan);
    if (shops.count > MOST_SHOPS) return;
    Program program = {.budget = budget};
    Score cost = 0;
    for (int i = 0; i < shops.count; i++) {
        add_shop(&program, scaled, &shops, i);
        cost += pair_dot(i ? scaled->village : scaled->base, plan->steps[shops.items[i].day]->buy);
    }
    ProgramAnswer answer = program_solve(&program, MOST_NODES);
    if (!answer.values) return;
    budget_insist(budget, -answer.objective >= cost / scaled->unit_score, "no purchases beat the search's");
    if (-answer.objective != cost / scaled->unit_score) return;
    Pair before = {0, 0};
    for (int i = 0, column = 0; i < shops.count; i++, column += GOODS) {
        Pair bought = {answer.values[column], answer.values[column + 1]};
        plan->steps[shops.items[i].day]->buy = pair_sub(bought, before);
        before = bought;
    }
}
