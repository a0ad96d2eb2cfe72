#include "files/weather/weather_text.h"

#include "files/cells/encoding.h"
#include "files/cells/sheets.h"
#include "files/weather/days.h"

#include <math.h>

enum { LONGEST_CELL_SHOWN = 24 };

int first_sky_code(Field blame, const bool seen[4], Field codes) {
    int first = field_choice(codes, NAMES("0-2", "1-3"), 2);
    if (first < 2 ? seen[first ? 0 : 3] : seen[0] && seen[3])
        FIELD_FAIL(
            blame, "bad_value",
            "The weather has code %d, outside %s. Use 0-2 or 1-3 throughout, for sunny, hot and sandstorm.",
            first == 1 ? 0 : 3, first == 1 ? "1-3" : "0-2");
    if (first < 2) return first;
    if (!seen[0] && !seen[3] && (seen[1] || seen[2]))
        FIELD_FAIL(
            blame, "ambiguous",
            "With no 0 and no 3, the weather codes could be 0-2 (1 is hot) or 1-3 (1 is sunny). Write words, "
            "or give the weather as {\"text\": \"1 2 ...\", \"codes\": \"1-3\"} (--weather-codes).");
    return seen[3];
}

static CaravanSky sky_of(const Entries *file, const Entry *day, bool has_words) {
    bool is_code = day->type == ENTRY_NUMBER && day->number >= 0 && day->number <= 3 &&
                   day->number == floor(day->number);
    if (is_code && !has_words && kinds_find(&file->kinds, day->text) >= 0)
        FIELD_FAIL(file->field, "ambiguous",
                   "%s is both a code and a kind of weather. Give the days as a list of names.", day->text);
    if (has_words ? day->type == ENTRY_SKY : is_code) return (CaravanSky)day->number;
    const char *text =
        day->type == ENTRY_UNKNOWN && strlen(day->cell) <= LONGEST_CELL_SHOWN ? day->cell : day->text;
    if (file->kinds.count > CARAVAN_SKIES)
        FIELD_FAIL(file->field, "bad_value",
                   "Line %d has \"%.40s\", which is no weather. Write sunny, hot, sandstorm or one "
                   "of rules.weather_kinds.",
                   day->line, text);
    FIELD_FAIL(file->field, "bad_value",
               "Line %d has \"%.40s\", which is no weather. Write sunny, hot or sandstorm, or "
               "codes 0-2 or 1-3.",
               day->line, text);
}

static WeatherRun read_entries(Entries file, Field options) {
    Call *call = options.call;
    Days found = find_days(file, options);
    if (!found.count)
        FIELD_FAIL(file.field, "bad_value",
                   "There is no weather here. Write sunny, hot or sandstorm for each day.");
    WeatherRun run = {.days = found.count,
                      .skies = CALL_NEW(call, CaravanSky, found.count),
                      .is_numbered = found.is_numbered};
    bool has_words = false, seen[4] = {false};
    for (int day = 0; day < run.days; day++) has_words |= found.entries[day].type == ENTRY_SKY;
    for (int day = 0; day < run.days; day++) {
        run.skies[day] = sky_of(&file, &found.entries[day], has_words);
        if (!has_words) seen[run.skies[day]] = true;
    }
    int first = has_words ? 0 : first_sky_code(file.field, seen, field_get(options, "codes")),
        line = found.entries->line;
    for (int day = 0; day < run.days; day++) run.skies[day] -= first;
    const char *reading =
        has_words ? call_message(call, "The weather was read as %d days, from line %d on.", run.days, line)
                  : call_message(call, "The weather was read as %d days, from line %d on, in codes %s.",
                                 run.days, line, first ? "1-3" : "0-2");
    if (options.value) FIELD_WARN(file.field, "read_as", "%s", call_text(call, "%s %s", reading, file.how));
    return run;
}

typedef struct {
    Field text, options;
    WeatherRun run;
} SheetReading;

static void read_sheet(Sheet sheet, void *context) {
    SheetReading *reading = context;
    reading->run = read_entries(entries_of_sheet(reading->text, sheet), reading->options);
}

WeatherRun read_weather_text(Field text, bool is_base64, Field options) {
    Bytes bytes = bytes_of_field(text, is_base64);
    if (bytes_are_workbook(bytes)) {
        SheetReading reading = {.text = text, .options = options};
        read_one_sheet(text, bytes, holds_weather, read_sheet, &reading);
        return reading.run;
    }
    if (options.value) refuse_sheet_option(text);
    const char *encoding;
    Entries file = entries_of_text(text, text_of_bytes(text, bytes, &encoding));
    file.how = call_message(text.call, "The file was read as %s text.", encoding);
    return read_entries(file, options);
}
