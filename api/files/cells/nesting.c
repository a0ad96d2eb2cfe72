/* Recursive descent, in one pass. Commas divide items. As in MATLAB, a semicolon ends a row, and
 * so does a line break with no comma before it in the outermost list. */
#include "files/cells/nesting.h"

#include "files/cells/rows.h"

#include <ctype.h>

enum { DEEPEST = 8 };

typedef struct {
    Call *call;
    const char *at;
    int line;
} Parser;

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void advance(Parser *parser, size_t size) {
    for (; size && *parser->at; size--) parser->line += *parser->at++ == '\n';
}

/* Passes spaces and comments. Returns whether a line ended among them, other than after MATLAB's "...". */
static bool skip_blanks(Parser *parser) {
    for (bool line_ended = false;;) {
        const char *at = parser->at;
        size_t size = isspace((unsigned char)*at) != 0;
        line_ended |= *at == '\n';
        if (*at == '#' || *at == '%' || begins(at, "//") || begins(at, "```")) size = strcspn(at, "\n");
        if (begins(at, "...") || begins(at, "\\\n")) size = strcspn(at, "\n") + 1;
        if (begins(at, "/*")) size = strstr(at, "*/") ? (size_t)(strstr(at, "*/") - at) + 2 : strlen(at);
        if (!size) return line_ended;
        advance(parser, size);
    }
}

/* The size of a name such as np.array with its "(", if the call's value is its first argument; or 0. */
static size_t conversion_size(const char *at) {
    size_t module = begins(at, "np.") ? strlen("np.") : begins(at, "numpy.") ? strlen("numpy.") : 0;
    for (const char *const *name = NAMES("array(", "asarray(", "matrix(", "mat(", "float("); *name; name++)
        if (begins(at + module, *name)) return module + strlen(*name);
    return 0;
}

bool literal_opens(const char *text) {
    return *text == '[' || *text == '(' || *text == '{' || conversion_size(text);
}

/* It takes in spaces, except among the regions of "1 2 {'weight': 7}". */
static size_t bare_size(const char *at) {
    size_t size = 0;
    while (!strchr("\n,;:=[](){}#%", at[size]) && !begins(at + size, "...") && !begins(at + size, "//") &&
           !begins(at + size, "/*"))
        size++;
    return at[size] == '{' ? strcspn(at, " \t{") : size;
}

static bool parse_items(Parser *parser, Literal *list, char closer, int depth);

static bool parse_value(Parser *parser, Literal *value, int depth) {
    *value = (Literal){.line = parser->line};
    const char *at = parser->at;
    size_t conversion = conversion_size(at);
    if (literal_opens(at)) {
        advance(parser, conversion ? conversion : 1);
        char closer = (char)(*at == '[' ? ']' : *at == '{' ? '}' : ')');
        if (depth > DEEPEST || !parse_items(parser, value, closer, depth + 1)) return false;
        value->is_tuple = *at == '(';
        if (conversion && value->count) *value = value->items[0];
        return true;
    }
    bool quoted = *at == '"' || *at == '\'';
    size_t size = quoted ? strcspn(at + 1, *at == '"' ? "\"\n" : "'\n") : bare_size(at);
    if (quoted ? at[1 + size] != *at : !size || at[size] == '(') return false;
    value->text = cell_of(parser->call, at + quoted, size);
    value->is_quoted = quoted;
    advance(parser, quoted ? size + 2 : size);
    return true;
}

/* A value, or a key and its value. */
static bool parse_item(Parser *parser, Literal *item, int depth) {
    if (!parse_value(parser, item, depth)) return false;
    const char *next = parser->at + strspn(parser->at, " \t");
    if (*next != ':' && !(*next == '=' && depth)) return true;
    Literal *key = CALL_NEW(parser->call, Literal, 1);
    *key = *item;
    parser->at = next + 1;
    skip_blanks(parser);
    if (!parse_value(parser, item, depth)) return false;
    item->key = key;
    return true;
}

static void end_row(Call *call, Literal *rows, Literal *row) {
    if (!row->count) return;
    row->line = row->items[0].line;
    CALL_PUSH(call, rows->items, rows->count) = *row;
    *row = (Literal){0};
}

static bool parse_items(Parser *parser, Literal *list, char closer, int depth) {
    Literal row = {0};
    bool after_comma = false;
    for (;;) {
        bool line_ended = skip_blanks(parser);
        char next = *parser->at;
        if (next == closer) break;
        bool breaks = line_ended && !after_comma && depth <= 1 && row.count && row.items[0].text;
        if (next == ';' || (breaks && next != ',' && !row.items[0].key)) end_row(parser->call, list, &row);
        if (next == ',' && after_comma) return false;
        after_comma = next == ',';
        if (next == ',' || next == ';')
            advance(parser, 1);
        else if (!parse_item(parser, &CALL_PUSH(parser->call, row.items, row.count), depth))
            return false;
    }
    advance(parser, 1);
    if (list->count) end_row(parser->call, list, &row);
    if (list->count == 1) row = list->items[0];
    if (list->count <= 1) *list = (Literal){.line = list->line, .items = row.items, .count = row.count};
    return true;
}

Literal *literal_parse(Call *call, const char *text, int line) {
    Literal *all = CALL_NEW(call, Literal, 1);
    all->line = line;
    return parse_items(&(Parser){.call = call, .at = text, .line = line}, all, '\0', 0) ? all : NULL;
}
