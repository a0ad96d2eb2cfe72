/* A reply's values in words.
 *
 * A placeholder is a JSON pointer, such as "/funds", or KIND:POINTER. The kind is that of a term(), as in
 * "action:/action"; or "range" for [least, most]; or "exact" for a fraction that must not be rounded. */
#ifndef API_REPORT_WORDS_H
#define API_REPORT_WORDS_H

#include "wire/language.h"
#include "wire/text.h"

#include <jansson.h>

/* One of the api's own words, which messages/terms.txt lists, in that language. Any other is kept. */
const char *term(Language language, const char *kind, const char *value);

typedef struct {
    Language language;
    bool is_plain; /* for programs: no word is translated, and no number rounded */
} Wording;

/* Adds the value that a placeholder stands for, and returns it. NULL if it is absent or null. */
const json_t *add_placeholder(Text *text, Wording wording, const json_t *document, const char *placeholder);

/* Adds a sentence with its {placeholders} filled in. If one has no value, it adds nothing and returns false.
 */
bool add_sentence(Text *text, Language language, const json_t *document, const char *sentence);

#endif
