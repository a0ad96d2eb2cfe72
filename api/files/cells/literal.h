/* Text to a nested literal: a list, matrix or dictionary as Python, MATLAB, C or JSON writes it. */
#ifndef API_FILES_CELLS_LITERAL_H
#define API_FILES_CELLS_LITERAL_H

#include "wire/field.h"

typedef struct Literal {
    const char *text;          /* a single value, without its quotes; NULL for a list */
    const struct Literal *key; /* what stands before its colon in a dictionary, or NULL */
    struct Literal *items;     /* of a list or dictionary; MATLAB's rows are lists in a list */
    int count;
    int line;         /* where it begins, from 1 */
    bool after_space; /* it is unquoted, and only spaces divide it from an unquoted value before */
    bool is_tuple;    /* in round brackets */
} Literal;

/* The literal that is the whole text, but for comments, imports, `name =` and a call such as `np.array(`.
 * The outermost brackets may be left out around others. NULL if the text is anything else. */
const Literal *literal_of_text(Call *call, const char *text);

#endif
