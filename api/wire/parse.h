#ifndef API_WIRE_PARSE_H
#define API_WIRE_PARSE_H

#include "wire/call.h"

/* A JSON object. Anything else fails with a line, a column and a pointer. */
json_t *parse_object(Call *call, const char *text, size_t size);

#endif
