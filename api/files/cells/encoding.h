/* Bytes to text. */
#ifndef API_FILES_CELLS_ENCODING_H
#define API_FILES_CELLS_ENCODING_H

#include "files/cells/bytes.h"

/* The file as UTF-8 with no byte order mark, "\n" between lines, and full-width punctuation, digits and
 * spaces as their ASCII forms. If it names no encoding, it is UTF-8, UTF-16 or else GBK. `encoding` is set
 * to the name of the one used. */
const char *text_of_bytes(Field field, Bytes file, const char **encoding);

/* As text_of_bytes(), with full-width forms left as they are. */
char *decoded_text(Field field, Bytes file, const char **encoding);

/* Turns full-width forms and odd spaces to ASCII, in place. */
char *fold_text(char *text);

#endif
