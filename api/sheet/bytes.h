/* A file's bytes, as they travel in JSON. */
#ifndef API_SHEET_BYTES_H
#define API_SHEET_BYTES_H

#include "wire/field.h"

typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

/* The field's string, or with `is_base64` the bytes that it encodes. */
Bytes bytes_of_field(Field field, bool is_base64);

bool bytes_are_workbook(Bytes file);

#endif
