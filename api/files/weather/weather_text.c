#include "files/weather/weather_text.h"

#include "files/cells/delimited.h"
#include "files/cells/file.h"
#include "files/weather/days.h"

#include <math.h>

enum { CONTEST_DAYS = 30 };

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
    FIELD_FAIL(file->field, "bad_value",
               "Line %d has \"%.40s\", which is no weather. Write sunny, hot, sandstorm, one of "
               "rules.weather_kinds, or codes 0-2 or 1-3, with commas between the days.",
               day->line, day->cell);
}

/* A comment such as "# 1=hot 2=sunny" may give the codes another meaning. */
static void refuse_other_codes(Field field, const Sheet *sheet, int first) {
    for (int i = 0; i < sheet->count; i++) {
        SheetRow comment = sheet->rows[i];
        if (!is_comment(comment.cells[0])) continue;
        comment.cells = memcpy(CALL_NEW(field.call, const char *, comment.count), comment.cells,
                               (size_t)comment.count * sizeof *comment.cells);
        comment.cells[0] += strspn(comment.cells[0], "#%/");
        Entries legend = entries_of(field, &(Sheet){.count = 1, .rows = &comment, .separator = ','});
        const EntryRow *row = legend.rows;
        if (!row || row->counts[ENTRY_SKY] < 2 || row->counts[ENTRY_SKY] != row->counts[ENTRY_NUMBER])
            continue;
        const Entry *code = row->entries;
        for (const Entry *sky = row->entries; sky < row->entries + row->count; sky++) {
            if (sky->type != ENTRY_SKY) continue;
            while (code->type != ENTRY_NUMBER) code++;
            double given = code++->number;
            if (given <= 3 && given - first != sky->number)
                FIELD_FAIL(field, "ambiguous",
                           "Line %d seems to give %.40s another code than %d. Write the days as words, or "
                           "delete that line.",
                           comment.line, sky->text, (int)sky->number + first);
        }
    }
}

/* Programs pad the front of an array with 0, so that day 1 has index 1. */
static bool may_be_padded(Field options, const Days *days) {
    const json_t *deadline = json_object_get(json_object_get(options.call->root, "rules"), "deadline");
    double usual = deadline                      ? json_number_value(deadline)
                   : options.call->built_in_days ? options.call->built_in_days
                                                 : CONTEST_DAYS;
    const Entry *first = &days->items->weather;
    bool has_three = false;
    for (int day = 0; day < days->count; day++) has_three |= days->items[day].weather.number == 3;
    return !days->items->label.text && first->type == ENTRY_NUMBER && first->number == 0 &&
           (days->count == usual + 1 || has_three);
}

/* Drops a day 0, which the option first_day must confirm. */
static void settle_first_day(Field field, Field options, Days *days) {
    Field option = field_get(options, "first_day");
    if (days->first_day > 1)
        FIELD_FAIL(field, "bad_value",
                   "The first day is %g, on line %d. Give each day from day 1, with none missing.",
                   days->first_day, days->items->weather.line);
    if (!option.value && (days->first_day == 0 || may_be_padded(options, days)))
        FIELD_FAIL(
            field, "ambiguous",
            "The first of the %d entries could be for day 0 or for day 1. Give the weather as {\"text\": "
            "..., \"first_day\": 0} (--weather-first-day) to leave it out, or with 1 to keep it.",
            days->count);
    if (option.value && field_between(option, 0, 1) == 0)
        *days = (Days){.count = days->count - 1, .items = days->items + 1};
}

typedef struct {
    Field options;
    WeatherRun run;
} Reading;

static void read_weather_file(File *file, void *context) {
    Reading *reading = context;
    Call *call = file->field.call;
    const Sheet *sheet = file_choose(file, weather_sheet_score);
    Entries entries = entries_of(file->field, sheet);
    Days days = find_days(entries, reading->options);
    if (days.count) settle_first_day(file->field, reading->options, &days);
    if (!days.count)
        FIELD_FAIL(file->field, "bad_value",
                   "There is no weather here. Write sunny, hot or sandstorm for each day.");
    CaravanSky *skies = CALL_NEW(call, CaravanSky, days.count);
    bool has_words = false, seen[4] = {false};
    for (int day = 0; day < days.count; day++) has_words |= days.items[day].weather.type == ENTRY_SKY;
    for (int day = 0; day < days.count; day++) {
        skies[day] = sky_of(&entries, &days.items[day].weather, has_words);
        if (!has_words) seen[skies[day]] = true;
    }
    int first = has_words ? 0 : first_sky_code(file->field, seen, field_get(reading->options, "codes")),
        line = days.items->weather.line;
    if (!has_words) refuse_other_codes(file->field, sheet, first);
    for (int day = 0; day < days.count; day++) skies[day] -= first;
    const char *how =
        has_words ? call_message(call, "The weather was read as %d days, from line %d on.", days.count, line)
                  : call_message(call, "The weather was read as %d days, from line %d on, in codes %s.",
                                 days.count, line, first ? "1-3" : "0-2");
    if (reading->options.value)
        FIELD_WARN(file->field, "read_as", "%s", call_text(call, "%s %s", how, file->how));
    reading->run = (WeatherRun){days.count, skies};
}

WeatherRun read_weather_text(Field text, bool is_base64, Field options) {
    Reading reading = {.options = options};
    file_read((File){.field = text, .sheet_option = field_get(options, "sheet"), .is_base64 = is_base64},
              read_weather_file, &reading);
    return reading.run;
}
