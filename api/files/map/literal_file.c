/* A list of lists is one line for each, and so an edge list, neighbour lists or a matrix. A dictionary is
 * neighbour lists, or an edge list if it has lengths: {A: {B: 7}}, {A: [(B, 7)]} or {(A, B): 7}. */
#include "files/map/literal_file.h"

static _Noreturn void refuse(const MapFile *file, const Literal *part) {
    MAP_FAIL(file, "bad_value",
             "Line %d nests its values in a way that is not read as a map. Give borders as [(A, B, 7)], "
             "neighbours as {A: [B]} or with lengths as {A: {B: 7}}, or a matrix, and nothing else.",
             part->line);
}

static Line *new_line(MapFile *file, const Literal *first) {
    Document *document = &file->document;
    CALL_PUSH(document->field.call, document->lines, document->count) =
        (Line){.number = first->line, .cells = 1};
    return &document->lines[document->count - 1];
}

static void add_value(MapFile *file, Line *line, const Literal *value) {
    if (!value->text || !*value->text) refuse(file, value);
    Word word = word_of(file->document.field.call, value->text);
    word.after_space = value->after_space && line->count;
    CALL_PUSH(file->document.field.call, line->words, line->count) = word;
}

/* A length is a number, or stands among a border's attributes, as in {'weight': 7}. {} has none. */
static void add_length(MapFile *file, Line *line, const Literal *value) {
    const Literal *length = value->text ? value : NULL;
    for (int i = 0; !length && i < value->count; i++) {
        const Literal *key = value->items[i].key;
        if (key && key->text && word_among(key->text, NAMES(LENGTH_NAMES))) length = &value->items[i];
    }
    if (!length && value->count) refuse(file, value);
    if (length) add_value(file, line, length);
    if (file->format == AS_DETECTED) file->format = AS_EDGES;
}

static void add_row(MapFile *file, const Literal *row) {
    if (!row->count) refuse(file, row);
    file->has_tuples = row->is_tuple;
    Line *line = new_line(file, row);
    for (int i = 0; i < row->count; i++) {
        const Literal *item = &row->items[i];
        if (item->key) refuse(file, item);
        if (i == 2 && !item->text && row->count == 3)
            add_length(file, line, item);
        else
            add_value(file, line, item);
    }
}

/* In a flat list, the file's own lines are the rows. */
static void add_list(MapFile *file, const Literal *list) {
    Line *line = NULL;
    for (int i = 0; i < list->count; i++) {
        const Literal *item = &list->items[i];
        if (item->key || !item->text != !list->items->text) refuse(file, item);
        if (!item->text) {
            add_row(file, item);
            continue;
        }
        if (!line || line->number != item->line) line = new_line(file, item);
        add_value(file, line, item);
    }
}

static bool has_lengths(const Literal *entry) {
    return !entry->key->text || (entry->count && (entry->items->key || !entry->items->text));
}

static void add_weighted(MapFile *file, const Literal *entry) {
    if (!entry->key->text) {
        if (entry->key->count != 2) refuse(file, entry);
        add_row(file, entry->key);
        add_length(file, &file->document.lines[file->document.count - 1], entry);
        return;
    }
    for (int i = 0; i < entry->count; i++) {
        const Literal *next = &entry->items[i];
        if (!next->key && next->count != 2) refuse(file, next);
        Line *line = new_line(file, next);
        add_value(file, line, entry->key);
        add_value(file, line, next->key ? next->key : &next->items[0]);
        add_length(file, line, next->key ? next : &next->items[1]);
    }
}

static bool names_the_whole(const Literal *key) {
    return key && key->text &&
           word_among(key->text, NAMES("edges", "links", "borders", "nodes", "graph", "matrix", "map",
                                       "neighbours", "neighbors"));
}

static void add_dictionary(MapFile *file, const Literal *dictionary) {
    bool weighted = false;
    for (int i = 0; i < dictionary->count; i++) {
        const Literal *entry = &dictionary->items[i];
        if (!entry->key || names_the_whole(entry->key)) refuse(file, entry);
        weighted |= has_lengths(entry);
    }
    if (weighted || file->format == AS_DETECTED) file->format = weighted ? AS_EDGES : AS_NEIGHBOURS;
    for (int i = 0; i < dictionary->count; i++) {
        const Literal *entry = &dictionary->items[i];
        if (has_lengths(entry)) {
            add_weighted(file, entry);
        } else if (weighted && !entry->text && !entry->count) {
            borders_region(file->borders, file->document.field, entry->key->text);
        } else {
            if (weighted && !role_of(entry->key->text)) refuse(file, entry);
            Line *line = new_line(file, entry->key);
            line->has_colon = true;
            add_value(file, line, entry->key);
            if (entry->text) add_value(file, line, entry);
            for (int j = 0; j < entry->count; j++) {
                if (entry->items[j].key) refuse(file, entry);
                add_value(file, line, &entry->items[j]);
            }
        }
    }
}

void lines_of_literal(MapFile *file, const Literal *literal) {
    if (literal->count == 1 && names_the_whole(literal->items->key)) literal = literal->items;
    if (literal->count && literal->items->key)
        add_dictionary(file, literal);
    else
        add_list(file, literal);
}
