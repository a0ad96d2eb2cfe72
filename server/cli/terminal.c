#include "cli/terminal.h"

#include "wire/text.h"

#include <stdarg.h>
#include <unistd.h>

/* Steps past one character. Anything unfit to print becomes 0. */
static uint32_t next_character(const char **text) {
    uint32_t character = 0;
    size_t size = utf8_decode(*text, strnlen(*text, 4), &character);
    *text += size ? size : 1;
    return !size || is_control_character(character) ? 0 : character;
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

/* Hangul, Chinese and Japanese characters, and their punctuation, fill two columns. */
static bool is_wide(uint32_t character) {
    static const struct {
        uint32_t first, last;
    } ranges[] = {{.first = 0x2E80, .last = 0xD7A3}, {.first = 0xF900, .last = 0xFAFF},
                  {.first = 0xFE30, .last = 0xFE6F}, {.first = 0xFF01, .last = 0xFF60},
                  {.first = 0xFFE0, .last = 0xFFE6}, {.first = 0x20000, .last = 0x3FFFD}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (character >= ranges[i].first && character <= ranges[i].last) return true;
    return false;
}

int terminal_width(const char *text) {
    int width = 0;
    while (*text) width += is_wide(next_character(&text)) ? 2 : 1;
    return width;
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
