/* A day's choices. The model lists the steps that the map allows, and the referee judges each. */
#include "advice/situation.h"
#include "play/play.h"

#include <caravan/choices.h>

static void add_wares(CaravanBudget *budget, const Model *model, const State *state,
                      CaravanChoices *choices) {
    const Shop *shop = model_shop(model, state->day, state->place);
    const CaravanWare goods[GOODS] = {
        [WATER] = {"water", 1, model->weight.water, shop->price.water, shop->crowded_price.water},
        [FOOD] = {"food", 1, model->weight.food, shop->price.food, shop->crowded_price.food}};
    choices->wares = NEW(budget, CaravanWare *, GOODS + model->item_count);
    for (int good = 0; good < GOODS; good++)
        if (shop->is_open && shop->sells[good])
            choices->wares[choices->ware_count++] = COPY(budget, CaravanWare, &goods[good], 1);
    for (int i = 0; i < model->item_count && !state->day; i++) {
        const Item *item = model_item(model, i);
        CaravanWare ware = {model->item_names[i], item->pack, item->weight, item->price, item->price};
        if (item->is_sold) choices->wares[choices->ware_count++] = COPY(budget, CaravanWare, &ware, 1);
    }
}

static CaravanOffer *offer_of(CaravanBudget *budget, const Model *model, const State *state, CaravanSky sky,
                              const Step *step) {
    int day = state->day + 1;
    Player player = {.place = state->place,
                     .stock = state->stock,
                     .funds = state->funds,
                     .items = state->items,
                     .step = step_in_plan(step)};
    referee_act(model, day, sky, &player, 1);
    CaravanOffer offer = {.step = player.step,
                          .sky = player.row.sky,
                          .used = step->use,
                          .income = step->income,
                          .lost = model_lost_days(model, step->place)};
    items_write(step->yield, offer.yield);
    if (player.faults)
        offer.violation =
            violation_of_fault(budget, model, day, &player, (Fault)__builtin_ctz(player.faults));
    return COPY(budget, CaravanOffer, &offer, 1);
}

/* The steps of one action that ends in one location. */
static void add_offers(CaravanBudget *budget, const Model *model, const State *state, CaravanSky sky,
                       CaravanStep wanted, CaravanChoices *choices) {
    for (wanted.use = 0; wanted.use <= model->item_count; wanted.use++) {
        Step step = model_planned_step(model, state->day + 1, sky, state->place, &wanted);
        bool has_use = step.obstacle != ITEM_IS_USELESS && step.obstacle != PLAYER_IS_LOST;
        if (!wanted.use || (state->items.count[wanted.use - 1] && has_use))
            choices->offers[choices->offer_count++] = offer_of(budget, model, state, sky, &step);
    }
}

static void list_offers(CaravanBudget *budget, const Model *model, const State *state, CaravanSky sky,
                        CaravanChoices *choices) {
    int here = model_location(model, state->place);
    choices->offers = NEW(budget, CaravanOffer *, model_most_steps(model, here));
    add_offers(budget, model, state, sky, (CaravanStep){CARAVAN_STAY, here}, choices);
    if (model_is_mine(model, here))
        add_offers(budget, model, state, sky, (CaravanStep){CARAVAN_MINE, here}, choices);
    for (int arc = model->moves.first[here]; arc < model->moves.first[here + 1]; arc++)
        add_offers(budget, model, state, sky, (CaravanStep){CARAVAN_MOVE, model->moves.to[arc]}, choices);
}

static CaravanChoices *list_choices(CaravanBudget *budget, const Model *model, CaravanSituation situation) {
    CaravanState at_start = {.place = model->start, .funds = model->funds};
    if (!situation.states) situation.states = &at_start;
    State state = situation_state(budget, model, &situation, 0, situation_check(budget, model, &situation));
    CaravanChoices *choices = NEW(budget, CaravanChoices, 1);
    if (situation.states->fate != CARAVAN_PLAYING || model_is_over(model, state.place)) return choices;
    if (!situation.states->bought) add_wares(budget, model, &state, choices);
    bool is_foretold = state.day < model->weather.known_days;
    choices->buys_blind = choices->ware_count && !is_foretold && (!state.day || model->buys_in_evening);
    if (is_foretold || situation.knows_today)
        list_offers(budget, model, &state, is_foretold ? model->weather.known[state.day] : situation.today,
                    choices);
    return choices;
}

CaravanError caravan_choices(CaravanBudget *budget, const CaravanLevel *level,
                             const CaravanSituation *situation, CaravanChoices **choices) {
    RETURN_GUARDED(budget, *choices = list_choices(budget, model_compile_alone(budget, level),
                                                   situation ? *situation : (CaravanSituation){0}));
}
