/* The header decides which columns hold the two regions and the length, and each cell is one value. */
#include "files/map/edge_table.h"

#include <ctype.h>

#define FROM_NAMES NAMES("from", "source", "src", "start", "origin", "node1", "u", "起", "出发", "源")
#define TO_NAMES                                                                                             \
    NAMES("to", "target", "dst", "dest", "end", "destination", "node2", "v", "终", "到达", "目的", "目标")
#define NOTE_NAMES                                                                                           \
    NAMES("id", "no", "index", "key", "year", "note", "label", "name", "type", "序号", "编号", "备注", "年")

typedef struct {
    const Line *header, *end;
    int width, from, to, length; /* a column is -1 if there is none */
} Table;

/* Under a header with no separator, words are the cells. */
static bool has_cells(const Table *table, const Line *line) {
    return line->row && table->header->row && table->header->row->count > 1;
}

static int width_of(const Table *table, const Line *line) {
    if (!has_cells(table, line)) return line->count;
    int width = line->row->count;
    while (width && !*line->row->cells[width - 1]) width--;
    return width;
}

static const char *cell_at(const Table *table, const Line *line, int column) {
    if (column < 0 || column >= width_of(table, line)) return "";
    return has_cells(table, line) ? line->row->cells[column] : line->words[column].text;
}

/* As a word of its own, as in "Length (km)" and "from_id", or anywhere if it is Chinese. */
static bool mentions(const char *cell, const char *name) {
    for (const char *at = cell; (at = strcasestr(at, name)); at++) {
        bool begins = at == cell || !isalpha((unsigned char)at[-1]);
        char next = at[strlen(name)];
        bool ends =
            !isalpha((unsigned char)next) || (isupper((unsigned char)next) && islower((unsigned char)at[1]));
        if ((unsigned char)*name > 127 || (begins && ends)) return true;
    }
    return false;
}

static bool is_taken(const Table *table, int column) {
    return column == table->from || column == table->to || column == table->length;
}

/* The first free column from `first` on with the earliest of the names. */
static int column_named(const Table *table, const char *const *names, int first) {
    for (; *names; names++)
        for (int column = first; column < table->width; column++)
            if (!is_taken(table, column) && mentions(cell_at(table, table->header, column), *names))
                return column;
    return -1;
}

static bool is_note(const Table *table, int column) {
    const char *cell = cell_at(table, table->header, column);
    return !*cell || word_among(cell, NOTE_NAMES);
}

static bool is_numeric(const Table *table, int column) {
    return isdigit((unsigned char)*cell_at(table, table->header + 1, column));
}

static bool find_columns(Table *table) {
    table->width = width_of(table, table->header);
    table->length = column_named(table, NAMES(LENGTH_NAMES), 0);
    table->from = column_named(table, FROM_NAMES, 0);
    table->to = column_named(table, TO_NAMES, 0);
    if (table->from >= 0 && table->to >= 0) return true;
    /* Beside a length, two columns of any name are the regions. */
    table->from = table->to = -1;
    for (int column = 0; column < table->width; column++) {
        if (column == table->length || (table->width > 3 && is_note(table, column))) continue;
        if (table->to >= 0) return false;
        *(table->from < 0 ? &table->from : &table->to) = column;
    }
    return table->to >= 0 && is_numeric(table, table->length);
}

/* Not so if its "header" names regions, or if lines with no length column go on to list neighbours. */
static bool rows_fit(const Table *table) {
    const char *from = cell_at(table, table->header, table->from),
               *to = cell_at(table, table->header, table->to);
    for (int column = 0; column < table->width; column++)
        if (isdigit((unsigned char)*cell_at(table, table->header, column))) return false;
    for (const Line *line = table->header + 1; line < table->end; line++) {
        const char *first = cell_at(table, line, table->from), *second = cell_at(table, line, table->to);
        if (!strcmp(first, from) || !strcmp(first, to) || !strcmp(second, from) || !strcmp(second, to))
            return false;
        bool is_list = *second == '[' || (!second[strspn(second, "0123456789 ,;")] && strpbrk(second, " ,;"));
        bool is_typed = width_of(table, line) == 1 && line->count > 1;
        if (table->length < 0 && (is_list || is_typed || width_of(table, line) > table->width)) return false;
    }
    return true;
}

static void settle_length(const MapFile *file, Table *table) {
    int next = (table->from > table->to ? table->from : table->to) + 1;
    bool in_doubt = column_named(table, NAMES(LENGTH_NAMES), 0) >= 0;
    if (table->length < 0 && is_numeric(table, next) && !is_note(table, next)) {
        table->length = next;
        in_doubt = true;
    }
    if (in_doubt)
        FIELD_WARN(
            file->document.field, "length_column",
            "The column \"%.40s\" on line %d was read as the lengths. If it is not, delete it, and head "
            "the one that is \"length\".",
            cell_at(table, table->header, table->length), table->header->number);
}

static double length_at(const MapFile *file, const Table *table, const Line *line) {
    if (table->length < 0) return 1;
    char *text = call_text(file->document.field.call, "%s", cell_at(table, line, table->length));
    char *comma = strchr(text, ',');
    if (comma && (strspn(comma + 1, "0123456789") != 3 || *text == '0')) *comma = '.'; /* 1,200 is unclear */
    double length;
    if (!*text) map_file_refuse_blank(file, line);
    if (!number_from_text(text, &length))
        MAP_FAIL(
            file, comma ? "ambiguous" : "bad_value",
            "Line %d has the length \"%.40s\", which is unclear. Write a plain number, such as 1200 or 1.2.",
            line->number, cell_at(table, line, table->length));
    return length;
}

static int region_at(MapFile *file, const Table *table, const Line *line, int column) {
    const char *cell = cell_at(table, line, column);
    char *name = call_alloc(file->document.field.call, strlen(cell) + 1, 1), *end = name;
    for (; *cell; cell++) /* a run of spaces or line breaks is one space */
        if (!isspace((unsigned char)*cell) || !isspace((unsigned char)cell[1]))
            *end++ = (char)(isspace((unsigned char)*cell) ? ' ' : *cell);
    Word word = word_of(file->document.field.call, name);
    if (!*word.text || (*word.text == '#' && strpbrk(word.text, "/!?")))
        MAP_FAIL(file, "bad_value", "Line %d lacks one of its two regions. Fill it in.", line->number);
    return map_file_region(file, line, word.text);
}

/* Gephi marks every border so by default, so the mark alone does not make one one-way. */
static void warn_if_directed(const MapFile *file, const Table *table) {
    int column = column_named(table, NAMES("type"), 0);
    for (const Line *line = table->header + 1; line < table->end; line++) {
        if (!word_among(cell_at(table, line, column), NAMES("directed"))) continue;
        FIELD_WARN(file->document.field, "one_way_border",
                   "Line %d marks its border as directed, but every border was read both ways. List those "
                   "that are one-way in map.one_way.",
                   line->number);
        return;
    }
}

bool read_edge_table(MapFile *file) {
    const Line *lines = file->document.lines, *end = lines + file->document.count;
    for (const Line *header = lines; header < end - 1 && header < lines + MOST_TITLES; header++) {
        Table table = {.header = header, .end = end, .from = -1, .to = -1, .length = -1};
        if (header->words->is_number) break;
        if (!find_columns(&table) || !rows_fit(&table)) continue;
        settle_length(file, &table);
        warn_if_directed(file, &table);
        for (const Line *line = header + 1; line < end; line++) {
            if (width_of(&table, line) > table.width)
                MAP_FAIL(
                    file, "bad_value",
                    "Line %d has more values than its header. Write decimals with a point and no commas, "
                    "and put a name with a separator in quotes.",
                    line->number);
            int from = region_at(file, &table, line, table.from),
                to = region_at(file, &table, line, table.to);
            map_file_border(file, line, from, to, length_at(file, &table, line));
        }
        map_file_skip(file, (int)(header - lines) + 1);
        map_file_describe_edges(file, table.length >= 0);
        return true;
    }
    return false;
}
