#include "advice/situation.h"

#include "model/steps.h"
#include "play/referee.h"

static void check_items(CaravanBudget *budget, const Model *model, int day, const CaravanState *state,
                        const char *stock) {
    int64_t load = model_load(model, state->stock);
    for (int i = 0; i < model->item_count; i++) {
        if (state->items[i] < 0)
            budget_fail(budget, CARAVAN_BAD_VALUE, budget_pointer(budget, stock, model->item_names[i]),
                        "Give 0 or more units of %s.", model->item_names[i]);
        load += state->items[i] * model_item(model, i)->weight;
    }
    if (load > model->load_limit)
        budget_fail(budget, CARAVAN_BAD_VALUE, stock,
                    "With its items this stock weighs %lld kg. Give one of 0 to %lld kg.", (long long)load,
                    (long long)model->load_limit);
    model_check_holding(budget, model, day, items_read(model, state->items), state->funds, stock);
}

static void check_state(CaravanBudget *budget, const Model *model, int day, const CaravanState *state,
                        const char *field) {
    CaravanMoney most_funds = model_ceiling(model) + CARAVAN_MAX_COINS * CARAVAN_COIN;
    if (state->place < 0 || state->place >= model->locations)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/region", field),
                    "Name a place on the map.");
    if (!day && state->fate == CARAVAN_PLAYING && state->place != model->start)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/day",
                    "On day 0 a player is at the start. Give day, the number of days gone.");
    if (!pair_within((Pair){0, 0}, state->stock) || !pair_within(state->stock, model->capacity) ||
        model_load(model, state->stock) > model->load_limit)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/stock", field),
                    "This stock cannot be carried. Give one of 0 to %lld kg.", (long long)model->load_limit);
    if (state->funds < 0 || state->funds > most_funds)
        budget_fail(budget, state->funds < 0 ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT,
                    budget_text(budget, "%s/funds", field), "Give funds from 0 to %.15g.",
                    caravan_coins(most_funds));
    model_place_of(budget, model, day, state, field);
    if (model->item_count) check_items(budget, model, day, state, budget_text(budget, "%s/stock", field));
}

static int check_past(CaravanBudget *budget, const Model *model, const CaravanSituation *situation) {
    const Weather *weather = &model->weather;
    int day = situation->day, memory = 0,
        storms = situation->knows_today && situation->today == CARAVAN_SANDSTORM;
    int needed = weather->counts_storms ? day : weather->is_chain && day > weather->known_days;
    if (situation->past_days > day || (situation->past_days && !situation->past) ||
        situation->past_days < needed)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/past",
                    "past has %d days. Give the weather of the %d days gone.", situation->past_days, day);
    if (day && day <= weather->known_days)
        memory = weather_after(&model->weather, 0, weather->known[day - 1]);
    for (int i = 0; i < situation->past_days; i++) {
        if ((unsigned)situation->past[i] >= (unsigned)weather->kinds)
            budget_fail(budget, CARAVAN_BAD_VALUE, "/past", "There is no such weather.");
        int index = day - situation->past_days + i;
        if (index < weather->known_days && situation->past[i] != weather->known[index])
            budget_fail(budget, CARAVAN_BAD_VALUE, "/past",
                        "Day %d is known to be %s. Make it so here, or change the level's weather.",
                        index + 1, budget_translate(budget, model->sky_names[weather->known[index]]));
        memory = weather_after(&model->weather, memory, situation->past[i]);
        storms += situation->past[i] == CARAVAN_SANDSTORM;
    }
    if (weather->counts_storms && storms > weather->max_sandstorms)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/past",
                    "That makes %d sandstorms. Raise max_sandstorms to allow them.", storms);
    return memory;
}

int situation_check(CaravanBudget *budget, const Model *model, const CaravanSituation *situation) {
    const Weather *weather = &model->weather;
    int day = situation->day;
    if (day < 0 || day >= model->days)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/day",
                    "day counts the days gone, and the deadline is day %d. Give less than that.",
                    model->days);
    if (situation->knows_today && (unsigned)situation->today >= (unsigned)weather->kinds)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/today", "There is no such weather.");
    if (situation->knows_today && day < weather->known_days && situation->today != weather->known[day])
        budget_fail(budget, CARAVAN_BAD_VALUE, "/today",
                    "Day %d is known to be %s. Leave today out, or change the level's weather.", day + 1,
                    budget_translate(budget, model->sky_names[weather->known[day]]));
    int count = model_entrants(model);
    for (int i = 0; i < count; i++)
        check_state(budget, model, day, &situation->states[i],
                    count > 1 ? budget_text(budget, "/states/%d", i) : "/state");
    return check_past(budget, model, situation);
}

State situation_state(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, int who,
                      int memory) {
    const CaravanState *given = &situation->states[who];
    return (State){.day = situation->day,
                   .place = model_place_of(budget, model, situation->day, given, ""),
                   .memory = memory,
                   .stock = given->stock,
                   .items = items_read(model, given->items),
                   .funds = given->funds};
}
