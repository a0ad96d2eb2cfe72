/* The language of the command line. It is chosen once, before any thread starts. */
#ifndef SERVER_CLI_LOCALE_H
#define SERVER_CLI_LOCALE_H

#include "wire/language.h"

#include <stdbool.h>

/* Follows LC_ALL, LC_MESSAGES or LANG, whichever is set first. The locale need not be installed. */
void locale_from_environment(void);

/* Takes a value of --language. False, with no change, if it names no language of ours. */
bool locale_set(const char *tag);

Language locale_language(void);

/* A message in that language. */
const char *tr(const char *english) __attribute__((format_arg(1)));

/* strerror() in that language. A rare error stays in English. */
const char *tr_error(int number);

#endif
