/* The decisions that a table recommends to a player who cannot overspend. */
#ifndef SOLVER_SOLO_FORECAST_POLICY_H
#define SOLVER_SOLO_FORECAST_POLICY_H

#include "solo/funded/funded.h"
#include "solo/table/quantise.h"

typedef struct {
    const Model *model; /* the table's, with only the layout's moves */
    const Table *table;
    FundedTable *funded; /* if it is set, it has the values, and `table` is only its survey */
} Policy;

typedef struct {
    Pair buy;    /* before acting */
    Items items; /* held after that purchase */
    Step step;
    double value; /* the money to come in coins, the purchase's cost included */
} Decision;

/* A step by its name alone, which is all that most callers need. */
typedef struct {
    CaravanAction action;
    int location, item;
    double value;
} Choice;

/* For `sky`: nothing is known of the coming day. */
#define UNSEEN ((CaravanSky)CARAVAN_MAX_SKIES)

Policy policy_of(CaravanBudget *budget, const Model *model, const Table *table);

/* Makes what the decisions of this day need readable. A large table gives up its earlier days. */
void policy_seek(CaravanBudget *budget, const Policy *policy, int day);

/* Goes back to the root's day. */
void policy_rewind(CaravanBudget *budget, const Policy *policy, int day);

/* What failing adds for a player with these funds, in coins, by the table's own rounding. */
double policy_failure(const Policy *policy, CaravanMoney funds);

/* Moves a state on by a step. False if the player cannot cover it, or carry its yield. */
static inline bool state_take_step(const Model *model, State *state, CaravanSky sky, const Step *step) {
    if (!pair_within(step->use, state->stock)) return false;
    state->day++;
    state->place = step->place;
    state->memory = weather_after(&model->weather, state->memory, sky);
    state->stock = pair_sub(state->stock, step->use);
    state->funds += step->income;
    return !model->item_count || (step_change_items(step, &state->items) &&
                                  model_load(model, state->stock) <= model_room(model, state->items));
}

/* What arriving in this state adds, in coins. */
static inline double state_refund(const Model *model, const State *state) {
    return caravan_coins(model_refund(model, state->stock) + model_items_value(model, state->items));
}

/* A table with funds has no value where a player can only forfeit them. */
static inline double policy_funded_value(const Policy *policy, const State *state) {
    double value = funded_value(policy->funded, state);
    return isinf(value) && model_forfeits(policy->model) ? policy_failure(policy, state->funds) : value;
}

/* The money to come for a player who is still in the game, in coins and before any purchase; -infinity if the
 * table lacks the state. */
static inline double policy_value(const Policy *policy, const State *state) {
    const Table *table = policy->table;
    if (table_is_doomed(table, state->day, state->place)) return policy_failure(policy, state->funds);
    if (policy->funded) return policy_funded_value(policy, state);
    int bag = bags_find(&table->bags, state->items);
    const Entry *entry = bag < 0 ? NULL : table_entry(table, state->day, state->place, bag);
    if (!entry || !entry->shape) return -INFINITY;
    if (entry->quantised) return quantised_value(table, entry, state->memory, state->stock);
    return plane_value(table, entry_plane(table, state->day, entry, state->memory), entry->shape,
                       state->stock);
}

/* The value of one step, with no purchase; failure's if the player cannot take it. */
double policy_step_value(const Policy *policy, const State *state, CaravanSky sky, const Step *step);

/* The best step, with no purchase. If none can be covered, it is a stay. */
Choice policy_choose(const Policy *policy, const State *state, CaravanSky sky);
Decision policy_act(const Policy *policy, const State *state, CaravanSky sky);

/* The best purchase on day 0, items included. */
Decision policy_open(const Policy *policy, const State *state);

/* The best purchase on a later day, by trying every one that the funds pay for at `price` in this shop, which
 * may be shut. The step is free, unless `only` fixes it. */
Decision policy_scan(const Policy *policy, const State *state, CaravanSky sky, const Shop *shop, Pair price,
                     const Step *only);

/* The same quickly, in the state's own place. `price` may differ from the table's. If the funds do not reach
 * to the table's purchase, it buys a good part of it. */
Pair policy_buy(const Policy *policy, const State *state, CaravanSky sky, Pair price);

#endif
