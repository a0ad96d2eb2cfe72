#include "files/weather/entries.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_PHRASE = 4 }; /* words */

/* Such as 二十一天. */
static double chinese_day(const char *text) {
    static const char digits[] = "零一二三四五六七八九十百";
    int sum = 0, units = 0;
    for (const char *digit;
         strnlen(text, 3) == 3 && (digit = memmem(digits, sizeof digits, text, 3)) && sum < CARAVAN_MAX_DAYS;
         text += 3) {
        int value = (int)(digit - digits) / 3;
        if (value >= 10) sum += (units ? units : 1) * (value == 10 ? 10 : 100);
        units = value < 10 ? value : 0;
    }
    return sum + units && word_among(text, NAMES("天", "日")) ? (double)(sum + units) : NAN;
}

double day_number(const char *text) {
    if (strncmp(text, "第", strlen("第")) == 0 && !strpbrk(text, "0123456789"))
        return chinese_day(text + strlen("第"));
    size_t before = strcspn(text, "0123456789");
    char label[16], *after;
    snprintf(label, sizeof label, "%.*s", (int)before, text);
    double number = strtod(text + before, &after);
    bool is_labelled =
        word_among(label, NAMES("", "d", "day", "day ", "day_", "第", "第 ")) &&
        word_among(after + strspn(after, " "), NAMES("", ":", "天", "日", "st", "nd", "rd", "th"));
    return text[before] && is_labelled ? number : NAN;
}

/* The longest name of weather that begins here, or else one word. "sand storm" is one day, but "hot storm" is
 * two, even where hot_storm is a kind, unless it has a cell to itself. Returns the words used. */
static int take_entry(const Entries *all, const Word *word, int left, bool has_cells, Entry *entry) {
    int sky = word->is_number ? -1 : kinds_match(&all->kinds, word->text), used = 1;
    *entry = (Entry){.type = sky >= 0 ? ENTRY_SKY : ENTRY_NUMBER,
                     .text = word->text,
                     .number = sky >= 0 ? sky : word->number};
    if (word->is_number) return 1;
    if (sky < 0)
        entry->type =
            !isnan(day_number(word->text)) || strspn(word->text, "0123456789") ? ENTRY_DAY : ENTRY_UNKNOWN;
    const char *phrase = word->text;
    bool all_skies = sky >= 0,
         may_go_on = all->kinds.count > CARAVAN_SKIES || word_among(phrase, NAMES("sand", "dust", "high"));
    for (int i = 1; may_go_on && i < left && i < LONGEST_PHRASE && word[i].mark == SPACE; i++) {
        phrase = call_text(all->field.call, "%s %s", phrase, word[i].text);
        all_skies &= kinds_match(&all->kinds, word[i].text) >= 0;
        sky = kinds_match(&all->kinds, phrase);
        bool fills_cell = has_cells && strcmp(phrase, word->cell) == 0;
        if (sky < 0 ||
            (sky >= CARAVAN_SKIES && all_skies && !fills_cell && !strchr(all->kinds.names[sky], ' ')))
            continue;
        *entry = (Entry){.type = ENTRY_SKY, .text = phrase, .number = sky};
        used = i + 1;
    }
    return used;
}

static EntryRow row_of(const Entries *all, const Line *line) {
    EntryRow row = {.line = line};
    bool follows_day = false;
    for (int i = 0, used; i < line->count; i += used) {
        const Word *word = &line->words[i];
        Entry entry;
        used = take_entry(all, word, line->count - i, line->row->count > 1, &entry);
        bool is_index = !i && *word->cell == '[' &&
                        word->cell[1 + strspn(word->cell + 1, "0123456789")] == ']'; /* as R prints it */
        if ((follows_day || is_index) && entry.type == ENTRY_NUMBER) entry.type = ENTRY_DAY;
        follows_day = word_among(word->text, NAMES(DAY_NAMES, "第"));
        if (entry.type == ENTRY_UNKNOWN && (follows_day || word_among(word->text, NAMES("weather", "天")) ||
                                            strstr(word->text, "天气") == word->text))
            continue;
        entry.cell = line->row->count > 1 ? word->cell : entry.text;
        entry.line = line->number;
        entry.column = line->row->count > 1 ? word->column : row.count;
        row.counts[entry.type]++;
        CALL_PUSH(all->field.call, row.entries, row.count) = entry;
    }
    return row;
}

Entries entries_of(Field field, const Sheet *sheet) {
    Entries all = {.field = field, .kinds = kinds_of(field.call), .is_one_list = sheet->is_one_list};
    json_t *names = json_object();
    for (int sky = 0; sky < all.kinds.count; sky++)
        json_object_set_nocheck(names, all.kinds.names[sky], json_true());
    for (int i = 0; i < sheet->count && !sheet->separator; i++) /* a literal's strings */
        for (int j = 0; j < sheet->rows[i].count && sheet->rows[i].quoted; j++)
            if (sheet->rows[i].quoted[j])
                json_object_set_nocheck(names, sheet->rows[i].cells[j], json_true());
    Document document = document_of(field.call, sheet, names, false);
    FOR_EACH_LINE (line, &document) {
        EntryRow row = row_of(&all, line);
        all.has_words |= row.counts[ENTRY_SKY] > 0;
        CALL_PUSH(field.call, all.rows, all.count) = row;
    }
    return all;
}

Entry entry_in(const EntryRow *row, int column) {
    Entry found = {.text = "", .cell = "", .line = row->line->number, .column = column};
    for (int i = 0; i < row->count; i++) {
        const Entry *entry = &row->entries[i];
        if (entry->column != column) continue;
        found = *found.text ? (Entry){ENTRY_UNKNOWN, entry->cell, entry->cell, entry->line, column} : *entry;
    }
    return found;
}
