/* Where a game begins whose day-0 purchase may be fixed. */
#ifndef SOLVER_SOLO_TABLE_PURCHASED_H
#define SOLVER_SOLO_TABLE_PURCHASED_H

#include "play/referee.h"
#include "solo/table/build.h"

/* Without a buyer, it is the state before any purchase. */
static inline State state_after_purchase(const Model *model, const Player *buyer) {
    State state = first_state(model);
    if (!buyer) return state;
    state.stock = buyer->stock;
    state.items = buyer->items;
    state.funds = buyer->funds;
    return state;
}

#endif
