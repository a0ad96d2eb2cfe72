/* A JSON Lines file of requests, answered in parallel with a line each, in order. */
#ifndef SERVER_CLI_BATCH_H
#define SERVER_CLI_BATCH_H

#include "api.h"
#include "cli/flags.h"

/* Whether the command has --lines, or a FILE that ends in .jsonl or .ndjson. */
bool batch_is_asked(const Arguments *arguments);

/* Returns the worst of the lines' verdicts. */
ApiVerdict batch_run(const Operation *operation, const Arguments *arguments);

#endif
