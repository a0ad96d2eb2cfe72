/* Writes JSON. Three things that replies promise rule out jansson's own writer:
 * - Each number has the fewest digits that read back exactly. jansson 2.14 has one precision for all, which
 *   either cuts probabilities short or prints 19.99 as 19.989999999999998, and it prints 9334 as 9334.0.
 * - Bytes that are not UTF-8, as in a quotation from a user's file, become U+FFFD. jansson would fail.
 * - '<', DEL and the C1 controls are escaped, so a reply is inert in a page and on a terminal. */
#ifndef API_WIRE_DUMP_H
#define API_WIRE_DUMP_H

#include "wire/text.h"

#include <jansson.h>

void dump_json(Text *text, const json_t *value);

/* In quotes. Bytes that are not UTF-8 become U+FFFD. */
void dump_string(Text *text, const char *string);

/* NaN and the infinities are written as null. */
void dump_number(Text *text, double number);

/* Rounded to twelve digits, so that 0.1 + 0.2 is 0.3. */
double number_tidied(double number);

/* Money rounded up to a reply's four decimals, so that a bound stays one. */
double bound_rounded(double coins);

enum { INTEGER_TEXT_BYTES = 24, NUMBER_TEXT_BYTES = 32 };

/* For people: rounded to `digits`, or to as many more as keep a chance from reading as a certainty. The
 * buffer has NUMBER_TEXT_BYTES. */
const char *probability_text(double probability, int digits, char *buffer);

/* The digits, at the end of a buffer of that size. It is several times faster than printf. */
const char *integer_text(int64_t number, char *buffer);

#endif
