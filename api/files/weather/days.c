#include "files/weather/days.h"

#include <math.h>

enum { MOST_TABLE_COLUMNS = 64 }; /* searched for the numbers of days */

typedef struct {
    Entries file;
    Field options;
    EntryRow header;  /* the last row above the weather, if there is one */
    bool is_numbered; /* whether the file says which day is day 1 */
    int count;
    Entry *days;
} Reader;

static int count_of(const EntryRow *row, EntryType type) {
    int count = 0;
    for (int i = 0; i < row->count; i++) count += row->entries[i].type == type;
    return count;
}

static int width_of(const EntryRow *row) {
    return row->count ? row->entries[row->count - 1].column + 1 : 0;
}

/* The one entry in the column, labels apart if there are others. A cell of several is unknown. */
static Entry entry_in(const EntryRow *row, int column) {
    Entry found = {.text = "", .cell = "", .line = row->line, .number = -1};
    for (int i = 0; i < row->count; i++) {
        const Entry *entry = &row->entries[i];
        if (entry->column != column || (entry->type == ENTRY_LABEL && *found.text)) continue;
        if (*found.text && found.type != ENTRY_LABEL)
            return (Entry){.text = entry->cell, .cell = entry->cell, .line = entry->line, .number = -1};
        found = *entry;
    }
    return found;
}

static double day_in(const EntryRow *row, int column) {
    Entry entry = entry_in(row, column);
    return entry.type == ENTRY_SKY ? -1 : entry.number;
}

/* The first column from `from` on with a word that is one of the names, or that holds `part`; or -1. */
static int column_headed(const EntryRow *row, int from, const char *const *names, const char *part) {
    for (int i = 0; i < row->count; i++) {
        const Entry *entry = &row->entries[i];
        if (entry->column >= from && (is_among_names(entry->text, names) || strstr(entry->text, part)))
            return entry->column;
    }
    return -1;
}

static int weather_heading(const EntryRow *row, int from) {
    return column_headed(row, from, NAMES("weather", "sky"), "天气");
}

/* A lone unknown word may be a misspelt first day, and a row that begins with a number is a day. */
static bool is_title(const Entries *file, const EntryRow *row) {
    int unknown = count_of(row, ENTRY_UNKNOWN), numbers = count_of(row, ENTRY_NUMBER);
    if (row->skies || (numbers && !file->has_words && !unknown)) return false;
    if (column_headed(row, 0, NAMES("level"), "关") >= 0 || (unknown && weather_heading(row, 0) >= 0))
        return true;
    for (int i = 0; i < row->count && i < 2; i++)
        if (row->entries[i].number >= 0 && (!i || row->entries->type == ENTRY_LABEL)) return false;
    return unknown > 1 || (count_of(row, ENTRY_LABEL) && (file->has_words || !numbers));
}

static void take_titles(Reader *reader) {
    Entries *file = &reader->file;
    for (; file->count > 1 && is_title(file, file->rows); file->rows++, file->count--) {
        const EntryRow *row = file->rows;
        bool is_header =
            width_of(row) > 1 && width_of(row) == width_of(row + 1) && count_of(row, ENTRY_LABEL);
        if (count_of(row, ENTRY_UNKNOWN) && !is_header)
            FIELD_WARN(file->field, "title_skipped",
                       "Line %d, \"%.40s\", was taken for a title. If it is a day, write it as sunny, hot or "
                       "sandstorm.",
                       row->line, row->entries->cell);
        if (width_of(row) >= width_of(&reader->header) || is_header) reader->header = *row;
    }
}

static int chosen_column(const Reader *reader, Field choice) {
    const char *name = json_string_value(choice.value);
    const EntryRow *header = &reader->header;
    double number;
    for (const Entry *entry = header->entries; name && entry < header->entries + header->count; entry++)
        if (is_among_names(entry->cell, NAMES(name))) return entry->column;
    for (const Entry *entry = header->entries; name && entry < header->entries + header->count; entry++)
        if (entry->type != ENTRY_NUMBER && is_among_names(entry->text, NAMES(name))) return entry->column;
    if (name && !number_from_text(name, &number))
        FIELD_FAIL(choice, "bad_value", "No column is headed \"%.40s\". Give a heading, or a number from 1.",
                   name);
    return (int)field_between(choice, 1, SHEET_MOST_COLUMNS) - 1;
}

/* The column that numbers the days, or -1. Under a heading it may be wrong, but dates are left alone. */
static int day_column(const Reader *reader, int weather) {
    const EntryRow *first = reader->file.rows, *second = first + (reader->file.count > 1);
    int headed = column_headed(&reader->header, 0, NAMES("day", "days", "date", "天", "天数"), "日期");
    double day = fmax(day_in(first, headed), day_in(second, headed));
    if (headed != weather && day >= 0 && day <= CARAVAN_MAX_DAYS) return headed;
    for (int column = 0; column < width_of(first) && column < MOST_TABLE_COLUMNS; column++) {
        int matches = (day_in(first, column) == 1) + (day_in(second, column) == 2);
        if (column != weather && matches > (column || !reader->file.has_words)) return column;
    }
    return -1;
}

/* The weather's column in a table of one day a row, or -1 if the days run along the rows. */
static int weather_column(const Reader *reader) {
    const EntryRow *header = &reader->header, *row = reader->file.rows;
    if (!reader->file.count || field_get(reader->options, "line").value) return -1;
    if (reader->file.count == 1 && column_headed(header, 0, NAMES("day"), "日期") < 0) return -1;
    if (!row->skies && reader->file.count > 1) row++;
    int headed = weather_heading(header, 0), day = day_column(reader, -1);
    bool has_header = headed >= 0 && weather_heading(header, headed + 1) < 0 && width_of(header) > 1 &&
                      width_of(header) >= width_of(row);
    if (!reader->file.has_words) {
        bool begins_with_day = day == 0 || (day == 1 && row->entries->type == ENTRY_LABEL);
        if (begins_with_day && width_of(row) == day + 2) return day + 1;
        return has_header && (width_of(header) == width_of(row) || (day == 0 && headed > 0 && row->count < 3))
                   ? headed
                   : -1;
    }
    if (has_header && entry_in(row, headed).type == ENTRY_SKY && (day >= 0 || row->skies < row->count))
        return headed;
    for (int i = 0; row->skies == 1 && day >= 0 && i < row->count; i++)
        if (row->entries[i].type == ENTRY_SKY) return row->entries[i].column;
    return -1;
}

static _Noreturn void refuse_day(const Reader *reader, Entry entry, int day) {
    FIELD_FAIL(
        reader->file.field, "bad_value",
        "Line %d has \"%.20s\" where day %d and its weather belong. Number the days from 1 in order, and "
        "do not mix codes with words.",
        entry.line, entry.text, day);
}

static void read_column(Reader *reader, int column) {
    const Entries *file = &reader->file;
    int days = day_column(reader, column);
    reader->is_numbered = days >= 0;
    for (int i = 0; i < file->count; i++) {
        const EntryRow *row = &file->rows[i];
        Entry entry = entry_in(row, column);
        bool is_day_0 = row == file->rows && day_in(row, days) == 0 && !*entry.text;
        if (is_day_0 || (entry.type == ENTRY_LABEL && count_of(row, ENTRY_LABEL) == row->count)) continue;
        if (days >= 0 && day_in(row, days) != reader->count + 1)
            refuse_day(reader, entry_in(row, days), reader->count + 1);
        CALL_PUSH(file->field.call, reader->days, reader->count) = entry;
    }
}

/* Whether the row is the numbers of days. 1 2 3 may be codes, so among codes it must pass 3. */
static bool counts_days(const Entries *file, const EntryRow *row) {
    double last = -1;
    for (int i = 0; i < row->count; i++) {
        const Entry *entry = &row->entries[i];
        if (entry->type == ENTRY_LABEL) continue;
        if (entry->type != ENTRY_NUMBER || (last >= 0 && entry->number != last + 1)) return false;
        last = entry->number;
    }
    bool is_labelled = row->entries->type == ENTRY_LABEL && weather_heading(row, 0) < 0;
    if (count_of(row, ENTRY_NUMBER) < 2) return last < 0 || (is_labelled && last > 3);
    return file->has_words || last > 3;
}

/* Whether these two are the only days in their cell, as in "sunny, hot sandstorm, sunny". */
static bool is_pair(const EntryRow *row, const Entry *second) {
    const Entry *first = second - 1, *end = row->entries + row->count;
    return row->skies > 2 && second->after_space && first->type == ENTRY_SKY && second->type == ENTRY_SKY &&
           first->number != second->number && !(first->after_space && first[-1].type == ENTRY_SKY) &&
           !(second + 1 < end && second[1].after_space);
}

static void read_row(Reader *reader, const EntryRow *row) {
    Field field = reader->file.field;
    for (const Entry *entry = row->entries, *end = entry + row->count; entry < end; entry++) {
        if (entry->type == ENTRY_LABEL) continue;
        if (entry > row->entries && entry[-1].type != ENTRY_LABEL && entry->column > entry[-1].column + 1 &&
            !reader->is_numbered)
            FIELD_FAIL(field, "bad_value", "Line %d has an empty cell after day %d. Fill it in or delete it.",
                       entry->line, reader->count);
        if (is_pair(row, entry))
            FIELD_FAIL(field, "ambiguous",
                       "Line %d has \"%.20s %.20s\", which could be one day or two. Keep one word, or put a "
                       "comma between them.",
                       entry->line, entry[-1].text, entry->text);
        if (entry->type != ENTRY_NUMBER || !reader->file.has_words) {
            CALL_PUSH(field.call, reader->days, reader->count) = *entry;
            continue;
        }
        if (entry->number != reader->count + 1 || entry + 1 == end)
            refuse_day(reader, *entry, reader->count + 1);
        reader->is_numbered = true;
    }
}

/* Under a row of day numbers, a short row that begins late has lost its first day. */
static void refuse_late_start(const Reader *reader, const EntryRow *numbers, const EntryRow *row) {
    int skipped = count_of(numbers, ENTRY_LABEL), labels = count_of(row, ENTRY_LABEL);
    if (skipped == numbers->count || row->count - labels >= numbers->count - skipped) return;
    const Entry *first_day = &numbers->entries[skipped];
    if (first_day->number > 0 && row->entries[labels].column > first_day->column &&
        row->entries[labels].column > labels)
        refuse_day(reader, (Entry){.line = row->line, .text = ""}, reader->count + 1);
}

/* The rows are single days, or blocks under rows of day numbers as in the contest's table, or samples. */
static void read_rows(Reader *reader) {
    const Entries *file = &reader->file;
    Field choice = field_get(reader->options, "line");
    const EntryRow *first = NULL, *last = NULL, *wide = NULL;
    int runs = 0, wides = 0, day_rows = 0;
    for (int i = 0; i < file->count; i++) {
        const EntryRow *row = &file->rows[i];
        if (counts_days(file, row)) {
            day_rows += row->count > 1 && row->entries[row->count - 1].number > 0;
            continue;
        }
        if (!first) first = row;
        if (choice.value && row->line != field_whole(choice)) continue;
        if (row > file->rows && counts_days(file, row - 1)) refuse_late_start(reader, row - 1, row);
        last = row;
        runs++;
        if ((file->has_words ? row->skies : count_of(row, ENTRY_NUMBER)) > 1 && !wides++) wide = row;
        if (wides < 2 || runs <= day_rows) read_row(reader, row);
    }
    if (first && !last)
        FIELD_FAIL(choice, "bad_value", "Line %lld holds no weather. Give one that does, such as %d.",
                   (long long)field_whole(choice), first->line);
    if (!wide || runs == 1 || runs == day_rows) return;
    if (wides == 1 && runs > 2)
        FIELD_FAIL(
            file->field, "ambiguous",
            "Line %d has several days, \"%.40s\", and the other lines one. Write one day on each line.",
            wide->line, wide->entries->cell);
    FIELD_FAIL(
        file->field, "ambiguous",
        "Lines %d to %d could be separate samples of weather, or one run of days. Choose a sample with "
        "weather.line (--weather-line) or weather.column (--weather-column), or put all the days on one "
        "line.",
        first->line, last->line);
}

Days find_days(Entries file, Field options) {
    Reader reader = {.file = file, .options = options};
    take_titles(&reader);
    Field choice = field_get(options, "column");
    if (choice.value && field_get(options, "line").value)
        FIELD_FAIL(choice, "ambiguous", "The weather has both line and column. Keep one.");
    int column = choice.value ? chosen_column(&reader, choice) : weather_column(&reader);
    if (column >= 0 && file.count)
        read_column(&reader, column);
    else
        read_rows(&reader);
    return (Days){.count = reader.count, .entries = reader.days, .is_numbered = reader.is_numbered};
}

bool holds_weather(Field field, Sheet sheet) {
    Entries file = entries_of_sheet(field, sheet);
    bool only_codes = file.count > 0;
    for (int i = 0; i < file.count; i++) {
        const EntryRow *row = &file.rows[i];
        if (row->skies && !count_of(row, ENTRY_UNKNOWN)) return true;
        if (row + 1 < file.rows + file.count && weather_heading(row, 0) >= 0 &&
            (row[1].skies || count_of(row + 1, ENTRY_NUMBER)))
            return true;
        if (counts_days(&file, row) || is_title(&file, row)) continue;
        only_codes &= !count_of(row, ENTRY_UNKNOWN) && row->entries[row->count - 1].number <= 3;
    }
    return only_codes && count_of(&file.rows[file.count - 1], ENTRY_NUMBER);
}
