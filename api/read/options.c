#include "read/options.h"

#include "read/weather.h"

#define LARGEST_EXACT_INTEGER (INT64_C(1) << 53)

/* In the order of Option's bits. */
#define KEY_NAMES                                                                                            \
    "method", "concept", "seed", "weather", "encoding", "alternatives", "table", "max_rules", "score_on"
#define EXTRA_NAMES "value_of_information", "policy", "level", "playbook", "rows", "sensitivity", "payoffs"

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
    caravan_budget_limit_time(call->budget, call->deadline - clock_now());
}

void ignore_options(Options *options, unsigned ignored, const char *why) {
    const char *const *names = NAMES(KEY_NAMES, EXTRA_NAMES);
    for (unsigned i = 0, option = 1; names[i]; i++, option *= 2)
        if (options->given & ignored & option)
            FIELD_WARN(field_get(options->field, option < EXTRA_INFORMATION ? names[i] : "extras"), "ignored",
                       "%s was ignored. %s", names[i], why);
    options->given &= ~ignored;
}

void ignore_concept_if_alone(Options *options, const Game *game) {
    if (game->level->players == 1)
        ignore_options(options, OPTION_CONCEPT, call_translate(game->call, "It is for several players."));
}

void ignore_seed(Options *options) {
    ignore_options(options, OPTION_SEED,
                   call_translate(options->field.call, "Nothing here is drawn at random."));
}

static unsigned find_given(Field field) {
    unsigned given = 0;
    const char *const *keys = NAMES(KEY_NAMES);
    for (int i = 0; keys[i]; i++) given |= field_get(field, keys[i]).value ? 1U << i : 0;
    Field extras = field_get(field, "extras");
    int count = field_count(extras, "Give names, such as [\"policy\"].");
    for (int i = 0; i < count; i++)
        given |= (unsigned)EXTRA_INFORMATION << field_choice(field_at(extras, i), NAMES(EXTRA_NAMES), -1);
    return given;
}

/* The table is chosen when the reply is written. To choose an extra's is to ask for that extra. */
static unsigned extra_for_table(Field table) {
    static const unsigned extras[] = {EXTRA_POLICY, EXTRA_POLICY, EXTRA_PLAYBOOK, EXTRA_SENSITIVITY,
                                      EXTRA_PAYOFFS};
    int choice = field_choice(table,
                              NAMES("policy", "strategies", "playbook", "sensitivity", "payoffs", "ledger",
                                    "alternatives", "scores", "mixture", "ranking"),
                              sizeof extras / sizeof *extras);
    return choice < (int)(sizeof extras / sizeof *extras) ? extras[choice] : 0;
}

Options read_options(Field request) {
    Field field = field_get(request, "options");
    field_only(field, NAMES("time_limit_ms", "language", "extras", KEY_NAMES));
    apply_time_limit(field_get(field, "time_limit_ms"));
    Field seed = field_get(field, "seed"), weather = field_get(field, "weather");
    Options options = {
        .field = field,
        .method = (CaravanMethod)field_choice(field_get(field, "method"), NAMES("search", "milp"), 0),
        .concept = (CaravanConcept)field_choice(field_get(field, "concept"), NAMES(CONCEPT_NAMES), 0),
        .seed = seed.value ? (uint64_t)field_between(seed, 0, LARGEST_EXACT_INTEGER) : 0};
    if (weather.value) options.skies = read_skies(weather, &options.days);
    const Operation *operation = request.call->request->operation;
    unsigned extra = extra_for_table(field_get(field, "table")) & operation->options;
    options.given = find_given(field) | extra;
    if (options.given & ~operation->options)
        ignore_options(&options, ~operation->options,
                       call_message(request.call, "/%s does not take it. Leave it out.", operation->name));
    ApiFormat format = request.call->request->format;
    if (!extra && (format == API_JSON || format == API_XLSX))
        ignore_options(&options, OPTION_TABLE,
                       call_translate(request.call, "It is for a reply in CSV, Markdown or LaTeX."));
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
