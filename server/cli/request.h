/* Builds a request's body from files and flags. Mistakes end the process. */
#ifndef SERVER_CLI_REQUEST_H
#define SERVER_CLI_REQUEST_H

#include "cli/flags.h"
#include "wire/text.h"

#include <jansson.h>

/* The bytes of a file, or of standard input for "-". The first returns what went wrong, or NULL. */
const char *try_read_file(const char *path, Text *text);
Text read_file(const char *path);

/* `source` is a FILE operand, or NULL if the flags say everything. */
Text request_body(const Arguments *arguments, const char *source);

enum { MISFIT_BYTES = 256 };

/* Sets in a body what the flags say. False if it has no place for one of them, whose pointer is then in
 * `misfit`. */
bool request_apply_flags(const Arguments *arguments, Text *body, char misfit[MISFIT_BYTES]);

/* Whether its level's players are teams, who do not crowd one another. */
bool request_has_teams(const json_t *request);

/* A file's bytes as a field's value. */
json_t *request_base64(const Text *file);

/* Whether the flag takes a file, and was given "-". */
bool request_reads_standard_input(Argument argument);

/* The caller releases it. NULL if the text is not JSON. */
json_t *request_parse(const Text *text);

#endif
