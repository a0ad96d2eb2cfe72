/* A reply's fixed values, such as "sunny" or "optimal", as words for people. */
#ifndef SERVER_CLI_TERMS_H
#define SERVER_CLI_TERMS_H

/* The value in the command's language, or the value itself. `kind` tells the action "mine" from the place. */
const char *term(const char *kind, const char *value);

#endif
