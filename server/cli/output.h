/* The format that a command writes, from --json, --format and the ending of --output. */
#ifndef SERVER_CLI_OUTPUT_H
#define SERVER_CLI_OUTPUT_H

#include "api.h"
#include "cli/flags.h"

typedef enum {
    OUTPUT_TEXT,
    OUTPUT_JSON,
    OUTPUT_CSV,
    OUTPUT_XLSX,
    OUTPUT_MARKDOWN,
    OUTPUT_LATEX,
    OUTPUT_LP,
    OUTPUT_FORMATS
} OutputFormat;

/* Ends the process if the operation cannot write what was asked for. Notes a file name that will mislead. */
OutputFormat output_format(const Operation *operation, const Arguments *arguments);

const char *output_name(OutputFormat format);

/* Notes each extra in a response's list of omitted fields. */
void output_note_omissions(OutputFormat format, const char *omitted);

/* Whether a file's ending is that of JSON Lines. */
bool output_names_lines(const char *path);

/* Ends the process if anything but lines of JSON was asked for. */
void output_insist_on_lines(const Operation *operation, const Arguments *arguments);

/* Sends standard output to --output, if it was given. Call it once, and only when there is something to
 * write, so that a mistake never costs an existing file. */
void output_open(const Arguments *arguments);

#endif
