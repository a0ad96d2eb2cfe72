/* What every command that runs an operation shares. */
#ifndef SERVER_CLI_RUN_H
#define SERVER_CLI_RUN_H

#include "api.h"
#include "cli/flags.h"
#include "jobs/helpers.h"

int run_worker_count(const Arguments *arguments);

/* For one job. The caller frees it. */
CaravanBudget *run_budget(const Arguments *arguments);

/* Its time counts from now. */
ApiRequest run_request_of(const Operation *operation, const Text *body);

/* Takes the body over. */
ApiResponse run_operation(const Operation *operation, const Arguments *arguments, Text body);

/* Prints a reply's warnings, or its problem, on standard error. */
void complain_of_reply(const json_t *reply);

#endif
