#include "files/weather/resemblance.h"

#include "files/cells/file.h"
#include "files/weather/entries.h"

#include <sys/param.h>

enum { LARGEST_CODE = 3 };
enum { LONGEST_BORDER = 3 }; /* two regions and a length */
enum { FEW_ROWS = 5, MANY_ROWS = 10 };

/* Whether it is a row of day numbers, with the codes in the row below. */
static bool counts_up(const EntryRow *row) {
    for (int i = 1; i < row->count; i++)
        if (row->entries[i].number != row->entries[0].number + i) return false;
    return row->count >= FEW_ROWS;
}

/* Whether each entry is a code, or numbers its day. `number` counts the rows from 1. */
static bool has_only_codes(const EntryRow *row, int number) {
    for (int i = 0; i < row->count; i++) {
        const Entry *entry = &row->entries[i];
        bool is_day = entry->type == ENTRY_DAY ||
                      (!i && row->count == 2 && (entry->number == number || entry->number == number - 1));
        if (!is_day && (entry->type != ENTRY_NUMBER || entry->number > LARGEST_CODE)) return false;
    }
    return true;
}

static Resemblance resemblance_of_numbers(const Entries *file) {
    int rows = 0, width = 0, indent = 0;
    bool is_headed = false;
    for (const EntryRow *row = file->rows; row && row < file->rows + file->count; row++) {
        is_headed |= !rows && line_mentions(row->line, NAMES(WEATHER_NAMES));
        if (!row->counts[ENTRY_NUMBER] || counts_up(row)) continue;
        if (!rows++) indent = row->entries->column;
        bool has_blanks = row->entries->column != indent; /* as a matrix may */
        if (has_blanks || !has_only_codes(row, rows)) return LIKE_MAP;
        width = MAX(width, row->count);
    }
    if (!rows) return LIKE_MAP;
    if (is_headed) return LIKE_WEATHER;
    if (rows == width || (rows < FEW_ROWS && width > 1 && width <= LONGEST_BORDER)) return LIKE_MAP;
    return rows == 1 || width == 1 || (width == 2 && rows >= MANY_ROWS) ? LIKE_WEATHER : LIKE_EITHER;
}

static Resemblance resemblance_of_sheet(Field field, const Sheet *sheet) {
    Entries file = entries_of(field, sheet);
    int weather_words = 0, other_words = 0;
    for (int i = 0; i < file.count; i++) {
        const int *counts = file.rows[i].counts;
        bool is_title = !i && counts[ENTRY_UNKNOWN] == file.rows[i].count;
        weather_words += counts[ENTRY_SKY];
        if (!is_title) other_words += counts[ENTRY_UNKNOWN];
    }
    if (!weather_words) return resemblance_of_numbers(&file);
    return weather_words > other_words ? LIKE_WEATHER : LIKE_MAP;
}

static void judge_sheets(File *file, void *context) {
    Resemblance *whole = context;
    for (int i = 0; i < file->count; i++) {
        Resemblance own = resemblance_of_sheet(file->field, &file->sheets[i]);
        if (own < *whole) *whole = own;
    }
}

Resemblance file_resemblance(Field text, bool is_base64, Field sheet_option) {
    Resemblance whole = LIKE_WEATHER;
    file_read((File){.field = text, .sheet_option = sheet_option, .is_base64 = is_base64}, judge_sheets,
              &whole);
    return whole;
}
