/* Finds what stands between the cells of a text. */
#ifndef API_FILES_CELLS_SEPARATOR_H
#define API_FILES_CELLS_SEPARATOR_H

#include <stdbool.h>

/* A tab, semicolon, pipe or comma, or ' ' for runs of spaces. */
char separator_of(const char *text);

/* Whether every line that has the separator has it equally often, as when a program wrote them. */
bool separator_is_regular(const char *text, char separator);

#endif
