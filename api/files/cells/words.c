#include "files/cells/words.h"

#include "files/cells/delimited.h"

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

Word word_of(Call *call, const char *text) {
    Word word = {.text = text};
    word.is_number = number_from_text(text, &word.number);
    const char *point = word.is_number ? strchr(text, '.') : NULL;
    if (point) {
        bool may_group_thousands = point - text <= 3 && *text > '0' && strlen(point) == 4;
        word.point = may_group_thousands ? EITHER_POINT : DECIMAL_POINT;
    }
    if (word.is_number && strpbrk(text, ".eE+") && word.number == floor(word.number) &&
        fabs(word.number) < 1e15)
        word.text = call_text(call, "%lld", (long long)word.number);
    return word;
}

static void add_word(Call *call, Line *line, const char *from, const char *to, bool after_space) {
    if (from == to) return;
    Word word =
        word_of(call, memcpy(call_alloc(call, (size_t)(to - from) + 1, 1), from, (size_t)(to - from)));
    word.column = line->cells - 1;
    word.after_space = after_space;
    CALL_PUSH(call, line->words, line->count) = word;
}

/* Returns how many more brackets the cell opens than it closes. */
static int split(Call *call, Line *line, const char *at) {
    const char *word = at;
    bool after_space = false;
    int opened = 0;
    while (*at) {
        size_t gap = *at == '\n' ? 1 : gap_size(at, word);
        if (!gap) {
            at++;
            continue;
        }
        add_word(call, line, word, at, after_space);
        after_space = *at == ' ' && (after_space || word < at);
        opened += !!strchr("[({", *at) - !!strchr("])}", *at);
        at += gap;
        word = at;
    }
    add_word(call, line, word, at, after_space);
    return opened;
}

/* What divides columns: commas, unless most lines have a rarer mark. */
static char cell_mark_of(const char *text) {
    static const char marks[] = "\t;|";
    bool only_quotes = strchr(text, '"') && !strchr(text, ','); /* as in "Old Mine" "Dry Well" 3 */
    int lines = 0, having[3] = {0};
    for (size_t size; *text; text += size + (text[size] != 0)) {
        size = strcspn(text, "\n");
        lines += strspn(text, " \t,;|") < size;
        for (int i = 0; i < 3; i++) having[i] += memchr(text, marks[i], size) != NULL;
    }
    for (int i = 0; i < 3; i++)
        if (2 * having[i] > lines) return marks[i];
    return only_quotes ? ' ' : ',';
}

/* A spreadsheet's error, such as #N/A, is damaged data and no comment. */
static bool is_comment(const char *line) {
    line += strspn(line, " \t");
    if (*line == '#')
        return !isupper((unsigned char)line[1]) || !strchr("/!?", line[1 + strspn(line + 1, "ADEFILMNRUV")]);
    return *line == '%' || strncmp(line, "//", 2) == 0 || strncmp(line, "sep=", 4) == 0 ||
           strncmp(line, "```", 3) == 0;
}

/* Spreadsheets separate by semicolons where a point groups thousands. */
static void refuse_grouping_points(Field field, Sheet sheet) {
    int doubtful = 0;
    for (const SheetRow *row = sheet.rows; row < sheet.rows + sheet.count; row++)
        for (int i = 0; i < row->count; i++) {
            Word word = word_of(field.call, row->cells[i]);
            if (word.point == DECIMAL_POINT) return;
            if (!doubtful && word.point == EITHER_POINT) doubtful = row->line;
        }
    if (doubtful)
        FIELD_FAIL(field, "ambiguous",
                   "Line %d has a number such as 1.500, whose point may group thousands. Write it as 1500, "
                   "or as 1.5.",
                   doubtful);
}

Sheet cells_of_lines(Field field, const char *text) {
    char *data = call_alloc(field.call, strlen(text) + 2, 1), *end = data;
    for (size_t size; *text; text += size + (text[size] != 0)) {
        size = strcspn(text, "\n");
        if (!is_comment(text)) end = mempcpy(end, text, size);
        *end++ = '\n';
    }
    char separator = cell_mark_of(data);
    Sheet sheet = cells_of_text(field, data, separator);
    if (separator == ';' && sheet.count) refuse_grouping_points(field, sheet);
    return sheet;
}

Document document_of_sheet(Field field, Sheet sheet) {
    Document document = {.field = field, .how = sheet.how};
    for (int i = 0; i < sheet.count; i++) {
        const SheetRow *row = &sheet.rows[i];
        Line line = {.number = row->line, .row = row, .has_colon = strpbrk(row->cells[0], ":=")};
        for (int column = 0, open = 0; column < row->count; column++) {
            const char *cell = row->cells[column];
            line.cells += open <= 0; /* "1,[2,3]" has two */
            if (row->quoted && row->quoted[column])
                add_word(field.call, &line, cell, cell + strlen(cell), false);
            else
                open += split(field.call, &line, cell);
        }
        if (line.count) CALL_PUSH(field.call, document.lines, document.count) = line;
    }
    return document;
}
