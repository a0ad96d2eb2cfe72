/* Where one player stands between two days. */
#ifndef SOLVER_PLAY_STATE_H
#define SOLVER_PLAY_STATE_H

#include "play/referee.h"

#define ANY_FUNDS (INT64_MAX / 2)

/* `day` days are gone. */
typedef struct {
    int day, place, memory;
    Pair stock;
    Items items;
    CaravanMoney funds; /* or ANY_FUNDS */
} State;

/* Day 0 at the start, before the purchase. */
static inline State first_state(const Model *model) {
    return (State){.place = model->start, .funds = model->funds};
}

/* Without the weather's memory. */
static inline State player_state(const Player *player, int day) {
    return (State){.day = day,
                   .place = player->place,
                   .stock = player->stock,
                   .items = player->items,
                   .funds = player->funds};
}

static inline State state_after_buying(const State *state, Pair price, Pair buy) {
    State after = *state;
    after.stock = pair_add(after.stock, buy);
    after.funds -= pair_dot(price, buy);
    return after;
}

/* Day 0 after a purchase that was fixed. Without a buyer, it is the state before any purchase. */
static inline State state_after_purchase(const Model *model, const Player *buyer) {
    State state = buyer ? player_state(buyer, 0) : first_state(model);
    state.place = model->start; /* a model along a route numbers its places anew */
    return state;
}

/* What it costs to come to hold these items, or -1 if they cannot be bought or carried. Only day 0 sells
 * them. */
static inline CaravanMoney state_items_cost(const Model *model, const State *state, Items items) {
    if (items_equal(items, state->items)) return 0;
    CaravanMoney cost = state->day ? -1 : model_items_cost(model, state->items, items);
    return cost <= state->funds && model_load(model, state->stock) <= model_room(model, items) ? cost : -1;
}

/* The days, times the places, times the bags of items that a game from this state can have. */
static inline double state_count_from(const Model *model, const State *state) {
    return (double)(model->days - state->day) * model->places *
           bags_from(model, state->day, state->items, state->funds).count;
}

/* A figure that no final funds from this state can pass, known without any search. */
static inline CaravanMoney state_ceiling(const Model *model, const State *state) {
    Model from_here = *model;
    from_here.funds = state->funds;
    from_here.days -= state->day;
    return model_ceiling(&from_here) + model_refund(model, state->stock) +
           model_items_value(model, state->items);
}

#endif
