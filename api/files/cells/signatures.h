/* Formats that are not read. Each is refused by its name, with the way to convert it. */
#ifndef API_FILES_CELLS_SIGNATURES_H
#define API_FILES_CELLS_SIGNATURES_H

#include "files/cells/bytes.h"

void refuse_foreign_bytes(Field field, Bytes file);

/* A text that is one literal may look like a program. */
void refuse_foreign_text(Field field, const char *text, bool is_literal);

#endif
