#include "sheet/delimited.h"

#include "sheet/encoding.h"
#include "sheet/separator.h"

#include <strings.h>

typedef struct {
    SheetBuilder builder;
    char *at;
    char separator;
    int line;
} Splitter;

static void skip_blanks(Splitter *splitter) {
    splitter->at += strspn(splitter->at, splitter->separator == '\t' ? " " : " \t");
}

/* Takes the quotes off in place, and returns the size of what they held. */
static size_t unquote(Splitter *splitter) {
    char *start = splitter->at, *out = start, *in = start + 1;
    int line = splitter->line;
    for (; *in != '"' || in[1] == '"'; in += *in == '"' ? 2 : 1) {
        if (!*in)
            FIELD_FAIL(splitter->builder.field, "bad_value",
                       "A quote on line %d is never closed. Close it or remove it.", line);
        splitter->line += *in == '\n';
        *out++ = *in;
    }
    splitter->at = in + 1;
    return (size_t)(out - start);
}

static const char *read_cell(Splitter *splitter) {
    const char ends[] = {'\n', splitter->separator, splitter->separator == ' ' ? '\t' : '\0', '\0'};
    skip_blanks(splitter);
    char *start = splitter->at;
    size_t size = *start == '"' ? unquote(splitter) : 0;
    size_t rest = strcspn(splitter->at, ends);
    memmove(start + size, splitter->at, rest);
    splitter->at += rest;
    size += rest;
    /* The apostrophe that keeps a spreadsheet from taking the cell for a formula. */
    size_t guard = size > 1 && *start == '\'' && strchr("=+-@\t\n", start[1]) && start[size - 1] != '\'';
    return cell_of(splitter->builder.field.call, start + guard, size - guard);
}

static bool at_line_end(Splitter *splitter) {
    skip_blanks(splitter);
    return !*splitter->at || *splitter->at == '\n';
}

/* Such as Markdown's |---|:-:| or a line of equals signs. */
static bool is_rule(const char *line) {
    size_t size = strspn(line, "-=+|: \t");
    if (line[size] && line[size] != '\n') return false;
    return memmem(line, size, "--", 2) || memmem(line, size, ":-", 2) || memmem(line, size, "==", 2);
}

static void read_row(Splitter *splitter) {
    int line = splitter->line;
    char separator = splitter->separator;
    if (is_rule(splitter->at)) splitter->at += strcspn(splitter->at, "\n");
    skip_blanks(splitter);
    if (separator == '|' && *splitter->at == '|') splitter->at++; /* the table's frame */
    bool more = !at_line_end(splitter);
    for (int column = 0; more; column++) {
        sheet_put(&splitter->builder, column, read_cell(splitter));
        more = *splitter->at && *splitter->at != '\n';
        splitter->at += more;
        if (separator == ' ' || separator == '|') more = more && !at_line_end(splitter);
    }
    sheet_end_row(&splitter->builder, line);
    splitter->at += *splitter->at == '\n';
    splitter->line++;
}

/* Excel's first line "sep=;", which is then passed over. */
static bool take_declared_separator(Splitter *splitter) {
    bool in_quotes = *splitter->at == '"';
    char *line = splitter->at + in_quotes;
    if (strncasecmp(line, "sep=", 4) != 0 || strcspn(line, "\n") != 5U + in_quotes) return false;
    if ((unsigned char)line[4] > '~') return false;
    splitter->separator = line[4];
    splitter->at += strcspn(splitter->at, "\n");
    return true;
}

/* A full-width comma separates cells that were typed, but in a program's CSV it is prose within a cell. */
static void choose_separator(Splitter *splitter) {
    size_t size = strlen(splitter->at) + 1;
    char *folded = fold_text(memcpy(call_alloc(splitter->builder.field.call, size, 1), splitter->at, size));
    char plain = separator_of(splitter->at);
    splitter->separator = separator_of(folded);
    bool regular = plain == splitter->separator && plain != ' ' && separator_is_regular(splitter->at, plain);
    if (!regular || separator_is_regular(folded, plain)) splitter->at = folded;
}

static const char *describe_reading(Call *call, const char *encoding, char separator) {
    switch (separator) {
    case '\t': return call_message(call, "The file was read as %s text with tabs.", encoding);
    case ';': return call_message(call, "The file was read as %s text with semicolons.", encoding);
    case '|': return call_message(call, "The file was read as %s text with pipes.", encoding);
    case ',': return call_message(call, "The file was read as %s text with commas.", encoding);
    case ' ': return call_message(call, "The file was read as %s text with spaces.", encoding);
    default: return call_message(call, "The file was read as %s text with its own separator.", encoding);
    }
}

Sheet sheet_of_text(Field field, Bytes file) {
    const char *encoding;
    Splitter splitter = {.builder.field = field, .at = decoded_text(field, file, &encoding), .line = 1};
    if (!take_declared_separator(&splitter)) choose_separator(&splitter);
    while (*splitter.at) read_row(&splitter);
    Sheet sheet = splitter.builder.sheet;
    sheet.how = describe_reading(field.call, encoding, splitter.separator);
    return sheet;
}
