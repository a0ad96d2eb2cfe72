/* Builds a request's body from files and flags. Mistakes end the process. */
#ifndef SERVER_CLI_REQUEST_H
#define SERVER_CLI_REQUEST_H

#include "cli/flags.h"
#include "wire/text.h"

/* The bytes of a file, or of standard input for "-". The first returns what went wrong, or NULL. */
const char *try_read_file(const char *path, Text *text);
Text read_file(const char *path);

/* `source` is a FILE operand, or NULL if the flags say everything. `table` is a result table, or NULL. */
Text request_body(const Arguments *arguments, const char *source, const Text *table);

#endif
