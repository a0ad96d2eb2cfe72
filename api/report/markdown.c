/* GitHub Flavored Markdown. */
#include "report/renderers.h"

#include <strings.h>

/* Beyond CommonMark's own, these are the marks of tables, struck text, mathematics, superscripts, citations
 * and bare links. HTML's three are entities, which even a reader with no backslash escapes honours. No
 * sentence begins with users' text, so the marks that begin a block need no escape. */
static void write_escaped(Text *out, const char *text, const char *after) {
    static const char html[] = "&<>", *const entities[] = {"&amp;", "&lt;", "&gt;"};
    for (const char *at = text; *at; at++) {
        bool makes_link =
            (*at == ':' && at[1] == '/') || (at - text >= 3 && strncasecmp(at - 3, "www.", 4) == 0);
        if (makes_link || strchr("\\`*_[]|~$^@", *at)) text_add(out, "\\");
        if (strchr(html, *at))
            text_add(out, entities[strchr(html, *at) - html]);
        else
            text_write(out, at, 1);
    }
    text_add(out, after);
}

static void write_row(Text *out, const Section *section, int row) {
    text_add(out, "| ");
    for (int i = 0; i < section->column_count; i++)
        write_escaped(out, section->columns[i].cells[row].text,
                      i + 1 < section->column_count ? " | " : " |\n");
}

void render_markdown(const Report *report, const Section *section) {
    Text *out = &report->call->out;
    if (section->column_count) {
        text_format(out, "**%s**\n\n", section->title);
        write_row(out, section, 0);
        for (int i = 0; i < section->column_count; i++)
            text_add(out, section->columns[i].is_numeric ? "|---:" : "|---");
        text_add(out, "|\n");
        for (int row = 1; row <= section->row_count; row++) write_row(out, section, row);
    }
    for (int i = 0; i < section->sentence_count; i++) {
        if (i || section->column_count) text_add(out, "\n");
        write_escaped(out, section->sentences[i], "\n");
    }
}
