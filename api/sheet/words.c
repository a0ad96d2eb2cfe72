#include "sheet/words.h"

#include "sheet/encoding.h"
#include "sheet/sheet.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

bool word_among(const char *word, const char *const *names) {
    for (; *names; names++)
        if (tolower((unsigned char)*word) == (unsigned char)**names && strcasecmp(word, *names) == 0)
            return true;
    return false;
}

bool line_mentions(const Line *line, const char *const *names) {
    for (int i = 0; i < line->count; i++) {
        if (word_among(line->words[i].text, names)) return true;
        for (const char *const *name = names; *name; name++)
            if ((unsigned char)**name > 127 && strstr(line->words[i].text, *name)) return true;
    }
    return false;
}

/* As in Xi'an, and not a quotation mark. */
static bool is_apostrophe(const char *at, const char *word) {
    size_t size = 0;
    if (*at == '\'') size = 1;
    if (strncmp(at, "’", strlen("’")) == 0) size = strlen("’");
    return size && at > word && isalpha((unsigned char)at[-1]) && isalpha((unsigned char)at[size]);
}

/* The bytes of separator at `at`. A dash separates in "1-2" and "1 - 2", but not in "-1" or "1e-3". */
static size_t gap_size(const char *at, const char *word) {
    if (*at == '=' && at == word && isalnum((unsigned char)at[1])) return 0; /* a name such as =1+1 */
    if (is_apostrophe(at, word)) return 0;
    if (strchr(" \t\r\v\f,;|:=[](){}\"'<>", *at)) return 1;
    if (*at == '-') {
        if (at[1] == '-') return 2;
        if (at == word) return !isalnum((unsigned char)at[1]);
        return isdigit((unsigned char)at[-1]) || at[1] == '>' || at == word + 1;
    }
    if ((unsigned char)*at < 128) return 0;
    for (const char *const *gap =
             NAMES("、", "→", "↔", "—", "–", "“", "”", "‘", "’", "【", "】", "。", "\xC2\xA0");
         *gap; gap++)
        if (strncmp(at, *gap, strlen(*gap)) == 0) return strlen(*gap);
    return 0;
}

static void add_word(Call *call, Line *line, const char *from, const char *to, bool after_space) {
    if (from == to) return;
    char *text = memcpy(call_alloc(call, (size_t)(to - from) + 1, 1), from, (size_t)(to - from));
    Word word = {.text = text, .column = line->cells - 1, .after_space = after_space};
    word.is_number = number_from_text(text, &word.number);
    const char *point = word.is_number ? strchr(text, '.') : NULL;
    if (point) {
        bool may_group_thousands = point - text <= 3 && *text > '0' && strlen(point) == 4;
        word.point = may_group_thousands ? EITHER_POINT : DECIMAL_POINT;
    }
    if (word.is_number && strpbrk(text, ".eE+") && word.number == floor(word.number) &&
        fabs(word.number) < 1e15)
        word.text = call_text(call, "%lld", (long long)word.number);
    CALL_PUSH(call, line->words, line->count) = word;
}

/* A separator inside quotes or brackets ends a word, but not the cell. */
static void split(Call *call, Line *line, const char *at, const char *end, char separator) {
    const char *word = at;
    bool after_space = false;
    bool quoted = false;
    for (int depth = 0; at < end;) {
        size_t gap = gap_size(at, word);
        if (!gap) {
            at++;
            continue;
        }
        add_word(call, line, word, at, after_space);
        after_space = *at == ' ' && (after_space || word < at);
        quoted ^= *at == '"';
        if (strchr("[({", *at)) depth++;
        if (depth && strchr("])}", *at)) depth--;
        if (*at == separator && !quoted && !depth) line->cells++;
        at += gap;
        word = at;
    }
    add_word(call, line, word, end, after_space);
}

static void add_line(Document *document, Line line) {
    if (line.count) CALL_PUSH(document->field.call, document->lines, document->count) = line;
}

/* What divides columns: commas, unless most lines have a rarer mark. */
static char cell_mark_of(const char *text) {
    static const char marks[] = "\t;|";
    int lines = 0, having[3] = {0};
    for (size_t size; *text; text += size + (text[size] != 0)) {
        size = strcspn(text, "\n");
        lines += strspn(text, " \t,;|") < size;
        for (int i = 0; i < 3; i++) having[i] += memchr(text, marks[i], size) != NULL;
    }
    for (int i = 0; i < 3; i++)
        if (2 * having[i] > lines) return marks[i];
    return ',';
}

/* A spreadsheet's error, such as #N/A, is damaged data and no comment. */
static bool is_comment(const char *line) {
    line += strspn(line, " \t");
    if (*line == '#')
        return !isupper((unsigned char)line[1]) || !strchr("/!?", line[1 + strspn(line + 1, "ADEFILMNRUV")]);
    return *line == '%' || strncmp(line, "//", 2) == 0 || strncmp(line, "sep=", 4) == 0 ||
           strncmp(line, "```", 3) == 0;
}

/* Where a row ends: "[1, 2], [2, 3]" and "[1 2; 2 3]" are two rows on one line, the second only if it
 * `is_alone` in the file. */
static const char *row_end(const char *at, const char *end, bool is_alone, bool *in_brackets) {
    for (; at < end; at++) {
        if (*at == '[' || *at == ']') *in_brackets = *at == '[';
        if (*at == ';' && *in_brackets && is_alone) return at + 1;
        if (*at != ']' && *at != ')') continue;
        const char *next = at + 1 + strspn(at + 1, " ,;");
        if (*next == '[' || *next == '(') return next;
    }
    return end;
}

/* Spreadsheets separate by semicolons where a point groups thousands. */
static void refuse_grouping_points(const Document *document) {
    const Line *doubtful = NULL;
    for (int i = 0; i < document->count; i++) {
        const Line *line = &document->lines[i];
        for (const Word *word = line->words; word < line->words + line->count; word++) {
            if (word->point == DECIMAL_POINT) return;
            if (!doubtful && word->point == EITHER_POINT && line->count <= line->cells) doubtful = line;
        }
    }
    if (doubtful)
        FIELD_FAIL(document->field, "ambiguous",
                   "Line %d has a number such as 1.500, whose point may group thousands. Write it as 1500, "
                   "or as 1.5.",
                   doubtful->number);
}

static void read_text(Document *document, const char *text) {
    char separator = cell_mark_of(text);
    int number = 1;
    for (size_t size; *text; text += size + (text[size] != 0), number++) {
        size = strcspn(text, "\n");
        if (is_comment(text)) continue;
        bool in_brackets = false, is_alone = number == 1 && !text[size + strspn(text + size, "\n ")];
        for (const char *at = text, *end; at < text + size; at = end) {
            Line line = {.number = number, .cells = 1};
            end = row_end(at, text + size, is_alone, &in_brackets);
            split(document->field.call, &line, at, end, separator);
            add_line(document, line);
        }
    }
    if (separator == ';') refuse_grouping_points(document);
}

static void read_workbook(Document *document, Sheet sheet) {
    document->how = sheet.how;
    for (int i = 0; i < sheet.count; i++) {
        const SheetRow *row = &sheet.rows[i];
        Line line = {.number = row->line};
        while (line.cells < row->count) {
            const char *cell = row->cells[line.cells++];
            split(document->field.call, &line, cell, cell + strlen(cell), 0);
        }
        add_line(document, line);
    }
}

Document document_of_field(Field field, bool is_base64) {
    Document document = {.field = field};
    Bytes file = bytes_of_field(field, is_base64);
    if (bytes_are_workbook(file)) {
        read_workbook(&document, sheet_of_bytes(field, file));
    } else {
        const char *encoding;
        read_text(&document, text_of_bytes(field, file, &encoding));
        document.how = call_message(field.call, "The file was read as %s text.", encoding);
    }
    if (!document.count) FIELD_FAIL(field, "bad_value", "The file is empty. Give one with data in it.");
    return document;
}
