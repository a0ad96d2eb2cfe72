/* A map or weather file as lines of words, whatever separates them. */
#ifndef API_FILES_CELLS_WORDS_H
#define API_FILES_CELLS_WORDS_H

#include "files/cells/rows.h"

typedef struct {
    const char *text; /* a whole number in its plain form: 1.0e+00 is "1" */
    double number;
    int column; /* from 0; the words of one cell share it */
    bool is_number;
    bool after_space;                                     /* only spaces divide it from the word before */
    enum { NO_POINT, DECIMAL_POINT, EITHER_POINT } point; /* the one in 1.500 may group thousands */
} Word;

typedef struct {
    int number; /* in the file, from 1 */
    int count, cells;
    Word *words;
    const SheetRow *row; /* the cells that the words came from, or NULL */
    bool has_colon;      /* after its first words, as in "mines: 12" */
} Line;

typedef struct {
    Field field;     /* takes the blame */
    const char *how; /* a sentence that says how the file was read */
    int count;
    Line *lines; /* those with words; comments are left out */
} Document;

Word word_of(Call *call, const char *text);

/* The cells of a text that may have comments, and may be typed with no one separator. */
Sheet cells_of_lines(Field field, const char *text);

/* Splits each cell into words, unless it is marked as quoted. */
Document document_of_sheet(Field field, Sheet sheet);

/* Ignores letter case. */
bool word_among(const char *word, const char *const *names);

/* Whether a word of the line is one of the names, or holds one that is Chinese, which has no spaces. */
bool line_mentions(const Line *line, const char *const *names);

#endif
