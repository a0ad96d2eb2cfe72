/* Finds what stands between the cells of a text. */
#ifndef API_FILES_CELLS_SEPARATOR_H
#define API_FILES_CELLS_SEPARATOR_H

#include <stdbool.h>

typedef struct {
    char mark;       /* a tab, semicolon, pipe or comma, or ' ' for runs of spaces */
    bool is_regular; /* every line that has it has it equally often, as when a program wrote them */
} Separator;

Separator separator_of(const char *text);

#endif
