#include "files/cells/words.h"

#include "files/cells/delimited.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

#define DIGITS "0123456789"

enum { LONGEST_QUOTED = 512 };

/* One that begins another comes after it. */
static const struct {
    const char *text;
    Mark mark;
} MARKS[] = {{" ", SPACE},   {"\t", SPACE},  {"\n", SPACE},      {",", COMMA},      {";", COMMA},
             {"|", COMMA},   {"。", COMMA},  {"]", COMMA},       {")", COMMA},      {"}", COMMA},
             {"\"", SPACE},  {"[", BRACKET}, {"(", BRACKET},     {"{", BRACKET},    {"<->", DASH},
             {"<-->", DASH}, {"<=>", DASH},  {"↔", DASH},        {"->", ARROW},     {"-->", ARROW},
             {"=>", ARROW},  {"→", ARROW},   {"<-", BACK_ARROW}, {"←", BACK_ARROW}, {"--", DASH},
             {"-", DASH},    {"—", DASH},    {"–", DASH},        {"―", DASH},       {"<", BRACKET},
             {">", ARROW},   {":", COLON},   {"=", COLON}};

static bool is_digit(char c) {
    return isdigit((unsigned char)c);
}

static bool is_letter(char c) {
    return isalpha((unsigned char)c);
}

bool word_among(const char *word, const char *const *names) {
    for (; *names; names++)
        if (tolower((unsigned char)*word) == (unsigned char)**names && strcasecmp(word, *names) == 0)
            return true;
    return false;
}

bool text_mentions(const char *text, const char *const *names) {
    for (; *names; names++)
        for (const char *at = text; (at = strcasestr(at, *names)); at++) {
            const char *next = at + strlen(*names);
            bool begins = at == text || !is_letter(at[-1]) ||
                          (isupper((unsigned char)*at) && islower((unsigned char)at[-1]));
            bool ends =
                !is_letter(*next) || (isupper((unsigned char)*next) && islower((unsigned char)next[-1]));
            if ((unsigned char)**names > 127 || (begins && ends)) return true;
        }
    return false;
}

bool line_mentions(const Line *line, const char *const *names) {
    FOR_EACH_WORD (word, line)
        if (!word->is_number && text_mentions(word->text, names)) return true;
    return false;
}

int line_width(const Line *line) {
    int width = line ? line->row->count : 0;
    if (width == 1) return line->count;
    while (width && !*line->row->cells[width - 1]) width--;
    return width;
}

const char *line_cell(const Line *line, int column) {
    if (line && line->row->count > 1) return row_cell(line->row, column);
    return line && column >= 0 && column < line->count ? line->words[column].text : "";
}

int line_column(const Line *line, int from, const char *const *names) {
    for (int column = from, width = line_width(line); column < width; column++)
        if (text_mentions(line_cell(line, column), names)) return column;
    return -1;
}

int line_column_chosen(const Line *header, Field option) {
    const char *name = json_string_value(option.value);
    double number;
    for (int column = 0, width = line_width(header); name && column < width; column++)
        if (strcasecmp(line_cell(header, column), name) == 0) return column;
    if (name && !number_from_text(name, &number))
        FIELD_FAIL(option, "bad_value", "No column is headed \"%.40s\". Give a heading, or a number from 1.",
                   name);
    return (int)field_between(option, 1, SHEET_MOST_COLUMNS) - 1;
}

bool has_letters(const char *text) {
    while (*text && !is_letter(*text) && (unsigned char)*text < 128) text++;
    return *text;
}

size_t date_size(const char *text) {
    if (strspn(text, DIGITS) != 4 || text[4] != '-') return 0;
    size_t month = strspn(text + 5, DIGITS), size = 6 + month;
    if (month < 1 || month > 2 || text[size - 1] != '-' || !is_digit(text[size])) return 0;
    size += strspn(text + size, DIGITS);
    bool has_time =
        text[size] && strchr(" T", text[size]) && text[size + 1 + strspn(text + size + 1, DIGITS)] == ':';
    return has_time ? size + 1 + strspn(text + size + 1, DIGITS ":") : size;
}

Word word_of(Call *call, const char *text, size_t size) {
    char *plain = call_alloc(call, size + 1, 1), *end = plain;
    for (size_t i = 0; i < size; i++)
        if (!isspace((unsigned char)text[i]))
            *end++ = text[i];
        else if (end > plain && i + 1 < size && !isspace((unsigned char)text[i + 1]))
            *end++ = ' ';
    Word word = {.text = plain};
    word.is_number = number_from_text(plain, &word.number);
    if (word.is_number && strpbrk(plain, ".eE+") && word.number == floor(word.number) &&
        fabs(word.number) < 1e15)
        word.text = call_text(call, "%lld", (long long)word.number);
    return word;
}

/* The size of the mark at `at`, in a word that begins at `word`; or 0. It raises `mark`. A dash is a mark in
 * "1-2" and "A - B", but not in "-1", "1e-3" or "Saint-Denis". Nor is the "=" of "=1+1", or the colon of a
 * URL. */
static size_t take_mark(const char *at, const char *word, Mark *mark) {
    if (isalnum((unsigned char)*at) || strncmp(at, "://", 3) == 0) return 0;
    bool joins = (*at == '-' || *at == '=') && (isalnum((unsigned char)at[1]) || (unsigned char)at[1] > 127);
    if (joins && (at == word || (*at == '-' && !is_digit(at[-1]) && at > word + 1))) return 0;
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
        if (*at != *MARKS[i].text || strncmp(at, MARKS[i].text, strlen(MARKS[i].text)) != 0) continue;
        if (MARKS[i].mark > *mark) *mark = MARKS[i].mark;
        return strlen(MARKS[i].text);
    }
    return 0;
}

static const char *word_end(const char *word, bool keeps_spaces) {
    const char *at = word + date_size(word);
    Mark ignored = SPACE;
    while (*at && !take_mark(at, word, &ignored)) at++;
    const char *next = at + strspn(at, " ");
    bool goes_on = keeps_spaces && !strchr(DIGITS "-.", *word);
    for (; goes_on && next > at && *next && !take_mark(next, next, &ignored); next = at + strspn(at, " "))
        at = word_end(next, false);
    return at;
}

/* The size of the quotes around a word that begins here, or 0. It sets the word's end. */
static size_t take_quotes(const char *at, const char **end) {
    const char *closer = *at == '"' ? "\"" : *at == '\'' ? "'" : strncmp(at, "‘", 3) == 0 ? "’" : NULL;
    *end = closer ? memmem(at + strlen(closer), strnlen(at + strlen(closer), LONGEST_QUOTED), closer,
                           strlen(closer))
                  : NULL;
    return *end ? strlen(closer) : 0;
}

/* `next` is the word to come, of which the cell, column and mark are known. Returns the brackets left open.
 */
static int split(Call *call, Line *line, Word *next, bool is_whole, bool keeps_spaces) {
    int open = 0;
    for (const char *at = next->cell, *start = at, *end; *at;) {
        size_t quotes = is_whole ? 0 : take_quotes(at, &end),
               gap = is_whole || quotes ? 0 : take_mark(at, start, &next->mark);
        if (gap) {
            open += !!strchr("[({", *at) - !!strchr("])}", *at);
            start = at += gap;
            continue;
        }
        if (!quotes) end = is_whole ? at + strlen(at) : word_end(at, keeps_spaces);
        Word word = word_of(call, at + quotes, (size_t)(end - at) - quotes);
        if (*word.text)
            CALL_PUSH(call, line->words, line->count) =
                (Word){word.text, next->cell, word.number, next->column, word.is_number, next->mark};
        next->mark = SPACE;
        at = end + quotes;
    }
    return open;
}

/* A comment after the words is dropped, but it may call their border one-way. */
static Line line_of(Call *call, const SheetRow *row, const json_t *names, bool keeps_spaces) {
    Line line = {.number = row->line, .row = row};
    Word next = {.column = -1};
    for (int at = 0, open = 0; at < row->count; at++) {
        Mark mark = at == 1 && row->mark ? row->mark : open > 0 ? COMMA : CELL;
        next.cell = row->cells[at];
        next.column += open <= 0;
        if (mark > next.mark) next.mark = mark;
        open += split(call, &line, &next, json_object_get(names, next.cell) != NULL, keeps_spaces);
    }
    for (int at = 1; at < line.count; at++) {
        if (line.words[at].mark != SPACE || !word_among(line.words[at].text, NAMES("#", "//", "%"))) continue;
        if (text_mentions(line.words[at].cell, NAMES(ONE_WAY_NAMES))) line.words[1].mark = ARROW;
        line.count = at;
    }
    return line;
}

static bool is_numbered_name(const char *text) {
    return text && *text == '#' && is_digit(text[1]);
}

/* A line that begins with #7 is no comment if it goes on to a name, or if others have such names. */
Document document_of(Call *call, const Sheet *sheet, const json_t *names, bool keeps_spaces) {
    Document document = {0};
    bool has_numbered = false;
    for (int i = 0; i < sheet->count; i++) {
        const SheetRow *row = &sheet->rows[i];
        has_numbered |= !is_comment(row->cells[0]) &&
                        is_numbered_name(row->count > 1 ? row->cells[1] : strchr(row->cells[0], '#'));
    }
    for (int i = 0; i < sheet->count; i++) {
        const SheetRow *row = &sheet->rows[i];
        const char *first = row->cells[0];
        bool is_name = is_numbered_name(first) &&
                       (has_numbered || (has_letters(row_cell(row, 1)) && !has_letters(first)));
        bool is_heading = row->count > 1 && (strcmp(first, "#") == 0 || (row->quoted && row->quoted[0]));
        if (is_comment(first) && !is_name && !is_heading) continue;
        Line line = line_of(call, row, names, keeps_spaces);
        if (line.count) CALL_PUSH(call, document.lines, document.count) = line;
    }
    return document;
}
