#ifndef SERVER_CLI_COMMAND_H
#define SERVER_CLI_COMMAND_H

#include "api.h"
#include "cli/flags.h"

#define CHECK_SUMMARY N_("Check result tables against a level, one verdict a file, or rank teams")

/* Runs an operation without a server, and returns the exit status. */
int command_run(const Operation *operation, char **words);

/* Runs one request that is ready, and prints its reply as the flags say. Takes the body over. */
ApiVerdict command_run_body(const Operation *operation, Arguments arguments, Text body);

/* caravan check LEVEL TABLE... */
int command_check(char **words);

#endif
