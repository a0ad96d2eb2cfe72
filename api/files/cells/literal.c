/* Each inner list is a row. A dictionary's key begins its entry's row, or each of its rows, as in {A: {B: 7}}
 * and {A: [(B, 7)]}. Named values within a row, such as {'weight': 7}, get columns under a header of their
 * names. */
#include "files/cells/literal.h"

#include "files/cells/delimited.h"
#include "files/cells/encoding.h"
#include "files/cells/nesting.h"
#include "files/cells/words.h"

enum { MOST_NAMED_VALUES = 32 };

typedef struct {
    SheetBuilder builder;
    SheetRow header;
} Rows;

static _Noreturn void refuse(const Rows *rows, const Literal *part) {
    FIELD_FAIL(rows->builder.field, "bad_value",
               "Line %d nests its values in a way that is not read. Give a list of rows, such as [(A, B, "
               "7)], or a dictionary such as {A: [B]} or {A: {B: 7}}.",
               part->line);
}

/* The values before the first named one are the ends of a border. */
static void add_named(Rows *rows, const Literal *value) {
    Call *call = rows->builder.field.call;
    SheetRow *header = &rows->header, *row = &rows->builder.row;
    if (!value->key->text || !value->text || header->count > MOST_NAMED_VALUES) refuse(rows, value);
    for (int i = 0; !header->line && row->count && i < 2; i++)
        CALL_PUSH(call, header->cells, header->count) = i ? "to" : "from";
    if (!header->line) header->line = value->line;
    int column = 0;
    while (column < header->count && strcmp(header->cells[column], value->key->text) != 0) column++;
    if (column == header->count) CALL_PUSH(call, header->cells, header->count) = value->key->text;
    while (row->count <= column) sheet_add(&rows->builder, "", false);
    if (*row->cells[column]) refuse(rows, value);
    row->cells[column] = value->text;
}

/* Adds a value, or a list of them that may end in named ones, to the row in hand. */
static void add_cells(Rows *rows, const Literal *value) {
    if (value->text) sheet_add(&rows->builder, value->text, value->is_quoted);
    for (const Literal *item = value->items; item && item < value->items + value->count; item++) {
        if (!item->key && item->count && !item->items->key) refuse(rows, item);
        (item->key ? add_named : add_cells)(rows, item);
    }
}

static void add_row(Rows *rows, const Literal *key, const Literal *value, Mark mark) {
    if (key) add_cells(rows, key);
    if (key && value->key && value->key != key) add_cells(rows, value->key);
    add_cells(rows, value);
    rows->builder.row.mark = mark;
    sheet_end_row(&rows->builder, value->line);
}

static void add_list(Rows *rows, const Literal *list);

static void add_entry(Rows *rows, const Literal *entry) {
    const Literal *key = entry->key;
    if (key->text && entry->count &&
        word_among(key->text, NAMES("edges", "links", "borders", "graph", "matrix", "map", "neighbours",
                                    "neighbors", "weather")))
        add_list(rows, entry);
    else if (key->text && entry->count && (entry->items->key || !entry->items->text))
        for (int i = 0; i < entry->count; i++) add_row(rows, key, &entry->items[i], DASH);
    else
        add_row(rows, key, entry, key->text ? COLON : DASH);
}

/* In a flat list, the file's own lines are the rows. */
static void add_list(Rows *rows, const Literal *list) {
    if (!list->count) return;
    rows->builder.sheet.is_one_list = list->items->text && !list->items->key;
    for (const Literal *item = list->items, *end = item + list->count; item < end; item++) {
        if (!item->key != !list->items->key || (!item->key && !item->text != !list->items->text))
            refuse(rows, item);
        if (item->key) {
            add_entry(rows, item);
        } else if (!item->text) {
            add_row(rows, NULL, item, item->is_tuple ? DASH : SPACE);
        } else {
            add_cells(rows, item);
            if (item + 1 == end || item[1].line != item->line) sheet_end_row(&rows->builder, item->line);
        }
    }
}

/* Where a literal begins on this line, or NULL: after any `name =`, or at a line such as "A: [(B, 7)]" or "1
 * 2 {'weight': 7}". */
static char *literal_start(char *line) {
    line += strspn(line, " \t");
    char *equals = line + strcspn(line, "=\n({\"'"), *bracket = line + strcspn(line, "[{\n");
    if (literal_opens(line)) return line;
    if (*equals == '=') {
        equals += 1 + strspn(equals + 1, " \t\n");
        return literal_opens(equals) ? equals : NULL;
    }
    bool is_keyed = memchr(line, ':', (size_t)(bracket - line));
    if (*bracket == '{') return is_keyed || strchr("'\"}", bracket[1]) ? line : NULL;
    return *bracket == '[' && is_keyed && literal_opens(bracket + 1) ? line : NULL;
}

/* NULL unless the text is one list, or several whose outer brackets are left out. */
static const Literal *parse_whole(Call *call, const char *text, int line) {
    Literal *all = literal_parse(call, text, line), *outer = CALL_NEW(call, Literal, 1);
    if (!all || !all->count) return NULL;
    *outer = (Literal){.items = all, .count = 1};
    if (!literal_opens(text)) return all->items->key || !all->items->text ? all : outer;
    for (int i = 0; i < all->count; i++)
        if (all->items[i].text || all->items[i].key) return NULL;
    return all->count == 1 ? all->items : all;
}

Sheet sheet_of_literal(Field field, const char *text, LineTest *stands_apart) {
    char *around = fold_text(call_copy(field.call, text, strlen(text))), *first = NULL, *start = NULL,
         *end = NULL;
    int number = 1;
    for (char *line = around; *line; line = strchr(line, '\n') + 1) {
        if (line[strspn(line, " \t")] == '\n' || is_comment(line) ||
            (stands_apart && stands_apart(field.call, line)))
            continue;
        if (!start) start = literal_start(first = line);
        end = strchr(line, '\n');
    }
    for (const char *at = around; start && at < start; at++) number += *at == '\n';
    const Literal *literal =
        start && start < end
            ? parse_whole(field.call, call_copy(field.call, start, (size_t)(end - start)), number)
            : NULL;
    if (!literal) return (Sheet){0};
    for (char *at = first; at < end; at++) *at = *at == '\n' ? '\n' : ' ';
    Sheet others = sheet_of_text(field, around, false);
    Rows rows = {.builder = {.field = field, .is_unlimited = true}};
    add_list(&rows, literal);
    Sheet sheet = {.is_one_list = rows.builder.sheet.is_one_list};
    int above = 0;
    for (; above < others.count && others.rows[above].line < number; above++)
        CALL_PUSH(field.call, sheet.rows, sheet.count) = others.rows[above];
    if (rows.header.count) CALL_PUSH(field.call, sheet.rows, sheet.count) = rows.header;
    for (int i = 0; i < rows.builder.sheet.count; i++)
        CALL_PUSH(field.call, sheet.rows, sheet.count) = rows.builder.sheet.rows[i];
    for (; above < others.count; above++) CALL_PUSH(field.call, sheet.rows, sheet.count) = others.rows[above];
    return sheet;
}
