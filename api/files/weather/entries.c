#include "files/weather/entries.h"

#include "files/cells/delimited.h"
#include "files/cells/literal.h"
#include "files/cells/separator.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { LONGEST_PHRASE = 4 }; /* words */

bool is_among_names(const char *text, const char *const *names) {
    while (*names && strcasecmp(text, *names) != 0) names++;
    return *names != NULL;
}

static bool begins(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

static Entry entry_of(const Kinds *kinds, const char *text) {
    Entry entry = {.type = ENTRY_NUMBER, .text = text, .cell = text};
    if (number_from_text(text, &entry.number)) return entry;
    entry.number = kinds_match(kinds, text);
    entry.type = entry.number < 0 ? ENTRY_UNKNOWN : ENTRY_SKY;
    if (entry.type == ENTRY_SKY) return entry;
    const char *digits = text + (begins(text, "第") || begins(text, "day") ? 3 : 0); /* both are 3 bytes */
    const char *rest = digits + strspn(digits, "0123456789");
    if (rest > digits && is_among_names(rest, NAMES("", "天", "日"))) entry.number = strtod(digits, NULL);
    if (entry.number >= 0 || begins(text, "第") || begins(text, "天气") || begins(text, "日期") ||
        is_among_names(text, NAMES("day", "days", "date", "weather", "天", "天数")))
        entry.type = ENTRY_LABEL;
    return entry;
}

/* The size of the punctuation at `at`. A dash is that, but not in "-1", "1e-3" or "sand-storm". */
static size_t mark_size(const char *at, const char *word) {
    if (*at == '-' && at == word) return !isdigit((unsigned char)at[1]);
    if (*at == '-') return isdigit((unsigned char)at[-1]) || at[1] == '>' || at[1] == '-';
    if ((unsigned char)*at < 128) return strchr(" \t\n,;|:=[](){}\"'<>", *at) != NULL;
    for (const char *const *mark = NAMES("、", "→", "—", "–", "“", "”", "‘", "’", "【", "】", "。"); *mark;
         mark++)
        if (begins(at, *mark)) return strlen(*mark);
    return 0;
}

static size_t word_size(const char *word) {
    const char *at = word;
    while (*at && !mark_size(at, word)) at++;
    return (size_t)(at - word);
}

/* The longest name of weather that begins here, or else one word. "sand storm" is one day, but "hot storm"
 * is two, even where hot_storm is a kind. */
static Entry entry_at(Call *call, const Kinds *kinds, const char *at) {
    size_t size = word_size(at);
    Entry first = entry_of(kinds, memcpy(call_alloc(call, size + 1, 1), at, size)), longest = first;
    bool all_skies = first.type == ENTRY_SKY, is_contest = kinds->count == CARAVAN_SKIES;
    if (is_contest && !is_among_names(first.text, NAMES("sand", "dust", "high"))) return first;
    for (int words = 2; words <= LONGEST_PHRASE && at[size] == ' '; words++) {
        const char *next = at + size + strspn(at + size, " ");
        if (!word_size(next)) break;
        size = (size_t)(next - at) + word_size(next);
        all_skies &= kinds_match(kinds, call_text(call, "%.*s", (int)word_size(next), next)) >= 0;
        Entry phrase = entry_of(kinds, call_text(call, "%.*s", (int)size, at));
        int sky = phrase.type == ENTRY_SKY ? (int)phrase.number : -1;
        if (sky >= 0 && (sky < CARAVAN_SKIES || !all_skies || strchr(kinds->names[sky], ' ')))
            longest = phrase;
    }
    return longest;
}

static void add_entry(Entries *all, EntryRow *row, Entry entry, int line, int column) {
    entry.line = line;
    entry.column = column;
    row->skies += entry.type == ENTRY_SKY;
    all->has_words |= entry.type == ENTRY_SKY;
    CALL_PUSH(all->field.call, row->entries, row->count) = entry;
}

static void add_row(Entries *all, EntryRow row) {
    if (row.count) CALL_PUSH(all->field.call, all->rows, all->count) = row;
}

/* Typed text has several entries in a cell, as in "day 1: hot". `column` is -1 in a row of one cell. */
static void add_cell(Entries *all, EntryRow *row, const char *cell, int column) {
    bool after_space = false;
    for (const char *at = cell; *at;) {
        size_t size = mark_size(at, at);
        if (size) {
            after_space &= *at == ' ';
        } else {
            Entry entry = entry_at(all->field.call, &all->kinds, at);
            entry.cell = cell;
            entry.after_space = after_space;
            add_entry(all, row, entry, row->line, column < 0 ? row->count : column);
            size = strlen(entry.text);
            size += at[size] == '-'; /* as in "1-2", where it is no sign */
            after_space = true;
        }
        at += size;
    }
}

Entries entries_of_sheet(Field field, Sheet sheet) {
    Entries all = {.field = field, .kinds = kinds_of(field.call), .how = sheet.how};
    for (const SheetRow *cells = sheet.rows; cells && cells < sheet.rows + sheet.count; cells++) {
        EntryRow row = {.line = cells->line};
        for (int i = 0; i < cells->count; i++)
            add_cell(&all, &row, cells->cells[i], cells->count > 1 ? i : -1);
        add_row(&all, row);
    }
    return all;
}

static void add_values(Entries *all, EntryRow *row, const Literal *value) {
    if (value->key) add_values(all, row, value->key);
    if (value->text) add_entry(all, row, entry_of(&all->kinds, value->text), value->line, row->count);
    for (int i = 0; i < value->count; i++) add_values(all, row, &value->items[i]);
}

/* A spreadsheet's error, such as #N/A, is damaged data and no comment. */
static bool is_comment(const char *line) {
    line += strspn(line, " \t");
    if (*line == '#')
        return !isupper((unsigned char)line[1]) || !strchr("/!?", line[1 + strspn(line + 1, "ADEFILMNRUV")]);
    return *line == '%' || begins(line, "//") || begins(line, "sep=") || begins(line, "```");
}

Entries entries_of_text(Field field, const char *text) {
    const Literal *literal = literal_of_text(field.call, text);
    if (!literal) {
        size_t size = strlen(text) + 1;
        char *plain = memcpy(call_alloc(field.call, size, 1), text, size);
        for (char *line = plain; *line; line += strcspn(line, "\n"), line += *line == '\n')
            if (is_comment(line)) memset(line, ' ', strcspn(line, "\n"));
        /* Spaces are left to add_cell(), since a name may have them. */
        char separator = separator_of(plain);
        return entries_of_sheet(field,
                                cells_of_text(field, plain, (char)(separator == ' ' ? ',' : separator)));
    }
    Entries all = {.field = field, .kinds = kinds_of(field.call)};
    bool has_rows = literal->count && (literal->items->key || !literal->items->text);
    for (int i = 0; i < (has_rows ? literal->count : 1); i++) {
        const Literal *list = has_rows ? &literal->items[i] : literal;
        EntryRow row = {.line = list->line};
        add_values(&all, &row, list);
        add_row(&all, row);
    }
    return all;
}
