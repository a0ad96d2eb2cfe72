/* Parses a list, matrix or dictionary as Python, MATLAB, C or JSON writes it. */
#ifndef API_FILES_CELLS_NESTING_H
#define API_FILES_CELLS_NESTING_H

#include "wire/field.h"

typedef struct Literal {
    const char *text; /* a value without its quotes, or values with only spaces between; NULL for a list */
    const struct Literal *key; /* what stands before its colon in a dictionary, or NULL */
    struct Literal *items;     /* of a list or dictionary; MATLAB's rows are lists in a list */
    int count;
    int line; /* where it begins */
    bool is_quoted, is_tuple;
} Literal;

/* Whether a bracket or a call such as `np.array(` begins here. */
bool literal_opens(const char *text);

/* All the values of a text that begins on this line, as one list. NULL if it is anything else. */
Literal *literal_parse(Call *call, const char *text, int line);

#endif
