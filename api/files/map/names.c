/* A phrase is a run of words with only spaces between them. In "Old Mine, Dry Well" each phrase is a name. In
 * "A: B C" the phrase is a list, which shows because B and C also stand alone. The whole file decides which
 * its phrases are. */
#include "files/map/names.h"

#include "files/map/reading.h"

/* Whether each part of the text is a key, a number or a role. Some keys among commas are ambiguous. */
static bool is_list(Field field, int line, const char *text, const json_t *keys) {
    int parts = 0, known = 0, others = 0;
    const char *marks = strpbrk(text, ",;|") ? ",;|" : " ";
    for (const char *at = text; *at; at += strspn(at, " ,;|"), parts++) {
        Word word = word_of(field.call, at, strcspn(at, marks));
        if (json_object_get(keys, word.text))
            known++;
        else
            others += word.is_number || (role_of(word.text) && known);
        at += strcspn(at, marks);
    }
    if (known && known + others < parts && *marks == ',')
        FIELD_FAIL(field, "ambiguous",
                   "Line %d has \"%.40s\", which could be one region or several. Put the header from,to over "
                   "borders, or give each neighbour a cell.",
                   line, text);
    return known + others == parts;
}

/* The cells in quotes, or such as Well (2), but for those that list the regions which begin rows. */
static json_t *whole_cells(Field field, const Sheet *sheet) {
    json_t *heads = json_object(), *names = json_object();
    for (int i = 0; i < sheet->count; i++) {
        json_object_set_nocheck(heads, sheet->rows[i].cells[0], json_true());
        for (int j = 0; j < sheet->rows[i].count && i < 2; j++)
            if (word_among(sheet->rows[i].cells[j], NAMES("from", "source"))) return NULL;
    }
    for (const SheetRow *row = sheet->rows; row && row < sheet->rows + sheet->count; row++)
        for (int i = 0; i < row->count && (row->count > 2 || *row_cell(row, 1) || row->mark); i++) {
            const char *cell = row->cells[i], *bracket = strchr(cell, '(');
            bool is_marked =
                (row->quoted && row->quoted[i]) || (bracket && strchr(bracket, ')') && !strchr(cell, ':'));
            if (is_marked && has_letters(cell) && !strchr("[({", *cell) && !strchr(cell, '"') &&
                (json_object_get(heads, cell) || !is_list(field, row->line, cell, heads)))
                json_object_set_nocheck(names, cell, json_true());
        }
    return names;
}

static int names_in(const Line *line) {
    int names = 0;
    FOR_EACH_WORD (word, line) names += !word->is_number;
    return names;
}

/* They are if most lines have a name with another mark beside it, or a line of them heads a matrix. */
static bool phrases_are_names(Field field, const Document *phrases, const json_t *whole) {
    json_t *seen = json_object();
    int named = 0;
    FOR_EACH_LINE (line, phrases)
        FOR_EACH_WORD (word, line)
            if (!word->is_number) json_object_set_nocheck(seen, word->text, json_true());
    FOR_EACH_LINE (line, phrases) {
        if (names_in(line) < (line->row->count > 2 ? 1 : 2)) continue;
        bool heads_matrix = names_in(line) > 2 && line->count == phrases->lines + phrases->count - 1 - line &&
                            line[1].words->is_number;
        named += heads_matrix ? phrases->count : 1;
        FOR_EACH_WORD (word, line) {
            if (!strchr(word->text, ' ') || json_object_get(whole, word->text) || strpbrk(word->text, ",;|"))
                continue;
            Word first = word_of(field.call, word->text, strcspn(word->text, " "));
            if (is_no_border(&first) || is_list(field, line->number, word->text, seen)) return false;
        }
    }
    return 2 * named > phrases->count;
}

/* Where a typed line puts some names in quotes, spaces separate the rest. */
Document document_with_names(Field field, const Sheet *sheet) {
    const json_t *whole = whole_cells(field, sheet);
    Document words = document_of(field.call, sheet, whole, false);
    bool has_names = false;
    FOR_EACH_LINE (line, &words) has_names |= names_in(line) && !strchr(line->words->cell, '"');
    Document phrases = has_names ? document_of(field.call, sheet, whole, true) : words;
    return has_names && phrases_are_names(field, &phrases, whole) ? phrases : words;
}
