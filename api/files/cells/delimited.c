#include "files/cells/delimited.h"

#include "files/cells/encoding.h"
#include "files/cells/separator.h"

#include <csv.h>
#include <strings.h>

enum { BUFFER_STEP = 1 << 16 };

typedef struct {
    SheetBuilder builder;
    struct csv_parser parser;
    char *at; /* the row being read */
    char separator;
    int line;       /* of that row */
    int fields;     /* that libcsv has reported in it */
    bool saw_quote; /* in the cell that it is reading */
    bool has_ended;
} Splitter;

/* A spreadsheet's error, such as #N/A, is damaged data and no comment. */
bool is_comment(const char *line) {
    line += strspn(line, " \t");
    if (*line == '#')
        return line[1] == '/' || !strchr("/!?", line[1 + strspn(line + 1, "ADEFILMNRUV")]) || !line[1];
    const char *count = line + (*line == '(' || *line == '['), *noun = count + strspn(count, "0123456789");
    for (const char *const *word = NAMES(" rows", " row)", " row in", " Zeilen", " lignes", " filas", " 行");
         *word && noun > count; word++)
        if (strncmp(noun, *word, strlen(*word)) == 0) return true;
    return *line == '%' || strncmp(line, "//", 2) == 0 || strncmp(line, "```", 3) == 0;
}

/* Two stray quotes in one column, such as ditto marks, would make one cell of all the rows between them. */
static void refuse_swallowed_rows(const Splitter *splitter, const char *cell, size_t size) {
    const char *last = memrchr(cell, '\n', size);
    int separators = 0;
    for (; last && last + 1 < cell + size; last++) separators += last[1] == splitter->separator;
    if (separators && separators == splitter->builder.row.count && splitter->separator != ' ')
        FIELD_FAIL(splitter->builder.field, "ambiguous",
                   "A quote on line %d takes in what looks like the next row. Remove it, or the line break.",
                   splitter->line);
}

/* libcsv gives NULL for an empty cell without quotes. */
static void take_cell(void *bytes, size_t size, void *context) {
    Splitter *splitter = context;
    const char *start = bytes ? bytes : "";
    bool is_frame = splitter->fields++ == 0 && splitter->separator == '|';
    if (!bytes && (is_frame || splitter->separator == ' ')) return;
    refuse_swallowed_rows(splitter, start, size);
    /* The apostrophe that keeps a spreadsheet from taking the cell for a formula. */
    bool guard = size > 1 && *start == '\'' && strchr("=+-@\t\n", start[1]) && start[size - 1] != '\'';
    sheet_add(&splitter->builder, cell_of(splitter->builder.field.call, start + guard, size - guard),
              splitter->saw_quote);
    splitter->saw_quote = false;
}

static void take_end(int end, void *context) {
    (void)end;
    ((Splitter *)context)->has_ended = true;
}

/* False if the row's quotes are not those of CSV. libcsv does not say which cells had any, so it is fed up to
 * each quote in turn. */
static bool parse_row(Splitter *splitter, char quote) {
    char *at = splitter->at;
    int lines = 0;
    csv_fini(&splitter->parser, NULL, NULL, NULL);
    csv_set_quote(&splitter->parser, (unsigned char)quote);
    splitter->builder.row = (SheetRow){0};
    splitter->fields = splitter->saw_quote = splitter->has_ended = false;
    while (!splitter->has_ended) {
        if (!*at)
            FIELD_FAIL(splitter->builder.field, "bad_value",
                       "A quote on line %d is never closed. Close it or remove it.", splitter->line);
        size_t size = strcspn(at, "\"\n") + 1;
        if (csv_parse(&splitter->parser, at, size, take_cell, take_end, splitter) != size) return false;
        at += size;
        splitter->saw_quote |= at[-1] == quote;
        lines += at[-1] == '\n';
    }
    SheetRow *row = &splitter->builder.row;
    if (splitter->separator == '|' && row->count && !*row->cells[row->count - 1])
        row->count--; /* the frame */
    sheet_end_row(&splitter->builder, splitter->line);
    splitter->line += lines;
    splitter->at = at;
    return true;
}

/* In a row such as 1,2,"old" road the quotes are only text. */
static void parse(Call *call, void *context) {
    Splitter *splitter = context;
    while (*splitter->at)
        if ((is_comment(splitter->at) || !parse_row(splitter, '"')) && !parse_row(splitter, '\0'))
            call_check(call, CARAVAN_NO_MEMORY);
}

/* Such as Markdown's |---|:-:| or a line of equals signs. */
static bool is_rule(const char *line) {
    size_t size = strspn(line, "-=+|: \t");
    return line[size] == '\n' &&
           (memmem(line, size, "--", 2) || memmem(line, size, ":-", 2) || memmem(line, size, "==", 2));
}

/* Excel may declare it in a first line "sep=;". A full-width comma separates cells that were typed, but in a
 * program's CSV it is prose within a cell. */
static char choose_separator(Call *call, char **text) {
    const char *line = *text + (**text == '"');
    if (strncasecmp(line, "sep=", 4) == 0 && line[4] != '\n' && (unsigned char)line[4] <= '~' &&
        strchr("\"\n", line[5])) {
        *text = strchr(*text, '\n');
        return line[4];
    }
    char *folded = fold_text(call_copy(call, *text, strlen(*text)));
    Separator plain = separator_of(*text), typed = separator_of(folded);
    if (plain.mark != typed.mark || !plain.is_regular || typed.is_regular) *text = folded;
    return typed.mark;
}

Sheet sheet_of_text(Field field, char *text, bool is_table) {
    char separator = choose_separator(field.call, &text);
    if (separator == ' ' && !is_table) separator = ',';
    for (char *line = text; *line; line++) {
        if (is_rule(line)) memset(line, ' ', strcspn(line, "\n"));
        for (; *line != '\n'; line++)
            if (*line == '\t' && separator == ' ') *line = ' ';
    }
    Splitter splitter = {.builder = {.field = field, .is_unlimited = !is_table, .sheet.separator = separator},
                         .at = text,
                         .separator = separator,
                         .line = 1};
    csv_init(&splitter.parser, CSV_STRICT | CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
    csv_set_delim(&splitter.parser, (unsigned char)separator);
    csv_set_blk_size(&splitter.parser, BUFFER_STEP);
    bool parsed = call_try(field.call, parse, &splitter);
    csv_free(&splitter.parser);
    if (!parsed) call_fail_again(field.call);
    return splitter.builder.sheet;
}
