#ifndef SERVER_CLI_COMMAND_H
#define SERVER_CLI_COMMAND_H

#include "api.h"
#include "cli/flags.h"

/* Runs an operation without a server, and returns the exit status. */
int command_run(const Operation *operation, char **words);

#endif
