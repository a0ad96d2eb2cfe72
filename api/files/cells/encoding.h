/* Bytes to text. */
#ifndef API_FILES_CELLS_ENCODING_H
#define API_FILES_CELLS_ENCODING_H

#include "files/cells/bytes.h"

/* The file as UTF-8 with no byte order mark, and "\n" after each line. `encoding` is set to the one used. */
char *decoded_text(Field field, Bytes file, const char **encoding);

/* Turns full-width forms and odd spaces to ASCII, in place. */
char *fold_text(char *text);

#endif
