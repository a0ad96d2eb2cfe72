#include "operations/alternatives.h"

#include "write/play.h"

#include <caravan/alternatives.h>

void check_alternatives(const Game *game, const Options *options) {
    Field field = field_get(options->field, "alternatives");
    if (!field.value) return;
    int64_t count = field_whole(field);
    if (count < 1 || count > CARAVAN_MAX_ALTERNATIVES)
        FIELD_FAIL(field, count < 1 ? "bad_value" : "limit", "Ask for 1 to %d alternatives.",
                   CARAVAN_MAX_ALTERNATIVES);
    if (game->level->players > 1)
        FIELD_FAIL(field, "unsupported",
                   "With several players, what an itinerary pays depends on the others. Set players to 1, or "
                   "leave alternatives out.");
    if (game->level->weather->form != CARAVAN_WEATHER_KNOWN)
        FIELD_FAIL(field, "unsupported",
                   "In unknown weather the itinerary depends on the days to come. Give a list of days as the "
                   "weather, or leave alternatives out.");
    for (const char *const *key = NAMES("route", "plan", "plans", "buy"); *key; key++)
        if (field_get(field_root(game->call), *key).value)
            FIELD_FAIL(field, "unsupported",
                       "Alternatives are ranked among all plans. Leave out either alternatives or %s.", *key);
}

static json_t *write_alternative(const LevelMap *level_map, const CaravanAlternative *alternative,
                                 const CaravanPlay *optimum) {
    const CaravanPlay *play = alternative->play;
    json_t *object = json_object();
    put(object, "objective", write_money(play->payoff));
    put(object, "shortfall", write_money(optimum->payoff - play->payoff));
    put(object, "arrival_day", json_integer(play->days - 1));
    put(object, "itinerary", write_regions(level_map, alternative->itinerary, alternative->length));
    put(object, "route", write_route(level_map, play->plan));
    put(object, "plan", write_plan(level_map, play->plan));
    return object;
}

int64_t put_alternatives(json_t *reply, const Game *game, const Options *options,
                         const CaravanSolution *optimum) {
    Call *call = game->call;
    Field field = field_get(options->field, "alternatives");
    if (!field.value) return 0;
    int wanted = (int)field_whole(field);
    CaravanAlternatives none = {0}, *found;
    if (call_note_stop(call, caravan_alternatives(call->budget, game->level, optimum, wanted, &found)))
        found = &none;
    if (found->stopped) call->stopped = found->stopped;
    json_t *list = json_array();
    for (int i = 0; i < found->count; i++)
        append(list, write_alternative(&game->level_map, found->items[i], optimum->play));
    put(reply, "alternatives", list);
    if (found->count < wanted && call->stopped)
        FIELD_WARN(field, "alternatives_cut_short",
                   "The work stopped with %d of %d itineraries proven. Allow more time or memory, or ask for "
                   "fewer.",
                   found->count, wanted);
    else if (found->count < wanted && found->count)
        FIELD_WARN(field, "no_more_itineraries", "The list is complete at %d: no other itinerary arrives.",
                   found->count);
    return found->nodes;
}
