/* A progress bar on a terminal, and Ctrl-C. */
#ifndef SERVER_CLI_PROGRESS_H
#define SERVER_CLI_PROGRESS_H

#include "api.h"

/* api_run(), with a bar on standard error if that is a terminal and the work is long. The first Ctrl-C
 * cuts the work short, so that the best so far is printed. A second ends the process. */
ApiResponse progress_run(ApiRequest request, CaravanBudget *budget);

#endif
