/* What Markdown and LaTeX share: a table as people read it, with translated words and no empty columns. */
#ifndef API_WRITE_PAPER_H
#define API_WRITE_PAPER_H

#include "write/tables.h"

/* What stands for the ASCII character at `at` in `text`, or NULL if it stands for itself. */
typedef const char *Escape(const char *text, const char *at);

typedef struct {
    Text *out;
    const Table *table;
    Language language;
    Escape *escape;
    const TableColumn *columns[MOST_TABLE_COLUMNS]; /* those that are shown */
    bool is_numeric[MOST_TABLE_COLUMNS];
    int column_count;
    size_t folded_rows; /* the last ones */
    double folded_probability;
} Paper;

Paper paper_of(Text *out, const Table *table, Language language, Escape *escape);

/* As table_next_row(), but past any rows that are folded away. The figures account for those. */
bool paper_next_row(const Paper *paper, TableRow *row);

/* Each of these adds escaped text to `out`, all on one line. */
void paper_title(const Paper *paper);

/* The cells of a row, or with NULL the headings. */
void paper_cells(const Paper *paper, const TableRow *row, const char *separator);

/* The table's figures between these two pieces of markup, or nothing if it has none. */
void paper_figures(const Paper *paper, const char *before, const char *after);

#endif
