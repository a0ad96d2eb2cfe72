/* Users' files, however they were saved, as UTF-8 text or as rows of cells. Each call fails by blaming
 * `field`. */
#ifndef API_SHEET_SHEET_H
#define API_SHEET_SHEET_H

#include "wire/field.h"

typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

typedef struct {
    int line; /* in the file or worksheet, from 1 */
    int count;
    const char **cells; /* trimmed; an empty cell is "" and keeps its column */
} SheetRow;

typedef struct {
    int count; /* empty rows are left out */
    SheetRow *rows;
    const char *how; /* how it was read, such as "GBK text with commas" or "a workbook" */
} Sheet;

/* The field's string, or with `is_base64` the bytes that it encodes. */
Bytes bytes_of_field(Field field, bool is_base64);

bool bytes_are_workbook(Bytes file);

/* UTF-8, UTF-16 or GBK as UTF-8 with no byte order mark, "\n" between lines, and full-width punctuation,
 * digits and spaces as their ASCII forms. `encoding` is set to the name of the one found. */
const char *text_of_bytes(Field field, Bytes file, const char **encoding);

/* A copy, trimmed and with full-width forms made plain, as every cell is. */
const char *cell_of(Call *call, const char *bytes, size_t size);

/* The first worksheet with any cells, or text split at its one separator, with quotes as in CSV. */
Sheet sheet_of_bytes(Field field, Bytes file);

#endif
