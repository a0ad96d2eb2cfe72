/* Formats that are not read. Each is refused by its name, with the way to convert it. */
#ifndef API_FILES_CELLS_SIGNATURES_H
#define API_FILES_CELLS_SIGNATURES_H

#include "files/cells/bytes.h"

void refuse_foreign_bytes(Field field, Bytes file);

void refuse_foreign_text(Field field, const char *text);

/* For a text that is not one literal, which may look like a program too. */
void refuse_program(Field field, const char *text);

#endif
