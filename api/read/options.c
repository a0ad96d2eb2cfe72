#include "read/options.h"

#include "read/weather.h"

#define LARGEST_EXACT_INTEGER (INT64_C(1) << 53)

static void apply_time_limit(Field field) {
    Call *call = field.call;
    const ApiRequest *request = call->request;
    int64_t limit = field.value ? field_between(field, 1, LARGEST_EXACT_INTEGER) : request->default_time_ms;
    if (limit > request->max_time_ms) {
        limit = request->max_time_ms;
        FIELD_WARN(field, "time_limit_lowered", "time_limit_ms was lowered to this server's ceiling of %lld.",
                   (long long)limit);
    }
    call->deadline = request->received + (double)limit / 1000;
    if (request->has_waited && call->deadline <= call->began)
        call_fail(call, "busy", "", API_TIME_RAN_OUT_IN_QUEUE);
    caravan_budget_limit_time(call->budget, call->deadline - caravan_clock());
}

/* The table is chosen when the reply is written. To choose an extra's is to ask for that extra. */
static void ask_for_table(Options *options, Field table) {
    if (!table.value) return;
    const char *const *names = NAMES("ledger", "policy", "playbook", "alternatives", "mixture");
    const char *name = names[field_choice(table, names, -1)];
    options->extras[EXTRA_POLICY] |= strcmp(name, "policy") == 0;
    options->extras[EXTRA_PLAYBOOK] |= strcmp(name, "playbook") == 0;
}

Options read_options(Field request) {
    Field field = field_get(request, "options");
    field_only(field, NAMES("time_limit_ms", "method", "concept", "seed", "weather", "extras", "language",
                            "encoding", "alternatives", "table"));
    apply_time_limit(field_get(field, "time_limit_ms"));
    Field seed = field_get(field, "seed"), weather = field_get(field, "weather");
    Options options = {.field = field,
                       .method = (Method)field_choice(field_get(field, "method"), NAMES("search", "milp"), 0),
                       .concept =
                           (CaravanConcept)field_choice(field_get(field, "concept"), NAMES(CONCEPT_NAMES), 0),
                       .seed = seed.value ? (uint64_t)field_between(seed, 0, LARGEST_EXACT_INTEGER) : 0};
    if (weather.value) options.skies = read_skies(weather, &options.days);
    Field extras = field_get(field, "extras");
    int count = field_count(extras, "Give names, such as [\"policy\"].");
    for (int i = 0; i < count; i++) {
        int extra = field_choice(field_at(extras, i),
                                 NAMES("value_of_information", "policy", "level", "playbook", "rows"), -1);
        options.extras[extra] = true;
    }
    ask_for_table(&options, field_get(field, "table"));
    return options;
}

const CaravanSky *skies_to_play(const Game *game, const Options *options) {
    const CaravanWeather *weather = game->level->weather;
    const CaravanSky *skies = options->skies;
    Field field = field_get(options->field, "weather");
    int days = (int)game->level->rules->deadline;
    if (!skies) {
        call_check(game->call, caravan_draw_weather(game->call->budget, game->level, options->seed, &skies));
        return skies;
    }
    if (options->days < days)
        FIELD_FAIL(field, "bad_value",
                   "This weather covers %d days. Give one for each day up to the deadline, day %d.",
                   options->days, days);
    for (int day = 0; day < days && day < weather->known_days; day++)
        if (skies[day] != weather->known[day])
            FIELD_FAIL(field, "bad_value",
                       "Day %d is known to be %s. Make it so here, or change the level's own weather.",
                       day + 1, sky_in_prose(game->call, weather->known[day]));
    for (int day = 0; day < days; day++)
        if (warn_if_ruled_out(field, game->level, day + 1, skies[day])) break;
    return skies;
}
