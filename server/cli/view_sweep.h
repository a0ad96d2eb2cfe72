/* A sweep's reply, for people. */
#ifndef SERVER_CLI_VIEW_SWEEP_H
#define SERVER_CLI_VIEW_SWEEP_H

#include <jansson.h>

void view_sweep(const json_t *reply);

#endif
