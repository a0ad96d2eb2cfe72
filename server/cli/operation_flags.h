/* The flags of the commands that run an operation, and the field of the request that each sets. */
#ifndef SERVER_CLI_OPERATION_FLAGS_H
#define SERVER_CLI_OPERATION_FLAGS_H

#include "cli/flags.h"

extern const Flag operation_flags[];

#endif
