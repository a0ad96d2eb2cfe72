/* The format that a command writes, from --json, --format and the ending of --output. */
#ifndef SERVER_CLI_OUTPUT_H
#define SERVER_CLI_OUTPUT_H

#include "api.h"
#include "cli/flags.h"

typedef enum { OUTPUT_TEXT, OUTPUT_JSON, OUTPUT_CSV, OUTPUT_XLSX, OUTPUT_LP, OUTPUT_FORMATS } OutputFormat;

/* Ends the process if the operation cannot write what was asked for. Notes a file name that will mislead. */
OutputFormat output_format(const Operation *operation, const Arguments *arguments);

/* Notes each extra of the reply that the format has no place for. */
void output_note_omissions(OutputFormat format, const json_t *reply);

#endif
