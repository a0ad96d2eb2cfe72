#include "cli/show.h"

#include "cli/terminal.h"
#include "report/words.h"

void show_complaint(const json_t *document, const char *line) {
    Text text = {0};
    if (add_sentence(&text, locale_language(), document, line) && !text.failed) complain("%s", text.bytes);
    text_free(&text);
}

bool show(const json_t *document, const char *line) {
    Text text = {0};
    bool filled = add_sentence(&text, locale_language(), document, line) && !text.failed;
    if (filled) {
        terminal_write(stdout, text.bytes);
        putchar('\n');
    }
    text_free(&text);
    return filled;
}
