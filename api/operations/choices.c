/* /choices: what one player may buy and do today. */
#include "operations/operations.h"

#include "read/options.h"
#include "read/situation.h"
#include "write/play.h"

#include <caravan/choices.h>

static json_t *write_ware(const CaravanWare *ware) {
    return json_pack("{sosososIsI}", "name", write_text(ware->name), "price", write_money(ware->price),
                     "crowded_price", write_money(ware->crowded_price), "pack", (json_int_t)ware->pack,
                     "weight", (json_int_t)ware->weight);
}

static json_t *write_offer(const LevelMap *level_map, const CaravanOffer *offer, int from) {
    json_t *object = json_object();
    put(object, "action", write_action(offer->step.action));
    put_place(object, level_map, offer->step.place, from);
    put_use(object, level_map, offer->step.use);
    put(object, "weather", write_sky(level_map, offer->sky));
    put(object, "used", write_boxes(offer->used));
    put(object, "income", write_money(offer->income));
    put(object, "yield", write_items(level_map, offer->yield));
    put(object, "lost", json_integer(offer->lost));
    put(object, "violation", offer->violation ? write_violation(offer->violation) : NULL);
    return object;
}

json_t *operation_choices(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, SITUATION_KEYS));
    read_options(request);
    Game game = read_game(request);
    game.level->players = 1; /* so that one state is read */
    CaravanChoices *choices;
    call_check(call, caravan_choices(call->budget, game.level, read_situation(&game, request), &choices));
    int from = read_last_region(&game, field_get(request, "state"));
    json_t *shop = json_array(), *steps = json_array();
    for (int i = 0; i < choices->ware_count; i++) append(shop, write_ware(choices->wares[i]));
    for (int i = 0; i < choices->offer_count; i++)
        append(steps, write_offer(&game.level_map, choices->offers[i], from));
    return reply_close(
        call, json_pack("{sosbso}", "shop", shop, "buys_blind", choices->buys_blind, "steps", steps), -1);
}
