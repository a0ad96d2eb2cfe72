/* Files to feed the readers, made in memory. They are kept until the end of the test. */
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include "files/cells/bytes.h"

/* `head`, `unit` so many times, and `tail`. */
const char *padded(const char *head, const char *unit, int times, const char *tail);

/* A zip archive of names and texts in turn, up to a NULL. */
Bytes zipped(const char *const *parts);

/* One worksheet and one shared string, and `spare` parts more that nothing refers to. It has four of its own.
 */
Bytes workbook_with(const char *sheet, const char *string, int spare);

const char *in_base64(Bytes file);

/* The cells of a text, or of a workbook's first sheet that has any, as "How it was read. 1[a|b] 2[c|d]"; or
 * else "code: detail". */
const char *cells_in(Bytes file);
const char *cells_in_base64(const char *text);

#endif
