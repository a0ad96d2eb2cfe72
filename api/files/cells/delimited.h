/* Splits text such as CSV into rows of cells. */
#ifndef API_FILES_CELLS_DELIMITED_H
#define API_FILES_CELLS_DELIMITED_H

#include "files/cells/bytes.h"
#include "files/cells/rows.h"

/* Decodes the file and finds its separator. */
Sheet sheet_of_text(Field field, Bytes file);

/* For text that is decoded already. A separator of ' ' is any run of spaces. `how` is left NULL, and only the
 * call's memory limits the size. */
Sheet cells_of_text(Field field, const char *text, char separator);

#endif
