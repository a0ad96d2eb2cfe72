/* How each operation's reply looks on the command line. */
#ifndef SERVER_CLI_VIEWS_H
#define SERVER_CLI_VIEWS_H

#include <jansson.h>

void view_reply(const char *operation, const json_t *reply);

#endif
