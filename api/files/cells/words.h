/* The cells of a map or weather file as words, since a typed line has several values in one cell. */
#ifndef API_FILES_CELLS_WORDS_H
#define API_FILES_CELLS_WORDS_H

#include "files/cells/rows.h"

#define ONE_WAY_NAMES "directed", "oneway", "one way", "one-way", "one_way", "单向", "单行", "单行道", "有向"

typedef struct {
    const char *text; /* a whole number in its plain form: 1.0e+00 is "1" */
    const char *cell; /* all of the one that it is in */
    double number;
    int column; /* from 0; the words within one pair of brackets share it */
    bool is_number;
    Mark mark;
} Word;

typedef struct {
    int number; /* in the file, from 1 */
    int count;
    Word *words;
    const SheetRow *row;
} Line;

typedef struct {
    int count;
    Line *lines; /* those with words; comments are left out */
} Document;

#define FOR_EACH_LINE(line, document)                                                                        \
    for (const Line *(line) = (document)->lines; (line) && (line) < (document)->lines + (document)->count;   \
         (line)++)
#define FOR_EACH_WORD(word, line)                                                                            \
    for (const Word *(word) = (line)->words; (word) < (line)->words + (line)->count; (word)++)

/* A cell that is a key of `names` is one word. With `keeps_spaces`, so is "Old Mine", but not "2 25". */
Document document_of(Call *call, const Sheet *sheet, const json_t *names, bool keeps_spaces);

/* Runs of spaces and line breaks become one space. */
Word word_of(Call *call, const char *text, size_t size);

/* A line as a row of a table. In a line of one cell, the words are the columns. */
int line_width(const Line *line);
const char *line_cell(const Line *line, int column);

/* The first column from `from` on whose cell mentions one of the names, or -1. The line may be NULL. */
int line_column(const Line *line, int from, const char *const *names);

/* The column that an option gives by its heading, or by its number from 1. */
int line_column_chosen(const Line *header, Field option);

bool has_letters(const char *text);

/* The size of a date such as 2020-09-15 that begins here, with any time after it; or 0. */
size_t date_size(const char *text);

/* These ignore letter case. The second finds a name as a word of its own, as in "Length (km)" and "from_id",
 * or anywhere if it is Chinese. */
bool word_among(const char *word, const char *const *names);
bool text_mentions(const char *text, const char *const *names);
bool line_mentions(const Line *line, const char *const *names);

#endif
