/* The decisions that a table recommends to a player who cannot overspend. */
#ifndef SOLVER_SOLO_TABLE_POLICY_H
#define SOLVER_SOLO_TABLE_POLICY_H

#include "solo/table/induction.h"
#include "solo/table/quantise.h"

typedef struct {
    const Model *model; /* the table's, with only the layout's moves */
    const Table *table;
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
    int place, item;
    double value;
} Choice;

/* For `sky`: nothing is known of the coming day. */
#define UNSEEN ((CaravanSky)CARAVAN_MAX_SKIES)

Policy policy_of(CaravanBudget *budget, const Model *model, const Table *table);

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

/* The money to come for a player who is still in the game, in coins and before any purchase; -infinity if the
 * table lacks the state. */
static inline double policy_value(const Policy *policy, const State *state) {
    const Table *table = policy->table;
    int bag = table_bag(table, state->items);
    if (bag < 0) return -INFINITY;
    const Entry *entry = table_entry(table, state->day, state->place, bag);
    if (!entry->shape)
        return entry->is_doomed ? table_failure(table, policy->model, state->funds) : -INFINITY;
    if (entry->quantised) return quantised_value(table, entry, state->memory, state->stock);
    const char *plane =
        entry_plane(table, state->day, entry, state->memory, entry_layer(table, entry, state->funds));
    return plane_value(table, plane, entry->shape, state->stock);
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
