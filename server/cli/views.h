/* How each operation's reply looks on the command line. */
#ifndef SERVER_CLI_VIEWS_H
#define SERVER_CLI_VIEWS_H

#include <jansson.h>

void view_reply(const char *operation, const json_t *reply);

/* Says on standard error why a plan is not valid or a level has none, for a format with no place for that. */
void view_refutation(const json_t *reply);

#endif
