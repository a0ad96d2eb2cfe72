/* A literal of Python, MATLAB, C or JSON, as rows of cells. */
#ifndef API_FILES_CELLS_LITERAL_H
#define API_FILES_CELLS_LITERAL_H

#include "files/cells/rows.h"

typedef bool LineTest(Call *call, const char *line);

/* No rows if the text has no literal. Titles above it are rows too, and so are the lines above or below it
 * for which `stands_apart` holds. That may be NULL. */
Sheet sheet_of_literal(Field field, const char *text, LineTest *stands_apart);

#endif
