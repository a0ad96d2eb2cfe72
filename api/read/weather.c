#include "read/weather.h"

#include "files/weather/weather_text.h"
#include "read/built_in.h"

#include <caravan/own_rules.h>
#include <math.h>

/* Probabilities written to two decimals can miss 1 by this much. */
#define ROUNDING_SLACK 0.0151

/* The code from 0 to 3 that the field holds, or -1. */
static int code_of(const Kinds *kinds, Field field) {
    if (json_is_string(field.value) && kinds_find(kinds, json_string_value(field.value)) >= 0) return -1;
    double number = json_number_value(field.value);
    if (!json_is_number(field.value) &&
        !(json_is_string(field.value) && number_from_text(json_string_value(field.value), &number)))
        return -1;
    return number >= 0 && number <= 3 && number == floor(number) ? (int)number : -1;
}

static CaravanSky read_sky_name(const Kinds *kinds, Field field) {
    int sky = json_is_string(field.value) ? kinds_match(kinds, json_string_value(field.value)) : -1;
    return (CaravanSky)(sky >= 0 ? sky : field_choice(field, kinds->names, -1));
}

CaravanSky read_sky(Field field) {
    Kinds kinds = kinds_of(field.call);
    int code = code_of(&kinds, field);
    if (code == 1 || code == 2)
        FIELD_FAIL(field, "ambiguous", "Code %d differs between 0-2 and 1-3. Write sunny, hot or sandstorm.",
                   code);
    return code < 0 ? read_sky_name(&kinds, field) : (CaravanSky)(code ? 2 : 0);
}

static WeatherRun read_file(Field field) {
    field_only(field, NAMES("text", "text_base64", "codes", "line", "column", "sheet", "first_day"));
    Field encoded = field_get(field, "text_base64");
    if (!encoded.value)
        return read_weather_text(field_need(field, "text", "Give the days as text."), false, field);
    if (field_get(field, "text").value)
        FIELD_FAIL(encoded, "ambiguous", "The weather has both text and text_base64. Keep one.");
    return read_weather_text(encoded, true, field);
}

static bool is_file(Field field) {
    return json_is_object(field.value) && is_known_weather(field.value);
}

static WeatherRun read_list(Field field) {
    int days = field_count(field, "Give each day's weather, such as [\"hot\", \"sunny\"].");
    CaravanSky *skies = CALL_NEW(field.call, CaravanSky, days);
    Kinds kinds = kinds_of(field.call);
    bool seen[4] = {false}, has_codes = days && code_of(&kinds, field_at(field, 0)) >= 0;
    for (int day = 0; day < days; day++) {
        Field entry = field_at(field, day);
        int code = has_codes ? code_of(&kinds, entry) : (int)read_sky_name(&kinds, entry);
        if (code < 0)
            FIELD_FAIL(entry, "bad_value",
                       "Day %d is not a code like day 1. Use 0-2 or 1-3 throughout, or only words.", day + 1);
        if (has_codes) seen[code] = true;
        skies[day] = (CaravanSky)code;
    }
    int first = first_sky_code(field, seen, (Field){.call = field.call});
    for (int day = 0; day < days; day++) skies[day] -= first;
    return (WeatherRun){.days = days, .skies = skies};
}

CaravanSky *read_skies(Field field, int *days) {
    WeatherRun run;
    if (is_file(field))
        run = read_file(field);
    else if (json_is_string(field.value))
        run = read_weather_text(field, false, (Field){.call = field.call});
    else
        run = read_list(field);
    *days = run.days;
    return run.skies;
}

static void read_odds(Field field, double *odds) {
    Kinds kinds = kinds_of(field.call);
    field_only(field, kinds.names);
    double sum = 0;
    for (CaravanSky sky = 0; (int)sky < kinds.count; sky++) {
        Field entry = field_get(field, kinds.names[sky]);
        odds[sky] = entry.value ? field_number(entry) : 0;
        sum += odds[sky];
        if (odds[sky] < 0 || odds[sky] > 1)
            FIELD_FAIL(entry, "bad_value", "%s is %g. Give a probability from 0 to 1, such as 0.4 for 40%%.",
                       entry.key, odds[sky]);
    }
    if (fabs(sum - 1) > ROUNDING_SLACK)
        FIELD_FAIL(field, "bad_value",
                   "These probabilities add up to %g. Change them so that they add up to 1.", sum);
    if (fabs(sum - 1) > 1e-9)
        FIELD_WARN(field, "scaled", "These probabilities add up to %.10g, and were scaled to 1.", sum);
    for (CaravanSky sky = 0; (int)sky < kinds.count; sky++) odds[sky] /= sum;
}

/* A kind of weather that can never come needs no row. */
static void read_transitions(Field field, const CaravanLevel *level) {
    CaravanWeather *weather = level->weather;
    Kinds kinds = kinds_of(field.call);
    field_only(field, kinds.names);
    weather->chain = true;
    bool comes[CARAVAN_MAX_SKIES] = {false};
    for (int day = 0; day < weather->known_days; day++) comes[weather->known[day]] = true;
    for (CaravanSky sky = 0; (int)sky < kinds.count; sky++) {
        Field row = field_get(field, kinds.names[sky]);
        double odds[CARAVAN_MAX_SKIES] = {0};
        if (row.value) read_odds(row, odds);
        for (CaravanSky next = 0; (int)next < kinds.count; next++) {
            double usual = level->weather->odds[next];
            level->weather->transitions[sky][next] = row.value ? odds[next] : usual;
            comes[next] |= usual > 0 || odds[next] > 0;
        }
    }
    for (CaravanSky sky = 0; (int)sky < kinds.count; sky++)
        if (comes[sky])
            field_need(field, kinds.names[sky], "Give the probabilities of the day after such a day.");
}

static void read_chance(Field field, const CaravanLevel *level) {
    CaravanWeather *weather = level->weather;
    field_only(field, NAMES("probabilities", "transitions", "known"));
    weather->form = CARAVAN_WEATHER_CHANCE;
    double odds[CARAVAN_MAX_SKIES] = {0};
    read_odds(field_need(field, "probabilities",
                         "Give probabilities, or possible for the worst case, or a list of days."),
              odds);
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++) level->weather->odds[sky] = odds[sky];
    weather->known = read_skies(field_get(field, "known"), &weather->known_days);
    Field transitions = field_get(field, "transitions");
    if (transitions.value) read_transitions(transitions, level);
}

static void read_worst_case(Field field, const CaravanLevel *level) {
    CaravanWeather *weather = level->weather;
    field_only(field, NAMES("possible", "max_sandstorms"));
    weather->form = CARAVAN_WEATHER_WORST;
    int count;
    const CaravanSky *skies = read_skies(field_get(field, "possible"), &count);
    for (int i = 0; i < count; i++) level->weather->possible[skies[i]] = true;
    Field cap = field_get(field, "max_sandstorms");
    if (cap.value) weather->max_sandstorms = field_whole(cap);
}

void read_weather(Field field, const CaravanLevel *level) {
    CaravanWeather *weather = level->weather;
    if (!json_is_object(field.value) || is_file(field)) {
        weather->known = read_skies(field, &weather->known_days);
        return;
    }
    field_only(field, NAMES("probabilities", "transitions", "known", "possible", "max_sandstorms", "text",
                            "text_base64"));
    if (field_get(field, "possible").value)
        read_worst_case(field, level);
    else
        read_chance(field, level);
}

static bool can_come(const CaravanLevel *level, CaravanSky sky) {
    if (level->weather->form == CARAVAN_WEATHER_WORST) return level->weather->possible[sky];
    bool comes = level->weather->odds[sky] > 0;
    for (CaravanSky before = 0; level->weather->chain && (int)before < level->sky_count; before++)
        comes |= level->weather->transitions[before][sky] > 0;
    return comes;
}

const char *sky_in_prose(Call *call, CaravanSky sky) {
    static const char *const words[CARAVAN_SKIES] = {N_("sunny"), N_("hot"), N_("sandstorm")};
    return sky < CARAVAN_SKIES ? call_translate(call, words[sky]) : kinds_of(call).names[sky];
}

bool warn_if_ruled_out(Field field, const CaravanLevel *level, int day, CaravanSky sky) {
    if (day <= level->weather->known_days || can_come(level, sky)) return false;
    FIELD_WARN(field, "ruled_out",
               "Day %d is %s here, which the level's weather rules out. The policy did not provide for it.",
               day, sky_in_prose(field.call, sky));
    return true;
}
