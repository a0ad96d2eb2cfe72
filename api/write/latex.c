#include "write/paper.h"
#include "write/renderers.h"

/* A tabular cannot cross a page, so a long table is several, each under the headings. */
enum { ROWS_ON_A_PAGE = 40 };

/* Beyond TeX's own, these are the characters that the default font draws as others or joins to the next, and
 * those that \\ and \item would take for an argument. */
static const char *escape(const char *text, const char *at) {
    (void)text;
    switch (*at) {
    case '\\': return "\\textbackslash{}";
    case '{': return "\\{";
    case '}': return "\\}";
    case '$': return "\\$";
    case '&': return "\\&";
    case '#': return "\\#";
    case '%': return "\\%";
    case '_': return "\\_";
    case '^': return "\\textasciicircum{}";
    case '~': return "\\textasciitilde{}";
    case '<': return "\\textless{}";
    case '>': return "\\textgreater{}";
    case '|': return "\\textbar{}";
    case '`': return "\\textasciigrave{}";
    case '"': return "\\texttt{\\char34}";
    case '-': return at[1] == '-' ? "-{}" : NULL;
    case '\'': return at[1] == '\'' ? "'{}" : NULL;
    case '[': return "{[}";
    case '*': return "{*}";
    default: return NULL;
    }
}

static const char *alignment(const Paper *paper, int column) {
    if (paper->columns[column]->kind == CELL_PROSE) return "p{0.35\\linewidth}";
    return paper->is_numeric[column] ? "r" : "l";
}

static void write_row(const Paper *paper, const TableRow *row) {
    paper_cells(paper, row, " & ");
    text_add(paper->out, " \\\\\n");
}

/* From this row on. False if it reached the last. */
static bool write_tabular(const Paper *paper, TableRow *row, bool is_first) {
    text_add(paper->out, "\\begin{center}\n");
    if (is_first) {
        text_add(paper->out, "\\textbf{");
        paper_title(paper);
        text_add(paper->out, "}\\\\*[1ex]\n");
    }
    text_add(paper->out, "\\footnotesize\\setlength{\\tabcolsep}{2.5pt}\n\\begin{tabular}{");
    for (int i = 0; i < paper->column_count; i++) text_add(paper->out, alignment(paper, i));
    text_add(paper->out, "}\n\\hline\n");
    write_row(paper, NULL);
    text_add(paper->out, "\\hline\n");
    bool has_more = true;
    for (int i = 0; i < ROWS_ON_A_PAGE && has_more; i++) {
        write_row(paper, row);
        has_more = paper_next_row(paper, row);
    }
    text_add(paper->out, "\\hline\n\\end{tabular}\n\\end{center}\n");
    return has_more;
}

static void write_grid(const Paper *paper) {
    TableRow row = {0};
    bool has_more = paper_next_row(paper, &row);
    for (bool is_first = true; has_more; is_first = false) has_more = write_tabular(paper, &row, is_first);
}

static void write_list(const Paper *paper) {
    text_add(paper->out, "\\noindent\\textbf{");
    paper_title(paper);
    text_add(paper->out, "}\n\\begin{enumerate}\n");
    for (TableRow row = {0}; paper_next_row(paper, &row);) {
        text_add(paper->out, "\\item ");
        paper_cells(paper, &row, " ");
        text_add(paper->out, "\n");
    }
    text_add(paper->out, "\\end{enumerate}\n");
}

void render_latex(Text *out, const Table *table, Language language) {
    Paper paper = paper_of(out, table, language, escape);
    if (table->is_list)
        write_list(&paper);
    else
        write_grid(&paper);
    paper_figures(&paper, "\\begin{center}\\small\n", "\n\\end{center}\n");
}
