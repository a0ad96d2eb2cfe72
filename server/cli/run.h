/* What every command that runs an operation shares. */
#ifndef SERVER_CLI_RUN_H
#define SERVER_CLI_RUN_H

#include "api.h"
#include "cli/flags.h"

extern const Flag operation_flags[];

/* Takes the body over. */
ApiResponse run_operation(const Operation *operation, const Arguments *arguments, Text body);

/* Prints a reply's warnings, or its problem, on standard error. */
void complain_of_reply(const json_t *reply);

#endif
