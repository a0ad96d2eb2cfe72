#include "files/weather/resemblance.h"

#include "files/cells/file.h"
#include "files/weather/entries.h"

enum { LARGEST_CODE = 3 };
enum { FEWEST_DAYS = 5 };    /* fewer rows of such small numbers are more likely a few borders */
enum { LONGEST_BORDER = 3 }; /* two regions and a length */

/* Whether it is a row of day numbers, with the codes in the row below. */
static bool counts_up(const EntryRow *row) {
    for (int i = 1; i < row->count; i++)
        if (row->entries[i].number != row->entries[0].number + i) return false;
    return row->count >= FEWEST_DAYS;
}

/* Whether each number is a code or numbers its day, and they form neither a matrix nor a few borders. */
static bool has_only_codes(const Entries *file) {
    int rows = 0, width = 0, indent = 0;
    for (const EntryRow *row = file->rows; row && row < file->rows + file->count; row++) {
        if (!row->counts[ENTRY_NUMBER] || counts_up(row)) continue;
        if (!rows++) indent = row->entries->column;
        width = row->count;
        if (row->entries->column != indent) return false; /* a matrix with blanks */
        for (int i = 0; i < row->count; i++) {
            const Entry *entry = &row->entries[i];
            bool is_day = entry->type == ENTRY_DAY ||
                          (!i && width == 2 && (entry->number == rows || entry->number == rows - 1));
            if (!is_day && (entry->type != ENTRY_NUMBER || entry->number > LARGEST_CODE)) return false;
        }
    }
    return rows && rows != width && (rows >= FEWEST_DAYS || width == 1 || width > LONGEST_BORDER);
}

static bool sheet_resembles_weather(Field field, const Sheet *sheet) {
    Entries file = entries_of(field, sheet);
    int with_weather = 0, with_other_words = 0;
    for (int i = 0; i < file.count; i++) {
        const int *counts = file.rows[i].counts;
        with_weather += counts[ENTRY_SKY];
        if (file.rows[i].count > counts[ENTRY_UNKNOWN] || counts[ENTRY_SKY] || i)
            with_other_words += counts[ENTRY_UNKNOWN];
    }
    return with_weather ? with_weather > with_other_words : has_only_codes(&file);
}

static void judge_sheets(File *file, void *verdict) {
    bool all = true;
    for (int i = 0; i < file->count; i++) all &= sheet_resembles_weather(file->field, &file->sheets[i]);
    *(bool *)verdict = all;
}

bool resembles_weather(Field text, bool is_base64, Field sheet_option) {
    bool verdict;
    file_read((File){.field = text, .sheet_option = sheet_option, .is_base64 = is_base64}, judge_sheets,
              &verdict);
    return verdict;
}
