#include "files/cells/delimited.h"

#include "files/cells/encoding.h"
#include "files/cells/separator.h"

#include <csv.h>
#include <strings.h>

enum { BUFFER_STEP = 1 << 16 };

typedef struct {
    SheetBuilder builder;
    struct csv_parser parser;
    char *at;
    char separator;
    int line, row_line; /* of the next cell, and of its row */
    int fields;         /* that libcsv has reported in this row */
    bool saw_quote;     /* in the cell that it is reading */
} Splitter;

/* libcsv gives NULL for an empty cell without quotes. */
static void take_cell(void *bytes, size_t size, void *context) {
    Splitter *splitter = context;
    SheetRow *row = &splitter->builder.row;
    Call *call = splitter->builder.field.call;
    const char *start = bytes ? bytes : "";
    bool is_frame = splitter->fields++ == 0 && splitter->separator == '|';
    if (!bytes && (is_frame || splitter->separator == ' ')) return;
    for (size_t i = 0; i < size; i++) splitter->line += start[i] == '\n';
    /* The apostrophe that keeps a spreadsheet from taking the cell for a formula. */
    bool guard = size > 1 && *start == '\'' && strchr("=+-@\t\n", start[1]) && start[size - 1] != '\'';
    int column = row->count;
    sheet_put(&splitter->builder, column, cell_of(call, start + guard, size - guard));
    CALL_PUSH(call, row->quoted, column) = splitter->saw_quote;
    splitter->saw_quote = false;
}

static void take_row(int end, void *context) {
    Splitter *splitter = context;
    SheetRow *row = &splitter->builder.row;
    if (splitter->separator == '|' && row->count && !*row->cells[row->count - 1])
        row->count--; /* the frame */
    sheet_end_row(&splitter->builder, splitter->row_line);
    splitter->row_line = splitter->line += end == '\n';
    splitter->fields = 0;
}

/* Such as Markdown's |---|:-:| or a line of equals signs. */
static bool is_rule(const char *line) {
    size_t size = strspn(line, "-=+|: \t");
    if (line[size] && line[size] != '\n') return false;
    return memmem(line, size, "--", 2) || memmem(line, size, ":-", 2) || memmem(line, size, "==", 2);
}

static void parse(Call *call, void *context) {
    Splitter *splitter = context;
    /* libcsv does not say which cells had quotes, so it is fed up to each quote in turn. */
    for (const char *at = splitter->at, *end; *at; at = end) {
        end = strchrnul(at, '"');
        end += *end == '"';
        size_t size = (size_t)(end - at);
        if (csv_parse(&splitter->parser, at, size, take_cell, take_row, splitter) != size)
            call_check(call, CARAVAN_NO_MEMORY);
        splitter->saw_quote |= end[-1] == '"';
    }
    /* A quote within a cell is let pass, but not one that is open at the end. */
    csv_set_opts(&splitter->parser, CSV_EMPTY_IS_NULL | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&splitter->parser, take_cell, take_row, splitter) != 0)
        FIELD_FAIL(splitter->builder.field, "bad_value",
                   "A quote on line %d is never closed. Close it or remove it.", splitter->line);
}

static Sheet split(Splitter *splitter) {
    for (char *line = splitter->at; *line; line += *line == '\n') {
        size_t size = strcspn(line, "\n");
        if (is_rule(line)) memset(line, ' ', size);
        for (; size; size--, line++)
            if (*line == '\t' && splitter->separator == ' ') *line = ' ';
    }
    Call *call = splitter->builder.field.call;
    splitter->line = splitter->row_line = 1;
    csv_init(&splitter->parser, CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
    csv_set_delim(&splitter->parser, (unsigned char)splitter->separator);
    csv_set_blk_size(&splitter->parser, BUFFER_STEP);
    bool parsed = call_try(call, parse, splitter);
    csv_free(&splitter->parser);
    if (!parsed) call_fail_again(call);
    return splitter->builder.sheet;
}

Sheet cells_of_text(Field field, const char *text, char separator) {
    size_t size = strlen(text) + 1;
    Splitter splitter = {.builder = {.field = field, .is_unlimited = true},
                         .at = memcpy(call_alloc(field.call, size, 1), text, size),
                         .separator = separator};
    return split(&splitter);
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
    Splitter splitter = {.builder.field = field, .at = decoded_text(field, file, &encoding)};
    if (!take_declared_separator(&splitter)) choose_separator(&splitter);
    Sheet sheet = split(&splitter);
    sheet.how = describe_reading(field.call, encoding, splitter.separator);
    return sheet;
}
