/* Prints pieces of a reply for people. */
#ifndef SERVER_CLI_SHOW_H
#define SERVER_CLI_SHOW_H

#include <jansson.h>
#include <stdbool.h>

/* Prints a line with its {placeholders} filled in, as in report/words.h. False if one has no value. */
bool show(const json_t *document, const char *line);

/* Prints such a line as complain() does. */
void show_complaint(const json_t *document, const char *line);

#endif
