/* Edge lists under a header, which says what each column holds. Each cell is one value. A column that is not
 * understood may hold text, but no number, flag or region: those could change the map. */
#include "files/map/layouts.h"

#include <ctype.h>
#include <stdlib.h>

#define NOTE_NAMES                                                                                           \
    NAMES("id", "fid", "gid", "osmid", "no", "nr", "#", "index", "row", "unnamed", "key", "year", "date",    \
          "note", "notes", "comment", "comments", "remark", "remarks", "description", "label", "name",       \
          "road", "verified", "checked", "capacity", "lanes", "speed", "width", "class", "grade", "x", "y",  \
          "lat", "lon", "lng", "latitude", "longitude", "geometry", "序号", "编号", "备注", "说明", "名称",  \
          "年", "等级", "容量")
#define TWO_WAY_NAMES "undirected", "twoway", "two way", "two-way", "two_way", "bidirectional", "双向", "无向"

typedef enum { OTHER, FROM, TO, LENGTH, REVERSE_LENGTH, ONE_WAY, TWO_WAY, DIRECTION, NOTE, USES } Use;

typedef struct {
    const Line *header;
    int width;
    int columns[USES]; /* the first of each use, or -1 */
    Use *uses;         /* by column */
    bool is_length_chosen;
} Table;

bool heads_edges(const Line *line, const Line *next) {
    int width = line_width(line);
    bool is_pandas = !*line_cell(line, 0) && width > 2 && width < 5 && width == line_width(next),
         has_number = false;
    for (int column = 0; column < width; column++) {
        const char *cell = line_cell(line, column);
        is_pandas &= !column || (*cell == '0' + column - 1 && !cell[1]);
        has_number |= isdigit((unsigned char)*cell);
    }
    if (is_pandas || has_number || (line->row->count == 1 && width != line_width(next))) return is_pandas;
    int from = line_column(line, 0, NAMES(FROM_NAMES)), to = line_column(line, 0, NAMES(TO_NAMES));
    if (from >= 0 && to >= 0 && from != to) return true;
    return width > 2 && width == line_width(next) && line_column(line, 0, NAMES(LENGTH_NAMES)) >= 0;
}

static void assign(Table *table, Use use, int column) {
    if (column < 0 || column >= table->width) return;
    table->uses[column] = use;
    if (table->columns[use] < 0) table->columns[use] = column;
}

/* The first free column with the earliest of the names. A "weight limit" or a "start time" is none of them.
 */
static void assign_named(Table *table, Use use, const char *const *names) {
    for (; *names && table->columns[use] < 0; names++) {
        int column = line_column(table->header, 0, NAMES(*names));
        while (column >= 0 && (table->uses[column] != OTHER ||
                               text_mentions(line_cell(table->header, column),
                                             NAMES("limit", "max", "start time", "end time", "限"))))
            column = line_column(table->header, column + 1, NAMES(*names));
        assign(table, use, column);
    }
}

/* Columns that are not named as the regions are them in order. pandas heads a third one 2. */
static Table table_of(const MapFile *file) {
    const Line *header = file->header;
    Field choice = field_get(file->owner, "length_column");
    Table table = {.header = header,
                   .width = line_width(header),
                   .uses = CALL_NEW(choice.call, Use, line_width(header)),
                   .is_length_chosen = choice.value};
    for (Use use = OTHER; use < USES; use++) table.columns[use] = -1;
    if (choice.value) assign(&table, LENGTH, line_column_chosen(header, choice));
    if (choice.value && table.columns[LENGTH] < 0) field_between(choice, 1, table.width);
    assign_named(&table, REVERSE_LENGTH,
                 NAMES("reverse", "back", "backward", "return", "rcost", "反向", "返回"));
    assign_named(&table, ONE_WAY, NAMES(ONE_WAY_NAMES));
    assign_named(&table, TWO_WAY, NAMES(TWO_WAY_NAMES));
    assign_named(&table, DIRECTION,
                 NAMES("direction", "dir", "richtung", "einbahn", "sens", "sentido", "方向"));
    if (line_column(header, 0, NAMES("target")) >= 0) /* Gephi's */
        assign_named(&table, DIRECTION, NAMES("type", "typ", "tipo", "Тип", "类型"));
    assign_named(&table, LENGTH, NAMES(LENGTH_NAMES));
    if (table.columns[LENGTH] < 0 && strcmp(line_cell(header, 3), "2") == 0) assign(&table, LENGTH, 3);
    assign_named(&table, FROM, NAMES(FROM_NAMES));
    assign_named(&table, TO, NAMES(TO_NAMES));
    for (int column = 0; column < table.width; column++) {
        const char *cell = line_cell(header, column);
        Use lacking = table.columns[FROM] < 0 ? FROM : table.columns[TO] < 0 ? TO : OTHER;
        bool is_note =
            (!*cell && !column) || (lacking == OTHER ? text_mentions(cell, NOTE_NAMES)
                                                     : table.width > 3 && word_among(cell, NOTE_NAMES));
        if (table.uses[column] == OTHER) assign(&table, is_note ? NOTE : lacking, column);
    }
    return table;
}

/* 1 for yes, 0 for no, and otherwise -1. */
static int flag_of(const char *cell) {
    if (word_among(cell, NAMES("yes", "y", "true", "t", "1", "ja", "oui", "sí", "是"))) return 1;
    return word_among(cell, NAMES("no", "n", "false", "f", "0", "nein", "non", "否")) ? 0 : -1;
}

/* ARROW, BACK_ARROW, DASH for both ways, or SPACE if the cell does not say. */
static Mark direction_of(const char *cell, Use use) {
    int flag = use == ONE_WAY && !*cell ? 0 : use == ONE_WAY || use == TWO_WAY ? flag_of(cell) : -1;
    if (flag >= 0) return flag == (use == ONE_WAY) ? ARROW : DASH;
    if (word_among(cell, NAMES(ONE_WAY_NAMES, "->", "→"))) return ARROW;
    if (use == NOTE) return SPACE;
    if (word_among(cell, NAMES("forward"))) return ARROW;
    if (word_among(cell, NAMES("backward", "reverse", "<-", "←", "反向")) ||
        (use == ONE_WAY && strcmp(cell, "-1") == 0))
        return BACK_ARROW;
    return word_among(cell, NAMES(TWO_WAY_NAMES, "mutual", "both", "<->", "↔")) ? DASH : SPACE;
}

static bool may_matter(const Reading *reading, const Table *table, const char *cell) {
    if (isdigit((unsigned char)cell[*cell == '-']) && !date_size(cell)) return !table->is_length_chosen;
    return flag_of(cell) >= 0 || json_object_get(reading->regions, cell) ||
           (role_of(cell) && *role_of(cell)) ||
           text_mentions(cell,
                         NAMES(ONE_WAY_NAMES, "closed", "blocked", "impassable", "封闭", "关闭", "禁行"));
}

/* Accounts for the cells besides the regions and lengths, and sets the direction that they give. A first
 * column may number the rows. */
static bool read_other_cells(Reading *reading, const Table *table, const Line *line, Mark *direction) {
    for (int column = 0; column < table->width && (column < line->row->count || column < line->count);
         column++) {
        const char *cell = line_cell(line, column), *heading = line_cell(table->header, column);
        Use use = table->uses[column];
        if (use >= FROM && use <= REVERSE_LENGTH) continue;
        Mark mark = direction_of(cell, use);
        if (mark > *direction) *direction = mark;
        if (mark || use == NOTE || (!*cell && use != TWO_WAY)) continue;
        if (use != OTHER)
            return MISFIT(reading, "ambiguous",
                          "Line %d has \"%.40s\" under \"%.40s\", which could make its border one-way. Write "
                          "directed or undirected, or head the column \"note\".",
                          line->number, cell, heading);
        long row = strtol(cell, NULL, 10) - (line - table->header);
        bool differs = text_mentions(heading, NAMES("unit", "units", "status", "单位", "状态")) &&
                       strcmp(cell, line_cell(table->header + 1, column)) != 0;
        if ((!differs && !may_matter(reading, table, cell)) ||
            (!column && isdigit((unsigned char)*cell) && (row == 0 || row == -1)))
            continue;
        if (text_mentions(heading, NAMES(FROM_NAMES, TO_NAMES)))
            return MISFIT(reading, "ambiguous",
                          "Line %d has a second list of borders beside the first. Put them all in one list.",
                          line->number);
        return MISFIT(
            reading, "ambiguous",
            "Line %d has \"%.40s\" under \"%.40s\", which was not read and could change the map. Head that "
            "column \"note\", or name the column of lengths in map.length_column (--length-column).",
            line->number, cell, heading);
    }
    return true;
}

/* A comma is decimal, except before three digits, where it is unclear. */
static bool read_length(Reading *reading, const Line *line, int column, double *length) {
    const char *cell = line_cell(line, column);
    char *text = call_copy(reading->file->field.call, cell, strlen(cell)), *comma = strchr(text, ',');
    if (comma && (strspn(comma + 1, "0123456789") != 3 || *text == '0')) *comma = '.';
    if (column < 0 || number_from_text(text, length)) return true;
    if (!*cell)
        return MISFIT(reading, "bad_value",
                      "Line %d has no length. Fill it in, or delete the line if there is no border.",
                      line->number);
    return MISFIT(
        reading, comma ? "ambiguous" : "bad_value",
        "Line %d has the length \"%.40s\", which is unclear. Write a plain number, such as 1200 or 1.2.",
        line->number, cell);
}

static Word word_at(const Reading *reading, const Line *line, int column) {
    return word_of(reading->file->field.call, line_cell(line, column), strlen(line_cell(line, column)));
}

/* Beside a length for the way back, one below 0 closes its direction, as in pgRouting. */
static bool read_row(Reading *reading, const Table *table, const Line *line) {
    Word from = word_at(reading, line, table->columns[FROM]), to = word_at(reading, line, table->columns[TO]);
    if (line_width(line) > table->width)
        return MISFIT(reading, "bad_value",
                      "Line %d has more values than its header. Write decimals with a point and no commas, "
                      "and put a name with a separator in quotes.",
                      line->number);
    if (!from.is_number && !strcmp(from.text, line_cell(table->header, table->columns[FROM])) &&
        !strcmp(to.text, line_cell(table->header, table->columns[TO])))
        return MISFIT(reading, "ambiguous",
                      "Line %d repeats the header. Delete it, or the list that is not meant.", line->number);
    if (!has_letters(to.text) && !to.is_number && strpbrk(to.text, " ,;[") && !reading->file->has_format)
        return MISFIT(reading, "bad_value",
                      "Line %d has \"%.40s\" where a region belongs. Give a whole number or a name.",
                      line->number, to.text);
    double length = 1, back = 0;
    Mark direction = line->row->count == 1 && line->count > 1 && line->words[1].mark >= ARROW
                         ? line->words[1].mark
                         : SPACE;
    if (!reading_admits(reading, line, &from) || !reading_admits(reading, line, &to) ||
        !read_other_cells(reading, table, line, &direction) ||
        !read_length(reading, line, table->columns[LENGTH], &length) ||
        !read_length(reading, line, table->columns[REVERSE_LENGTH], &back))
        return false;
    bool has_back = table->columns[REVERSE_LENGTH] >= 0;
    if ((has_back && back == 0) || length == 0 || (length < 0 && back <= 0))
        return MISFIT(reading, "bad_value", "Line %d gives a border the length %g. Give one above 0.",
                      line->number, length > 0 ? back : length);
    int a = reading_region(reading, from.text), b = reading_region(reading, to.text);
    if (direction == DASH && !has_back) back = reading->file->is_directed ? length : 0;
    if (length > 0 && !(has_back && direction == BACK_ARROW))
        reading_add(reading, line, a, b, length, has_back ? ARROW : direction);
    if (back > 0 && direction != ARROW) reading_add(reading, line, b, a, back, ARROW);
    return true;
}

void read_as_table(Reading *reading) {
    const Table table = table_of(reading->file);
    FOR_EACH_LINE (line, &reading->file->body)
        for (Use use = FROM; use <= (is_lone_region(line) ? FROM : TO); use++)
            reading_region(reading, word_at(reading, line, table.columns[use]).text);
    FOR_EACH_LINE (line, &reading->file->body)
        if (!is_lone_region(line)) read_row(reading, &table, line);
    reading->evidence = LIKELY;
}
