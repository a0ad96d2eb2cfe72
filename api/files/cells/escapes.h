/* Users' text in a spreadsheet's file. Tabs and line feeds stay; any other control character is spelt out,
 * and a byte that is not UTF-8 becomes U+FFFD. */
#ifndef API_FILES_CELLS_ESCAPES_H
#define API_FILES_CELLS_ESCAPES_H

#include <stddef.h>

/* No byte grows to more than this many. */
enum { ESCAPE_BYTES = 7 };

/* Each of these two fills `out`, which has room for ESCAPE_BYTES * strlen(text) + 1, and returns it. */

/* As in JSON, \u001b: CSV has no escapes of its own, and is often shown on a terminal. */
char *escape_for_csv(char *out, const char *text);

/* As _x001B_, which a spreadsheet reads as the character itself. */
char *escape_for_workbook(char *out, const char *text);

/* Undoes a workbook's escapes in place, and returns the new size. */
size_t unescape_workbook(char *text, size_t size);

#endif
