/* Builds a request's body from files and flags. Mistakes end the process. */
#ifndef SERVER_CLI_REQUEST_H
#define SERVER_CLI_REQUEST_H

#include "cli/flags.h"
#include "wire/text.h"

/* The bytes of a file, or of standard input for "-". */
Text read_file(const char *path);

/* `source` is a FILE operand, or NULL if the flags say everything. */
Text request_body(const Arguments *arguments, const char *source);

#endif
