/* Every entry is a day's weather, a day's number or date, or part of a title. Only a table's other columns
 * may hold more, and then no number that could make a row something other than one day. */
#include "files/weather/days.h"

#include <math.h>
#include <time.h>

typedef struct {
    Entries file;
    Field options;
    const Line *header;   /* the last title, or NULL */
    const Line *doubtful; /* that title, if it could be a misspelt day */
    Days days;
} Reader;

static bool names_itself(const Line *line) {
    return line_mentions(line, NAMES(WEATHER_NAMES, "level", "关"));
}

/* A row that begins with a number is a day. */
static bool is_title(const EntryRow *row) {
    int unknown = row->counts[ENTRY_UNKNOWN];
    if (row->counts[ENTRY_SKY] || (row->count && !unknown)) return false;
    return !row->count || names_itself(row->line) ||
           (row->entries->type == ENTRY_UNKNOWN && 2 * unknown >= row->count);
}

/* They end at a heading that is only "weather". */
static void take_titles(Reader *reader) {
    for (Entries *file = &reader->file; file->count > 1 && is_title(file->rows);
         file->rows++, file->count--) {
        int headed = line_column(reader->header, 0, NAMES(WEATHER_NAMES));
        if (headed >= 0 && word_among(line_cell(reader->header, headed), NAMES(WEATHER_NAMES)) &&
            file->rows->count && !names_itself(file->rows->line) &&
            line_width(file->rows->line) >= line_width(reader->header) &&
            line_width(reader->header) == line_width(file->rows[1].line))
            return;
        reader->header = file->rows->line;
        reader->doubtful = file->rows->count && !names_itself(reader->header) ? reader->header : NULL;
    }
}

static void add_day(Reader *reader, Entry weather, Entry label) {
    CALL_PUSH(reader->file.field.call, reader->days.items, reader->days.count) = (Day){weather, label};
}

static _Noreturn void refuse_number(const Reader *reader, const Entry *entry) {
    FIELD_FAIL(reader->file.field, "ambiguous",
               "Line %d has the number %.20s, which is no day's weather or number. Give one entry for each "
               "day, or give probabilities as weather.probabilities and weather.transitions.",
               entry->line, entry->text);
}

/* The weather's column in a table of one day a row, or -1 if the days run along the rows. */
static int weather_column(const Reader *reader) {
    const Entries *file = &reader->file;
    const EntryRow *usual = &file->rows[file->count / 2], *first = file->rows;
    int headed = line_column(reader->header, 0, NAMES(WEATHER_NAMES)), width = line_width(reader->header);
    if (field_get(reader->options, "line").value || !first->count || !usual->count) return -1;
    if (reader->header && headed >= 0 && width > 1 &&
        line_column(reader->header, headed + 1, NAMES(WEATHER_NAMES)) < 0 &&
        width >= usual->entries[usual->count - 1].column + 1 &&
        (reader->header->row->count > 1 || (width == usual->count && usual->counts[ENTRY_SKY] < width)))
        return headed;
    if (file->count == 1) return -1;
    if (!file->has_words) {
        bool is_numbered = first->entries->number == 1 && first[1].count && first[1].entries->number == 2;
        return usual->count == 2 && first->count == 2 &&
                       (is_numbered ||
                        (first->entries->type == ENTRY_DAY && usual->entries->type == ENTRY_DAY))
                   ? usual->entries[1].column
                   : -1;
    }
    for (int i = 0; i < usual->count && usual->counts[ENTRY_SKY] == 1 &&
                    usual->counts[ENTRY_NUMBER] + usual->counts[ENTRY_DAY] && first->counts[ENTRY_SKY] <= 1;
         i++)
        if (usual->entries[i].type == ENTRY_SKY &&
            (first->counts[ENTRY_SKY] || first[1].counts[ENTRY_SKY] == 1) && first->count > 1)
            return usual->entries[i].column;
    return -1;
}

/* Whether the first column has both a 1 and a 2, as days have under a heading in any language. */
static bool counts_from_one(const Reader *reader) {
    bool has[3] = {false};
    for (int i = 0; i < reader->file.count; i++) {
        Entry entry = entry_in(&reader->file.rows[i], 0);
        has[entry.type == ENTRY_NUMBER && (entry.number == 1 || entry.number == 2) ? (int)entry.number : 0] =
            true;
    }
    return has[1] && has[2];
}

/* The column that numbers or dates the days, or -1. After the weather, "days" are a count. */
static int day_column(const Reader *reader, int weather) {
    const EntryRow *usual = &reader->file.rows[reader->file.count / 2];
    const char *const *names = NAMES(DAY_NAMES, "t", "turn", "step", "tag", "datum", "jour", "fecha", "día");
    for (int column = -1; (column = line_column(reader->header, column + 1, names)) >= 0;) {
        const char *cell = entry_in(usual, column).cell;
        bool is_count =
            column > weather && text_mentions(line_cell(reader->header, column), NAMES("days", "天数"));
        if (column != weather && !is_count &&
            (strpbrk(cell, "0123456789") || strptime(cell, "%a", &(struct tm){0})))
            return column;
    }
    bool may_count = reader->file.count <= reader->file.kinds.count; /* each kind of weather */
    for (EntryType type = ENTRY_DAY; type >= ENTRY_NUMBER; type--)
        for (const Entry *entry = usual->entries; entry && entry < usual->entries + usual->count; entry++) {
            if (entry->type == type && entry->column != weather &&
                (type == ENTRY_DAY ||
                 (!*line_cell(reader->header, entry->column) && (entry->column < weather || !may_count)) ||
                 (!entry->column && counts_from_one(reader))))
                return entry->column;
        }
    return -1;
}

/* Beside numbered days a number may be anything but a month, whose days begin again. Beside others it may be
 * a share or a count. */
static bool may_matter(const Reader *reader, const Entry *entry, bool is_numbered) {
    const char *heading = line_cell(reader->header, entry->column);
    if (reader->header && !entry->column && !*heading) return false; /* pandas' index */
    if (entry->type == ENTRY_SKY) return !*heading;
    if (text_mentions(heading, NAMES("month", "月")))
        return entry->number != entry_in(reader->file.rows, entry->column).number;
    bool is_amount =
        reader->file.count <= reader->file.kinds.count ||
        text_mentions(heading, NAMES("probability", "prob", "p", "chance", "share", "percent", "frequency",
                                     "count", "n", "days", "duration", "length", "repeat", "from", "start",
                                     "概率", "比例", "频", "数", "持续"));
    return entry->type != ENTRY_UNKNOWN && (!*heading || (!is_numbered && is_amount));
}

static bool begins_sample(const Reader *reader, const Entry *entry) {
    return word_among(line_cell(reader->header, entry->column),
                      NAMES("sample", "scenario", "trial", "样本", "情景")) &&
           strcmp(entry->cell, entry_in(reader->file.rows, entry->column).cell) != 0;
}

static void read_column(Reader *reader, int column, bool is_chosen) {
    int days = day_column(reader, column);
    for (const EntryRow *row = reader->file.rows; row < reader->file.rows + reader->file.count; row++) {
        Entry weather = entry_in(row, column), label = days < 0 ? (Entry){0} : entry_in(row, days);
        if (!row->count || (!*weather.text && label.text && day_number(label.text) == 0)) continue;
        for (const Entry *entry = row->entries; entry < row->entries + row->count && !is_chosen; entry++) {
            if (begins_sample(reader, entry))
                FIELD_FAIL(reader->file.field, "ambiguous",
                           "Line %d begins another sample of weather. Give one in each file.", entry->line);
            if (entry->column == column || entry->column == days || !may_matter(reader, entry, days >= 0))
                continue;
            if (entry->type != ENTRY_SKY) refuse_number(reader, entry);
            FIELD_FAIL(reader->file.field, "ambiguous",
                       "Line %d has several days, and the other lines one. Write one day on each line.",
                       entry->line);
        }
        add_day(reader, weather, label);
    }
    reader->days.first_day = order_days(reader->file.field, reader->days.items, reader->days.count);
    bool is_index =
        reader->header && days == 0 && !*line_cell(reader->header, 0); /* as pandas writes it, from 0 */
    if (is_index && reader->days.first_day == 0) reader->days.first_day = 1;
}

/* Whether the row is the numbers of days. 1 2 3 may be codes, so among codes it has a label or passes 3. */
static bool counts_days(const Entries *file, const EntryRow *row) {
    if (row->counts[ENTRY_SKY] || row->counts[ENTRY_UNKNOWN] || !row->count) return false;
    if (file->has_words || row->counts[ENTRY_DAY] == row->count) return true;
    for (int i = 1; i < row->count; i++)
        if (fabs(row->entries[i].number - row->entries[i - 1].number) != 1) return false;
    return row->entries->type == ENTRY_DAY ||
           (row->count > 1 && fmax(row->entries->number, row->entries[row->count - 1].number) > 3);
}

/* Under a row of days, as in the contest's table. In a row that is short, the columns show which day it
 * lacks. */
static void read_block(Reader *reader, const EntryRow *labels, const EntryRow *row) {
    for (int i = 0; i < labels->count || i < row->count; i++) {
        if (i >= labels->count)
            FIELD_FAIL(reader->file.field, "bad_value",
                       "Line %d has more entries than the days on line %d. Give each day one.",
                       row->line->number, labels->line->number);
        add_day(reader,
                row->count < labels->count ? entry_in(row, labels->entries[i].column) : row->entries[i],
                labels->entries[i]);
    }
}

/* Whether these two are the only days in their cell, as in "sunny, hot sandstorm, sunny". */
static bool is_pair(const EntryRow *row, int i) {
    const Entry *second = &row->entries[i], *first = second - 1;
    return i && row->counts[ENTRY_SKY] > 2 && first->column == second->column && first->type == ENTRY_SKY &&
           second->type == ENTRY_SKY && first->number != second->number &&
           (i < 2 || first[-1].column != first->column) &&
           (i + 1 == row->count || second[1].column != second->column);
}

/* A day may follow its number. Returns whether all do. */
static bool read_run(Reader *reader, const EntryRow *row) {
    Field field = reader->file.field;
    int days = 0, labels = 0;
    for (int i = 0; i < row->count; i++, days++) {
        const Entry *entry = &row->entries[i];
        bool is_label = entry->type == ENTRY_DAY || (entry->type == ENTRY_NUMBER && reader->file.has_words);
        if (is_label &&
            (i + 1 == row->count || entry[1].type >= (reader->file.has_words ? ENTRY_NUMBER : ENTRY_DAY)))
            refuse_number(reader, entry);
        if (i && entry->column > entry[-1].column + 1 && !labels)
            FIELD_FAIL(field, "bad_value", "Line %d has an empty cell after day %d. Fill it in or delete it.",
                       entry->line, reader->days.count);
        if (is_pair(row, i))
            FIELD_FAIL(field, "ambiguous",
                       "Line %d has \"%.40s\", which could be one day or two. Keep one word, or put a comma "
                       "between them.",
                       entry->line, entry->cell);
        add_day(reader, row->entries[i += is_label], is_label ? *entry : (Entry){0});
        labels += is_label;
    }
    return labels == days;
}

/* The rows are single days, blocks under rows of days, or samples. */
static void read_rows(Reader *reader) {
    const Entries *file = &reader->file;
    Field choice = field_get(reader->options, "line");
    const EntryRow *labels = NULL, *wide = NULL;
    int runs = 0, wides = 0;
    for (const EntryRow *row = file->rows, *end = row + file->count; row < end; row++) {
        int before = reader->days.count;
        for (int i = 0; i < row->count; i++)
            if (row->entries[i].number != floor(row->entries[i].number))
                refuse_number(reader, &row->entries[i]);
        if (counts_days(file, row) && !choice.value &&
            (row + 1 == end || !row[1].count || counts_days(file, row + 1)))
            refuse_number(reader, row->entries);
        if (counts_days(file, row)) labels = row;
        if (row == labels || !row->count || (choice.value && row->line->number != field_whole(choice)))
            continue;
        bool is_block = labels && (labels == row - 1 || choice.value);
        if (is_block) read_block(reader, labels, row);
        if (!is_block && !read_run(reader, row) &&
            reader->days.count > before + 1 + row->counts[ENTRY_UNKNOWN] && !wides++)
            wide = row;
        runs++;
    }
    if (choice.value && !runs)
        FIELD_FAIL(choice, "bad_value", "Line %lld holds no weather. Give one that does.",
                   (long long)field_whole(choice));
    if (wides == 1 && runs > 2 && !file->is_one_list)
        FIELD_FAIL(file->field, "ambiguous",
                   "Line %d has several days, and the other lines one. Write one day on each line.",
                   wide->line->number);
    if (wide && runs > 1 && !file->is_one_list)
        FIELD_FAIL(
            file->field, "ambiguous",
            "Lines %d to %d could be separate samples of weather, or one run of days. Choose a sample with "
            "weather.line (--weather-line) or weather.column (--weather-column), or put all the days on one "
            "line.",
            file->rows->line->number, file->rows[file->count - 1].line->number);
    reader->days.first_day = order_days(file->field, reader->days.items, reader->days.count);
    if (reader->doubtful && isnan(reader->days.first_day) && runs == reader->days.count)
        FIELD_FAIL(file->field, "ambiguous",
                   "Line %d, \"%.40s\", could be a title or a day. Write it as sunny, hot or sandstorm, or "
                   "if it is a title, set weather.column (--weather-column) to 1.",
                   reader->doubtful->number, reader->doubtful->words->cell);
}

Days find_days(Entries file, Field options) {
    Reader reader = {.file = file, .options = options};
    if (!file.count) return reader.days;
    take_titles(&reader);
    Field choice = field_get(options, "column");
    if (choice.value && field_get(options, "line").value)
        FIELD_FAIL(choice, "ambiguous", "The weather has both line and column. Keep one.");
    int column = choice.value ? line_column_chosen(reader.header, choice) : weather_column(&reader);
    if (column >= 0)
        read_column(&reader, column, choice.value);
    else
        read_rows(&reader);
    return reader.days;
}

/* Notes, a table of consumption and a result table name weather too, but come second. */
int weather_sheet_score(Field field, const Sheet *sheet) {
    Entries file = entries_of(field, sheet);
    int skies = 0, codes = 0, others = 0;
    bool is_headed = false, is_other = false;
    for (const EntryRow *row = file.rows; row && row < file.rows + file.count; row++) {
        is_headed |= !row->counts[ENTRY_SKY] && row - file.rows + 1 < file.count &&
                     line_mentions(row->line, NAMES(WEATHER_NAMES));
        is_other |= line_mentions(row->line, NAMES("water", "food", "funds", "水", "食物", "资金"));
        skies += row->counts[ENTRY_SKY];
        for (int i = 0; i < row->count && !is_title(row) && !counts_days(&file, row); i++)
            *(row->entries[i].type == ENTRY_NUMBER && row->entries[i].number <= 3 ? &codes : &others) += 1;
    }
    if (skies || (is_headed && codes)) return is_other || skies == 1 ? 2 : 3;
    return codes && !others;
}
