#include "files/cells/signatures.h"

#include <regex.h>

enum { BYTES_SEARCHED = 2048 };

static const struct {
    const char *start, *part, *message;
} FILES[] = {
    {"\xD0\xCF\x11\xE0", "",
     N_("This is an old .xls or .doc file, or one with a password. Save it as plain .xlsx or as CSV.")},
    {"MATLAB ", "MAT-file", N_("This is a .mat file. Save it as CSV, with writematrix().")},
    {"%PDF-", "", N_("This is a PDF. Copy its table to a spreadsheet, and save it as CSV.")},
    {"PK\3\4", "word/document.xml",
     N_("This is a Word file. Copy its table to a spreadsheet, and save it as CSV.")},
    {"PK\3\4", "vnd.oasis.opendocument",
     N_("This is an OpenDocument file. Save its table as .xlsx or as CSV.")},
};

/* Each message takes the number of the line that matches. A program comes last. */
static const struct {
    const char *pattern, *message;
} TEXTS[] = {
    {"^[ \t]*<(!doctype|\\?xml|html|table|graphml|gexf)",
     N_("Line %d is HTML or XML. Copy its table to a spreadsheet, and save it as CSV or .xlsx.")},
    {"^p +[a-z]{2,} +[0-9]+ +[0-9]+ *$",
     N_("Line %d shows a DIMACS file. Keep its e or a lines without that letter, and set map.format "
        "(--map-format) to \"edges\".")},
    {"^(type +octile|height +[0-9]+\nwidth +[0-9]+)",
     N_("Line %d shows a grid benchmark. Give its rows as map.grid.cells, with 1 for an open cell and 0 for "
        "a blocked one.")},
    {"^ *(strict +)?(di)?graph( +[^=\n]*)?[ \n]*\\{",
     N_("Line %d shows a Graphviz file. Keep one border on each line, as A - B, or as A -> B if it is "
        "one-way.")},
    {"^ *graph[ \n]*\\[[ \n]*[a-z]|^\\*(vertices|network) ",
     N_("Line %d shows a GML or Pajek file. Export its borders as CSV, with the columns from, to and "
        "length.")},
    {"[\"'](directed|multigraph)[\"'] *:|[\"']nodes[\"'] *: *\\[",
     N_("Line %d shows a graph as node-link JSON. Export its borders as CSV, with the columns from, to and "
        "length.")},
    {"^ *(1\\.0+e[-+][0-9]+ *\\*|columns [0-9]+ (through|and) [0-9]+:?) *$",
     N_("Line %d shows a matrix as MATLAB prints it, with a scale factor or in parts. Save it as CSV, with "
        "writematrix().")},
    {"^[^#%/\n]*[a-z_](\\([0-9 ]+,[0-9 ]+\\)|(\\[[0-9]+]){2}) "
     "*=|^[^#%/\n]*(add_?edge[a-z_]*|append|push_back)\\(|"
     "^ *(#include *<|def +[a-z_]+\\(|for *\\(|import +[a-z.]+ +as )|^[a-z_][a-z_0-9]* *= *([[{][][ "
     "({]*[0-9]|[a-z.]+\\()",
     N_("Line %d is a program's code, which is not run. Give one list, matrix or dictionary alone, or have "
        "the program write CSV.")},
};

void refuse_foreign_bytes(Field field, Bytes file) {
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++)
        if (bytes_begin(file, FILES[i].start) &&
            memmem(file.bytes, file.size, FILES[i].part, strlen(FILES[i].part)))
            FIELD_FAIL(field, "bad_value", "%s", call_translate(field.call, FILES[i].message));
}

enum { PROGRAM = sizeof TEXTS / sizeof *TEXTS - 1 };

static void refuse_matches(Field field, const char *text, int first, int last) {
    char head[BYTES_SEARCHED + 1] = {0};
    memcpy(head, text, strnlen(text, BYTES_SEARCHED));
    for (int i = first; i <= last; i++) {
        regex_t pattern;
        regmatch_t match;
        if (regcomp(&pattern, TEXTS[i].pattern, REG_EXTENDED | REG_ICASE | REG_NEWLINE) != 0)
            call_check(field.call, CARAVAN_NO_MEMORY);
        bool found = regexec(&pattern, head, 1, &match, 0) == 0;
        regfree(&pattern);
        if (!found) continue;
        int line = 1;
        for (regoff_t at = 0; at < match.rm_so; at++) line += head[at] == '\n';
        FIELD_FAIL(field, "bad_value", "%s", call_message(field.call, TEXTS[i].message, line));
    }
}

void refuse_foreign_text(Field field, const char *text) {
    refuse_matches(field, text, 0, PROGRAM - 1);
}

void refuse_program(Field field, const char *text) {
    refuse_matches(field, text, PROGRAM, PROGRAM);
}
