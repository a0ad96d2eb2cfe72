/* Text for a terminal. Control characters in users' text are shown, never obeyed. */
#ifndef SERVER_CLI_TERMINAL_H
#define SERVER_CLI_TERMINAL_H

#include "cli/locale.h"

#include <stdio.h>

void terminal_write(FILE *out, const char *text);

/* Prints "caravan: ..." on stderr, with the format translated. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Complains, and ends the process. */
#define quit(status, ...) (complain(__VA_ARGS__), leave(status))
_Noreturn void leave(int status);

#endif
