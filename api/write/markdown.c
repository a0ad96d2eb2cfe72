#include "write/paper.h"
#include "write/renderers.h"

#include <strings.h>

/* Beyond CommonMark's own, these are the marks of tables, struck text, mathematics, superscripts, citations
 * and bare links. HTML's three are entities, which even a reader with no backslash escapes honours. */
static const char *escape(const char *text, const char *at) {
    switch (*at) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '\\': return "\\\\";
    case '`': return "\\`";
    case '*': return "\\*";
    case '_': return "\\_";
    case '[': return "\\[";
    case ']': return "\\]";
    case '|': return "\\|";
    case '~': return "\\~";
    case '$': return "\\$";
    case '^': return "\\^";
    case '@': return "\\@";
    case ':': return at[1] == '/' ? "\\:" : NULL;
    case '.': return at - text >= 3 && strncasecmp(at - 3, "www", 3) == 0 ? "\\." : NULL;
    default: return NULL;
    }
}

static void write_row(const Paper *paper, const TableRow *row) {
    text_add(paper->out, "| ");
    paper_cells(paper, row, " | ");
    text_add(paper->out, " |\n");
}

static void write_grid(const Paper *paper) {
    write_row(paper, NULL);
    for (int i = 0; i < paper->column_count; i++)
        text_add(paper->out, paper->is_numeric[i] ? "|---:" : "|---");
    text_add(paper->out, "|\n");
    for (TableRow row = {0}; paper_next_row(paper, &row);) write_row(paper, &row);
}

static void write_list(const Paper *paper) {
    for (TableRow row = {0}; paper_next_row(paper, &row);) {
        text_format(paper->out, "%zu. ", row.index + 1);
        paper_cells(paper, &row, " ");
        text_add(paper->out, "\n");
    }
}

void render_markdown(Text *out, const Table *table, Language language) {
    Paper paper = paper_of(out, table, language, escape);
    text_add(out, "**");
    paper_title(&paper);
    text_add(out, "**\n\n");
    if (table->is_list)
        write_list(&paper);
    else
        write_grid(&paper);
    paper_figures(&paper, "\n", "\n");
}
