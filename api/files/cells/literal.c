/* Recursive descent, in one pass. Commas and spaces divide items. As in MATLAB, a semicolon ends a row, and
 * so does a line break with no comma before it in the outermost list. */
#include "files/cells/literal.h"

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

static bool parse_items(Parser *parser, Literal *list, char closer, int depth);

static bool parse_value(Parser *parser, Literal *value, int depth) {
    *value = (Literal){.line = parser->line};
    const char *at = parser->at;
    size_t conversion = conversion_size(at);
    if (conversion || *at == '[' || *at == '(' || *at == '{') {
        advance(parser, conversion ? conversion : 1);
        char closer = (char)(*at == '[' ? ']' : *at == '{' ? '}' : ')');
        if (depth > DEEPEST || !parse_items(parser, value, closer, depth + 1)) return false;
        value->is_tuple = *at == '(';
        if (conversion && value->count) *value = value->items[0];
        return true;
    }
    bool quoted = *at == '"' || *at == '\'';
    size_t size = quoted ? strcspn(at + 1, *at == '"' ? "\"\n" : "'\n") : strcspn(at, " \t\n,;:=[](){}#%");
    if (quoted ? at[1 + size] != *at : !size || at[size] == '(') return false;
    value->text = memcpy(call_alloc(parser->call, size + 1, 1), at + quoted, size);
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
    bool after_comma = false, after_bare = false;
    for (;;) {
        bool line_ended = skip_blanks(parser);
        char next = *parser->at;
        if (next == closer) break;
        bool breaks = line_ended && !after_comma && depth <= 1 && row.count && row.items[0].text;
        if (next == ';' || (breaks && next != ',' && !row.items[0].key)) end_row(parser->call, list, &row);
        if (next == ',' && after_comma) return false;
        after_comma = next == ',';
        Literal item = {0};
        if (next == ',' || next == ';') {
            advance(parser, 1);
        } else {
            if (!parse_item(parser, &item, depth)) return false;
            item.after_space = after_bare && next != '"' && next != '\'';
            if (item.key && item.after_space && !line_ended) return false; /* a key of several words */
            CALL_PUSH(parser->call, row.items, row.count) = item;
        }
        after_bare = item.text && next != '"' && next != '\'';
    }
    advance(parser, 1);
    if (list->count) end_row(parser->call, list, &row);
    if (list->count == 1) row = list->items[0];
    if (list->count <= 1) *list = (Literal){.line = list->line, .items = row.items, .count = row.count};
    return true;
}

/* Passes imports, and what stands before the value in `G = ` or `int g[3][3] = `. True if it found that. */
static bool skip_declaration(Parser *parser) {
    for (skip_blanks(parser); begins(parser->at, "import ") || begins(parser->at, "from numpy ") ||
                              begins(parser->at, "from math ");
         skip_blanks(parser))
        advance(parser, strcspn(parser->at, "\n"));
    size_t size = strcspn(parser->at, "=\n({\"'");
    if (parser->at[size] != '=' || strchr("[0123456789", *parser->at)) return false;
    advance(parser, size + 1);
    skip_blanks(parser);
    return true;
}

const Literal *literal_of_text(Call *call, const char *text) {
    Parser parser = {.call = call, .at = text, .line = 1};
    bool is_declared = skip_declaration(&parser);
    const char *bracket = parser.at + strcspn(parser.at, "[({\n");
    if (!*bracket || *bracket == '\n') return NULL;
    /* Values may come first only in "A: [(B, 7)]" and in "A B {'weight': 7}". */
    bool opens = bracket == parser.at || conversion_size(parser.at);
    bool is_keyed = memchr(parser.at, ':', (size_t)(bracket - parser.at)) && *bracket != '(';
    bool has_attributes = *bracket == '{' && bracket[1] && strchr("'\"}", bracket[1]);
    if (!opens && (is_declared || (!is_keyed && !has_attributes))) return NULL;
    Literal *all = CALL_NEW(call, Literal, 1);
    all->line = parser.line;
    if (!parse_items(&parser, all, '\0', 0)) return NULL;
    if (all->count == 1 && !all->items->key) return all->items->text ? NULL : all->items;
    for (int i = 0; opens && i < all->count; i++)
        if (all->items[i].text || all->items[i].key) return NULL;
    return is_declared ? NULL : all;
}
