/* Writes a cell of CSV as in RFC 4180. */
#include "files/cells/escapes.h"
#include "report/write.h"

#include <stdlib.h>

/* Other separators are quoted too, so that a reader which guesses is not misled. */
static void write_quoted(Text *out, const char *string) {
    bool needs_quotes = strpbrk(string, ",\"\n\t;|");
    if (needs_quotes) text_add(out, "\"");
    if (*string && strchr("=+-@\t", *string)) text_add(out, "'");
    for (; *string; string++) {
        if (*string == '"') text_add(out, "\"");
        text_write(out, string, 1);
    }
    if (needs_quotes) text_add(out, "\"");
}

void csv_text(Text *out, const char *string) {
    char *escaped = malloc(ESCAPE_BYTES * strlen(string) + 1);
    if (escaped)
        write_quoted(out, escape_for_csv(escaped, string));
    else
        out->failed = true;
    free(escaped);
}
