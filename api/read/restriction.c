#include "read/restriction.h"

#include "read/plan.h"

void refuse_unsuited_restriction(const Game *game) {
    Field request = field_root(game->call), plan = field_get(request, "plan");
    bool is_solo = game->level->players == 1;
    if (plan.value && (!is_solo || game->level->weather->form != CARAVAN_WEATHER_KNOWN))
        FIELD_FAIL(plan, "unsupported", "%s works for one player in known weather. Leave it out.", plan.key);
    for (const char *const *key = NAMES("route", "buy"); *key && !is_solo; key++) {
        Field field = field_get(request, *key);
        if (field.value)
            FIELD_FAIL(field, "unsupported", "%s works for one player. Leave it out, or set players to 1.",
                       *key);
    }
}

static const CaravanStep *read_purchase(const Game *game, Field buy) {
    CaravanStep *purchase = CALL_NEW(game->call, CaravanStep, 1);
    purchase->buy = read_goods(game, buy, purchase->buy_items);
    for (const char *const *good = NAMES("water", "food"); *good; good++)
        if (!field_get(buy, *good).value)
            FIELD_WARN(buy, "none_bought", "buy has no key %s, so none of that is bought on day 0.", *good);
    return purchase;
}

CaravanRestriction read_restriction(const Game *game) {
    Field request = field_root(game->call);
    Field buy = field_get(request, "buy"), route = field_get(request, "route");
    CaravanRestriction restriction = {.purchase = buy.value ? read_purchase(game, buy) : NULL};
    if (!route.value) return restriction;
    restriction.route = read_regions(&game->level_map, route, &restriction.route_length);
    if (!restriction.route_length)
        FIELD_FAIL(route, "bad_value", "The route is empty. List its regions from the start to the end.");
    return restriction;
}
