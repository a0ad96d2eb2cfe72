/* Splits text such as CSV into rows of cells. */
#ifndef API_FILES_CELLS_DELIMITED_H
#define API_FILES_CELLS_DELIMITED_H

#include "files/cells/rows.h"

/* The text ends in a line feed, and is changed. With `is_table`, spaces may divide cells, and the limits of a
 * sheet hold. */
Sheet sheet_of_text(Field field, char *text, bool is_table);

/* Whether the line that begins here is a comment, or the count of rows under a printed table. */
bool is_comment(const char *line);

#endif
