/* JSON pointers (RFC 6901) into a document. */
#ifndef API_WIRE_POINTER_H
#define API_WIRE_POINTER_H

#include <jansson.h>
#include <stdbool.h>

/* The value at the pointer, or NULL. */
json_t *pointer_get(const json_t *document, const char *pointer);

/* Whether `inner` is `outer`, or points into it. */
bool pointer_covers(const char *outer, const char *inner);

/* Takes the value over, and makes any objects missing on the way. False if the pointer leads nowhere. */
bool pointer_set(json_t *document, const char *pointer, json_t *value);

#endif
