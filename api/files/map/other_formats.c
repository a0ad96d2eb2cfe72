#include "files/map/other_formats.h"

#include <regex.h>

enum { BYTES_SEARCHED = 2048 };

/* Each message takes the number of the line that matches. */
static const struct {
    const char *pattern, *message;
} FORMATS[] = {
    {"^ *<(!doctype|\\?xml|html|table|graphml|gexf)",
     N_("Line %d is HTML or XML. Copy the borders to a spreadsheet, and save it as CSV or .xlsx.")},
    {"^p +[a-z]{2,} +[0-9]+ +[0-9]+ *$",
     N_("Line %d shows a DIMACS file. Keep its e or a lines without that letter, and set map.format "
        "(--map-format) to \"edges\".")},
    {"^(type +octile|height +[0-9]+\nwidth +[0-9]+)",
     N_("Line %d shows a grid benchmark. Give its rows as map.grid.cells, with 1 for an open cell and 0 for "
        "a blocked one.")},
    {"^[^#%/\n]*[a-z_](\\([0-9 ]+,[0-9 ]+\\)|(\\[[0-9]+]){2}) "
     "*=|^[^#%/\n]*(add_?edge[a-z_]*|append|push_back)"
     "\\(|^ *(#include *<|def +[a-z_]+\\(|for *\\(|import +[a-z.]+ +as )|^[a-z_][a-z_0-9]* *= *([[{][][ ({]*"
     "[0-9]|[a-z.]+\\()",
     N_("Line %d is a program's code, which is not run. Give one list, matrix or dictionary alone, or have "
        "the program write the borders as CSV.")},
    {"^[^#%:\n]+:.*([a-z0-9] ?\\([0-9.]+\\)|[0-9][:=] ?[0-9.]+,|\\([^(),\n]+, *[0-9.]+\\)[ ,;]*\\()",
     WEIGHTED_NEIGHBOURS},
};

void refuse_other_formats(Field field, const char *text) {
    char head[BYTES_SEARCHED + 1] = {0};
    memcpy(head, text, strnlen(text, BYTES_SEARCHED));
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        regex_t pattern;
        regmatch_t match;
        if (regcomp(&pattern, FORMATS[i].pattern, REG_EXTENDED | REG_ICASE | REG_NEWLINE) != 0)
            call_check(field.call, CARAVAN_NO_MEMORY);
        bool found = regexec(&pattern, head, 1, &match, 0) == 0;
        regfree(&pattern);
        if (!found) continue;
        int line = 1;
        for (regoff_t at = 0; at < match.rm_so; at++) line += head[at] == '\n';
        FIELD_FAIL(field, "bad_value", "%s", call_message(field.call, FORMATS[i].message, line));
    }
}
