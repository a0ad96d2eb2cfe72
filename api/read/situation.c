#include "read/situation.h"

#include "read/plan.h"
#include "read/weather.h"

#include <math.h>

/* Replies round a share of a mine to four decimals, and a state may be copied from one. */
static CaravanMoney read_funds(Field field) {
    return llround(field_number(field) * CARAVAN_COIN);
}

static void read_past(const Game *game, Field field, CaravanState *state) {
    Field lost = field_get(field, "lost"), list = field_get(field, "worked");
    if (lost.value) state->lost = (int)field_between(lost, 0, CARAVAN_MAX_LOST_DAYS);
    state->worked_count = field_count(list, "Give a list such as [{\"region\": 12, \"days\": 1}].");
    CaravanWorked *worked = CALL_NEW(game->call, CaravanWorked, state->worked_count);
    for (int i = 0; i < state->worked_count; i++) {
        Field entry = field_at(list, i);
        field_only(entry, NAMES("region", "days"));
        worked[i].region =
            read_region(&game->level_map, field_need(entry, "region", "Give the mine's region."));
        worked[i].days =
            (int)field_between(field_need(entry, "days", "Give the days mined there."), 0, CARAVAN_MAX_DAYS);
    }
    state->worked = worked;
}

static void read_state(const Game *game, Field field, int day, CaravanState *state) {
    field_only(field,
               NAMES("region", "toward", "progress", "stock", "funds", "status", "bought", "lost", "worked"));
    *state = (CaravanState){.place = game->level->start, .funds = game->level->rules->initial_funds};
    state->bought = field_flag(field_get(field, "bought"));
    read_past(game, field, state);
    state->fate =
        (CaravanFate)field_choice(field_get(field, "status"), NAMES("playing", "arrived", "failed"), 0);
    bool may_omit = day == 0 || state->fate != CARAVAN_PLAYING;
    if (!may_omit || field_get(field, "region").value) state->place = read_place(&game->level_map, field);
    state->stock = read_goods(game,
                              may_omit ? field_get(field, "stock")
                                       : field_need(field, "stock", "Give the water and food in hand."),
                              state->items);
    /* The initial funds are no default once some have been spent. */
    bool has_stock = state->stock.water || state->stock.food;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) has_stock |= state->items[i] > 0;
    bool has_paid = state->bought && state->fate == CARAVAN_PLAYING && has_stock;
    if (!may_omit || has_paid || field_get(field, "funds").value)
        state->funds = read_funds(field_need(field, "funds", "Give the money in hand."));
}

CaravanSituation *read_situation(const Game *game, Field request) {
    CaravanSituation *situation = CALL_NEW(game->call, CaravanSituation, 1);
    Field day = field_get(request, "day"), today = field_get(request, "today");
    situation->past = read_skies(field_get(request, "past"), &situation->past_days);
    situation->day = day.value ? (int)field_between(day, 0, CARAVAN_MAX_DAYS) : situation->past_days;
    situation->knows_today = today.value != NULL;
    if (today.value) situation->today = read_sky(today);
    if (today.value) warn_if_ruled_out(today, game->level, situation->day + 1, situation->today);
    int count = (int)game->level->players;
    Field states = field_get(request, "states"), state = field_get(request, "state");
    if ((count > 1 ? state : states).value)
        FIELD_FAIL(count > 1 ? state : states, "bad_value",
                   "Give state for one player, and states for several. To advise one player alone, set "
                   "players to 1.");
    if (situation->day)
        field_need(request, count > 1 ? "states" : "state", "Give the region, stock and funds.");
    if (states.value && field_count(states, "Give a state for each player.") != count)
        FIELD_FAIL(states, "bad_value", "The level has %d players. Give a state for each.", count);
    CaravanState *all = CALL_NEW(game->call, CaravanState, count);
    for (int i = 0; i < count; i++)
        read_state(game, count > 1 ? field_at(states, i) : state, situation->day, &all[i]);
    situation->states = all;
    return situation;
}

int read_last_region(const Game *game, Field state) {
    Field region = field_get(state, "region");
    return region.value ? read_region(&game->level_map, region) : game->level->start;
}
