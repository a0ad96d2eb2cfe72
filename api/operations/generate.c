/* /generate: random levels with the request's rules. */
#include "operations/operations.h"

#include "read/options.h"
#include "write/level.h"
#include "write/values.h"

#include <caravan/generate.h>
#include <math.h>
#include <sys/param.h>

static int64_t whole_or(Field request, const char *key, int64_t otherwise) {
    Field field = field_get(request, key);
    return field.value ? field_whole(field) : otherwise;
}

static CaravanInterval read_interval(Field field) {
    field_only(field, NAMES("min", "max"));
    Field min = field_get(field, "min"), max = field_get(field, "max");
    CaravanInterval interval = {.min = min.value ? field_number(min) : -INFINITY,
                                .max = max.value ? field_number(max) : INFINITY};
    if (interval.min > interval.max) FIELD_FAIL(min, "bad_value", "This min is over its max. Swap them.");
    return interval;
}

/* One; or beside sites with terms of their own, which are all kept, as many as the level has without. */
static int64_t usual_count(const CaravanLevel *level, const bool *role) {
    int plain = 0, own = 0;
    for (int region = 0; level->own && region < caravan_map_regions(level->map); region++) {
        own += level->own->sites[region] != NULL;
        plain += role[region] && !level->own->sites[region];
    }
    return own ? MIN(plain, CARAVAN_MAX_GENERATED_SITES) : 1;
}

static CaravanWanted read_wanted(Field request, const CaravanLevel *level, const Options *options) {
    Field seed = field_get(request, "seed"), wanted = field_get(request, "wanted");
    field_only(wanted, NAMES("objective", "gain", "margin"));
    CaravanWanted read = {.seed = seed.value ? (uint64_t)field_between(seed, 0, INT64_C(1) << 53)
                                             : options->seed};
    read.count = whole_or(request, "count", 1);
    read.regions = whole_or(request, "regions", 30);
    read.mines = whole_or(request, "mines", usual_count(level, level->mine));
    read.villages = whole_or(request, "villages", usual_count(level, level->village));
    read.effort = whole_or(request, "effort", 300);
    read.objective = read_interval(field_get(wanted, "objective"));
    read.gain = read_interval(field_get(wanted, "gain"));
    read.margin = read_interval(field_get(wanted, "margin"));
    return read;
}

/* The request needs no map, but a level does. */
static Game read_rules_of(Field request) {
    Field map = field_get(request, "map");
    if (field_get(map, "one_way").value)
        FIELD_WARN(map, "ignored", "The new maps have no one_way, since that names this map's borders.");
    if (!map.value) {
        bool is_round_trip = field_flag(field_get(field_get(request, "rules"), "round_trip"));
        put(request.value, "map",
            json_pack("{s[[ii]]sisi}", "edges", 1, 2, "start", 1, "end", is_round_trip ? 1 : 2));
    }
    return read_game(request);
}

static json_t *write_generated(Call *call, const CaravanGenerated *generated) {
    CaravanLevel *level = generated->level;
    Game game = {.call = call,
                 .level = level,
                 .level_map = {.call = call,
                               .map = (CaravanMap *)level->map,
                               .has_integer_ids = true,
                               .start = level->start,
                               .end = level->end,
                               .mine = level->mine,
                               .village = level->village,
                               .level = level}};
    json_t *object = json_object();
    put(object, "level", write_level(&game));
    put(object, "objective", write_coins(generated->objective));
    put(object, "gain", isfinite(generated->gain) ? write_coins(generated->gain) : NULL);
    put(object, "margin", isfinite(generated->margin) ? write_coins(generated->margin) : NULL);
    return object;
}

json_t *operation_generate(Call *call) {
    Field request = read_request(
        call, NAMES(LEVEL_KEYS, "seed", "count", "regions", "mines", "villages", "wanted", "effort"));
    Options options = read_options(request);
    Game game = read_rules_of(request);
    CaravanWanted wanted = read_wanted(request, game.level, &options);
    CaravanGeneration *made;
    call_check(call, caravan_generate(call->budget, game.level, &wanted, &made));
    call->stopped = made->stopped;
    if (!made->count) call->verdict = API_NO_ANSWER;
    json_t *reply = json_object(), *levels = json_array();
    for (int i = 0; i < made->count; i++) append(levels, write_generated(call, made->levels[i]));
    put(reply, "levels", levels);
    put(reply, "tried", json_integer(made->tried));
    if (made->count < wanted.count && !made->stopped)
        call_warn(call, "effort_spent", "/effort",
                  "The effort ran out with %d of %d levels found. Raise effort, or widen wanted.",
                  made->count, (int)wanted.count);
    return reply_close(call, reply, made->nodes);
}
