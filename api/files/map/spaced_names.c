/* Names such as Old Mine. Spaces separate regions too, so the whole file decides which they do.
 *
 * A phrase is a run of words with only spaces between them. In "Old Mine, Dry Well" each phrase is a name.
 * In "A: B C" the phrase is a list, which shows because B and C also stand alone on other lines. */
#include "files/map/spaced_names.h"

#include "files/map/map_file.h"

#include <ctype.h>

static bool has_letters(const char *cell) {
    while (*cell && !isalpha((unsigned char)*cell) && (unsigned char)*cell < 128) cell++;
    return *cell;
}

/* Whether each part of the cell begins a row, as a region's neighbours do. */
static bool lists_regions(Field field, const SheetRow *row, const char *cell, const json_t *heads) {
    int parts = 0, known = 0;
    const char *marks = strpbrk(cell, ",;|") ? ",;|" : " ";
    for (const char *at = cell; *at; at += strspn(at, " ,;|"), parts++) {
        size_t size = strcspn(at, marks);
        known += json_object_getn(heads, at, size) != NULL;
        at += size;
    }
    if (known && known < parts && *marks == ',')
        FIELD_FAIL(field, "ambiguous",
                   "Line %d has \"%.40s\", which could be one region or several. Put the header from,to over "
                   "borders, or give each neighbour a cell.",
                   row->line, cell);
    return known == parts;
}

/* A header such as "Region id" is known by its words, and by naming no region. */
static bool opens_with_header(Field field, Sheet sheet) {
    if (!sheet.count) return false;
    SheetRow first = {.line = sheet.rows->line, .count = sheet.rows->count, .cells = sheet.rows->cells};
    Document words = document_of_sheet(field, (Sheet){.count = 1, .rows = &first});
    if (!words.count || first.count < 2 || !is_heading(words.lines)) return false;
    for (const SheetRow *row = sheet.rows + 1; row < sheet.rows + sheet.count; row++)
        for (int i = 0; i < row->count; i++)
            if (*row->cells[i] &&
                (!strcmp(row->cells[i], first.cells[0]) || !strcmp(row->cells[i], first.cells[1])))
                return false;
    return true;
}

void mark_whole_names(Field field, Sheet sheet) {
    json_t *heads = json_object();
    for (int i = 0; i < sheet.count; i++) json_object_set(heads, sheet.rows[i].cells[0], json_true());
    bool has_header = opens_with_header(field, sheet);
    bool is_edges = false; /* then no cell is a list */
    for (int j = 0; sheet.count && j < sheet.rows->count; j++)
        is_edges |= word_among(sheet.rows->cells[j], NAMES("from", "source", "起点"));
    for (int i = 0; i < sheet.count; i++) {
        SheetRow *row = &sheet.rows[i];
        if (!row->quoted) row->quoted = CALL_NEW(field.call, bool, row->count);
        bool is_table = (i || !has_header) && row->count > 1 && (*row->cells[1] || row->count > 2);
        for (int j = 0; j < row->count; j++) {
            const char *cell = row->cells[j], *bracket = strchr(cell, '(');
            bool is_marked = row->quoted[j] || (bracket && strchr(bracket, ')') && !strchr(cell, ':'));
            bool is_name =
                is_marked && is_table && has_letters(cell) && !strchr("[({", *cell) && !strchr(cell, '"');
            row->quoted[j] = is_name && (is_edges || json_object_get(heads, cell) ||
                                         !lists_regions(field, row, cell, heads));
        }
    }
}

/* How many words from this one on would make one name. */
static int phrase_size(const Line *line, int first) {
    int size = 1;
    while (!line->words[first].is_number && first + size < line->count &&
           line->words[first + size].after_space)
        size++;
    return size;
}

static Word phrase_of(Call *call, const Word *words, int count) {
    Word phrase = *words;
    if (count == 1) return phrase;
    size_t size = 0;
    for (int i = 0; i < count; i++) size += strlen(words[i].text) + 1;
    char *end = call_alloc(call, size, 1);
    phrase.text = end;
    for (int i = 0; i < count; i++) end = stpcpy(stpcpy(end, i ? " " : ""), words[i].text);
    return phrase;
}

static Line joined(Call *call, const Line *line) {
    Line phrases = {
        .number = line->number, .cells = line->cells, .row = line->row, .has_colon = line->has_colon};
    for (int i = 0, size; i < line->count; i += size) {
        size = phrase_size(line, i);
        Word phrase = phrase_of(call, &line->words[i], size);
        CALL_PUSH(call, phrases.words, phrases.count) = phrase;
    }
    return phrases;
}

/* Whether the line's first name is followed by another, with something other than a space between. */
static bool begins_with_names(const Line *line) {
    int first = 0;
    while (first < line->count - 1 && line->words[first].is_number) first++;
    int second = first + phrase_size(line, first);
    return second < line->count && !line->words[second].is_number;
}

/* Entries of a matrix, or words that each stand alone elsewhere, are a list. So are roles beside those. */
static bool is_list(const Word *words, int count, const json_t *recurs) {
    if (is_no_border(words)) return true;
    for (int i = 0; i < count; i++) {
        bool is_role = role_of(words[i].text) && !words[count - 1].is_number;
        if (!words[i].is_number && !is_role && !json_object_get(recurs, words[i].text)) return false;
    }
    return true;
}

/* For each phrase, whether it stands more than once. */
static json_t *tally(const Line *lines, int count) {
    json_t *recurs = json_object();
    for (const Line *line = lines; line < lines + count; line++)
        for (const Word *word = line->words; word < line->words + line->count; word++)
            if (!word->is_number)
                json_object_set(recurs, word->text, json_boolean(json_object_get(recurs, word->text)));
    return recurs;
}

/* With `spaced`, only phrases of several words count. */
static bool any_recurs(const Line *phrases, const json_t *recurs, bool spaced) {
    for (const Word *word = phrases->words; word < phrases->words + phrases->count; word++)
        if ((!spaced || strchr(word->text, ' ')) && json_is_true(json_object_get(recurs, word->text)))
            return true;
    return false;
}

static bool spaces_join(const Document *document, const Line *phrases, const json_t *recurs) {
    int named = 0;
    bool has_labels = false; /* a matrix names its regions in its header, and again beside its rows */
    for (int i = 0; i < document->count; i++) {
        const Line *line = &document->lines[i];
        if (!begins_with_names(line)) continue;
        named++;
        has_labels |= any_recurs(&phrases[i], recurs, true);
        for (int j = 0, size; j < line->count; j += size)
            if ((size = phrase_size(line, j)) > 1 && is_list(&line->words[j], size, recurs)) return false;
    }
    return has_labels || 2 * named > document->count;
}

void join_spaced_names(Document *document) {
    Call *call = document->field.call;
    bool has_names = false;
    for (int i = 0; i < document->count; i++) has_names |= begins_with_names(&document->lines[i]);
    if (!has_names) return;
    Line *phrases = CALL_NEW(call, Line, document->count);
    for (int i = 0; i < document->count; i++) phrases[i] = joined(call, &document->lines[i]);
    const json_t *recurs = tally(phrases, document->count);
    if (!spaces_join(document, phrases, recurs)) return;
    /* A heading keeps its words, by which it is known. */
    for (int i = 0; i < document->count; i++)
        if (!is_heading(&document->lines[i]) || any_recurs(&phrases[i], recurs, false))
            document->lines[i] = phrases[i];
}
