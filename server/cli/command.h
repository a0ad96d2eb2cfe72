#ifndef SERVER_CLI_COMMAND_H
#define SERVER_CLI_COMMAND_H

#include "api.h"
#include "cli/flags.h"

#define CHECK_SUMMARY N_("Check result tables against a level, one verdict a file")

/* Runs an operation without a server, and returns the exit status. */
int command_run(const Operation *operation, char **words);

/* caravan check LEVEL TABLE... */
int command_check(char **words);

#endif
