#include "read/level.h"

#include "read/built_in.h"
#include "read/own_rules.h"
#include "read/weather.h"

#include <caravan/own_rules.h>

enum { LONGEST_NAME = 1000 };

Field read_request(Call *call, const char *const *keys) {
    field_only(field_root(call), keys);
    Field number = field_get(field_root(call), "level");
    if (!number.value) return field_root(call);
    int64_t level = field_whole(number);
    if (level < 1 || level > BUILT_IN_LEVELS)
        FIELD_FAIL(number, "bad_value", "There is no such built-in level. Give a number from 1 to %d.",
                   BUILT_IN_LEVELS);
    json_t *rules = json_object_get(built_in_level((int)level), "rules");
    call->built_in_level = (int)level;
    call->built_in_days = (int)json_integer_value(json_object_get(rules, "deadline"));
    call->root = built_in_merge((int)level, call->root);
    return field_root(call);
}

static void read_into(Field object, const char *key, int64_t (*read)(Field), int64_t *target) {
    Field field = field_get(object, key);
    if (field.value) *target = read(field);
}

static int64_t *side_of(CaravanPair *pair, bool is_food) {
    return is_food ? &pair->food : &pair->water;
}

static void read_resource(Field resource, const CaravanLevel *level, bool is_food) {
    CaravanRules *rules = level->rules;
    field_only(resource, NAMES("weight", "price", "consumption"));
    read_into(resource, "weight", field_whole, side_of(&rules->weight, is_food));
    read_into(resource, "price", field_money, side_of(&rules->price, is_food));
    Field consumption = field_get(resource, "consumption");
    Kinds kinds = kinds_of(resource.call);
    field_only(consumption, kinds.names);
    for (CaravanSky sky = 0; (int)sky < kinds.count; sky++) {
        const char *name = kinds.names[sky], *good = is_food ? "food" : "water";
        if (sky >= CARAVAN_SKIES && !field_get(consumption, name).value)
            call_fail(resource.call, "bad_value",
                      pointer_join(resource.call,
                                   call_text(resource.call, "/rules/resources/%s/consumption", good), name),
                      "The weather %s has no consumption of %s. Give the boxes that such a day uses at rest.",
                      name, call_translate(resource.call, is_food ? N_("food") : N_("water")));
        read_into(consumption, name, field_whole, side_of(&level->rules->consumption[sky], is_food));
    }
}

static void refuse_unknown_rules(Field rules) {
    field_only(rules, NAMES("deadline", "initial_funds", "load_limit", "mine_income", "resources",
                            "walk_factor", "mine_factor", "village_price_factor", "refund_factor",
                            "crowded_price_factor", "failure_penalty", "failure_forfeits", "village_purchase",
                            "round_trip", "crowding", "weather_kinds", "items"));
}

/* Only types are checked here. The library knows the ranges. */
static void read_rules(Field field, const CaravanLevel *level) {
    CaravanRules *rules = level->rules;
    read_into(field, "deadline", field_whole, &rules->deadline);
    read_into(field, "initial_funds", field_money, &rules->initial_funds);
    read_into(field, "load_limit", field_whole, &rules->load_limit);
    read_into(field, "mine_income", field_money, &rules->mine_income);
    read_into(field, "walk_factor", field_whole, &rules->walk_factor);
    read_into(field, "mine_factor", field_whole, &rules->mine_factor);
    read_into(field, "village_price_factor", field_hundredths, &rules->village_percent);
    read_into(field, "refund_factor", field_hundredths, &rules->refund_percent);
    read_into(field, "crowded_price_factor", field_hundredths, &rules->crowded_percent);
    read_into(field, "failure_penalty", field_money, &rules->failure_penalty);
    rules->evening_purchase =
        field_choice(field_get(field, "village_purchase"), NAMES("morning", "evening"), 0);
    Field resources = field_get(field, "resources");
    field_only(resources, NAMES("water", "food"));
    read_resource(field_get(resources, "water"), level, false);
    read_resource(field_get(resources, "food"), level, true);
}

static void read_days(Field request, CaravanLevel *level) {
    Field weather = field_need(request, "weather", "Give a list of days, or their probabilities.");
    read_weather(weather, level);
    if (level->weather->form != CARAVAN_WEATHER_KNOWN) return;
    level->rules->deadline = level->weather->known_days;
    if (level->rules->deadline > CARAVAN_MAX_DAYS &&
        !field_get(field_get(request, "rules"), "deadline").value)
        FIELD_FAIL(weather, "limit",
                   "The weather has %d days, and a game at most %d. Shorten it, or set a deadline.",
                   level->weather->known_days, CARAVAN_MAX_DAYS);
}

Game read_game(Field request) {
    Call *call = request.call;
    Field name = field_get(request, "name"),
          map = field_need(request, "map", "Give a map, or a built-in level as {\"level\": 1}.");
    if (name.value && strlen(field_string(name)) > LONGEST_NAME)
        FIELD_FAIL(name, "limit", "Keep the name to %d bytes.", LONGEST_NAME);
    Game game = {.call = call, .level_map = read_level_map(map)};
    if (game.level_map.unread_roles && !field_get(map, "mines").value && !field_get(map, "villages").value)
        FIELD_FAIL(field_get(map, "mines"), "ambiguous",
                   "%s Give map.mines and map.villages (--mines, --villages), or write mine and village in "
                   "the file.",
                   game.level_map.unread_roles);
    if (game.level_map.start < 0) field_need(map, "start", "Give the region where the game begins.");
    Field rules = field_get(request, "rules");
    refuse_unknown_rules(rules);
    bool is_round_trip = field_flag(field_get(rules, "round_trip"));
    if (game.level_map.end < 0 && is_round_trip) game.level_map.end = game.level_map.start;
    if (game.level_map.end < 0) field_need(map, "end", "Give the region where the game ends.");
    call_check(call, caravan_level_new(call->budget, game.level_map.map, &game.level));
    game.level->start = game.level_map.start;
    game.level->end = game.level_map.end;
    game.level->mine = game.level_map.mine;
    game.level->village = game.level_map.village;
    game.level_map.level = game.level;
    read_weather_kinds(rules, game.level);
    read_days(request, game.level);
    read_rules(rules, game.level);
    read_own_rules(request, &game);
    read_into(request, "players", field_whole, &game.level->players);
    call_check(call, caravan_level_check(call->budget, game.level));
    if (game.level->start == game.level->end && !is_round_trip)
        call_warn(call, "start_is_end", "/map/end",
                  "The start is the end, so the game is over on day 0. To set out and come back, set "
                  "rules.round_trip to true.");
    return game;
}
