#include "wire/pointer.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TOKEN = 127, MOST_TOKENS = 16 };

/* Reads "/token" and steps past it. */
static bool next_token(const char **pointer, char *token) {
    const char *at = *pointer;
    size_t size = 0;
    if (*at++ != '/') return false;
    for (; *at && *at != '/'; at++) {
        bool escaped = at[0] == '~' && (at[1] == '0' || at[1] == '1');
        if (size == LONGEST_TOKEN) return false;
        if (escaped)
            token[size++] = *++at == '0' ? '~' : '/';
        else
            token[size++] = *at;
    }
    token[size] = '\0';
    *pointer = at;
    return true;
}

static size_t index_of(const char *token) {
    return *token && !token[strspn(token, "0123456789")] ? strtoul(token, NULL, 10) : (size_t)-1;
}

static json_t *member(const json_t *container, const char *token) {
    return json_is_array(container) ? json_array_get(container, index_of(token))
                                    : json_object_get(container, token);
}

json_t *pointer_get(const json_t *document, const char *pointer) {
    char token[LONGEST_TOKEN + 1];
    while (document && *pointer) document = next_token(&pointer, token) ? member(document, token) : NULL;
    return (json_t *)document;
}

bool pointer_covers(const char *outer, const char *inner) {
    size_t length = strlen(outer);
    return strncmp(outer, inner, length) == 0 && (!inner[length] || inner[length] == '/');
}

bool pointer_set(json_t *document, const char *pointer, json_t *value) {
    char token[LONGEST_TOKEN + 1];
    for (int depth = 0; document && depth < MOST_TOKENS && next_token(&pointer, token); depth++) {
        if (!*pointer)
            return (json_is_array(document) ? json_array_set_new(document, index_of(token), value)
                                            : json_object_set_new(document, token, value)) == 0;
        if (!member(document, token)) json_object_set_new(document, token, json_object());
        document = member(document, token);
    }
    json_decref(value);
    return false;
}
