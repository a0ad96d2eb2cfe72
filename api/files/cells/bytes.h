/* A file's bytes, as they travel in JSON. */
#ifndef API_FILES_CELLS_BYTES_H
#define API_FILES_CELLS_BYTES_H

#include "wire/field.h"

typedef struct {
    const char *bytes;
    size_t size;
    const char *encoding; /* as the request names it, or NULL */
} Bytes;

/* The field's string, or with `is_base64` the bytes that it encodes. */
Bytes bytes_of_field(Field field, bool is_base64);

/* options.encoding, which holds for every file that is given in base64. */
Field encoding_option(Call *call);

static inline bool bytes_begin(Bytes file, const char *start) {
    return file.size >= strlen(start) && memcmp(file.bytes, start, strlen(start)) == 0;
}

#endif
