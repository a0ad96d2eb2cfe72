#include "cli/terminal.h"

#include "wire/text.h"

#include <stdarg.h>
#include <unistd.h>

/* Steps past one character. Anything unfit to print becomes 0. */
static uint32_t next_character(const char **text) {
    uint32_t character = 0;
    int size = text_character(*text, &character);
    *text += size > 0 ? size : 1;
    return size <= 0 || is_control_character(character) ? 0 : character;
}

void terminal_write(FILE *out, const char *text) {
    while (*text) {
        const char *first = text;
        if (next_character(&text))
            fwrite(first, 1, (size_t)(text - first), out);
        else
            fputc('?', out);
    }
}

void complain(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, tr(format), arguments);
    va_end(arguments);
    fputs("caravan: ", stderr);
    terminal_write(stderr, message);
    fputc('\n', stderr);
}

/* Not exit(): other threads may still be running. */
void leave(int status) {
    fflush(stdout);
    _exit(status);
}
