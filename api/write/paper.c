#include "write/paper.h"

#include "files/cells/escapes.h"
#include "wire/dump.h"
#include "wire/pointer.h"
#include "write/terms.h"

#include <stdlib.h>

#define NEGLIGIBLE_SHARE 0.01

/* Control characters are first spelt out as in CSV. A tab or a line feed, which would end a row, is a space.
 */
static void add_escaped(const Paper *paper, const char *text) {
    char *clean = malloc(ESCAPE_BYTES * strlen(text) + 1);
    if (!clean) {
        paper->out->failed = true;
        return;
    }
    for (const char *at = escape_for_csv(clean, text); *at; at++) {
        const char *replacement = *at == '\t' || *at == '\n' ? " " : paper->escape(clean, at);
        if (replacement)
            text_add(paper->out, replacement);
        else
            text_write(paper->out, at, 1);
    }
    free(clean);
}

static void add_if_shown(Paper *paper, const TableColumn *column) {
    bool has_cell = !column->pointer, is_numeric = true;
    for (TableRow row = {0}; table_next_row(paper->table, &row);) {
        const json_t *cell = table_value(&row, column);
        has_cell |= cell != NULL;
        is_numeric &= !cell || json_is_number(cell) || column->kind == CELL_RANGE;
    }
    if (!has_cell) return;
    paper->is_numeric[paper->column_count] = is_numeric;
    paper->columns[paper->column_count++] = column;
}

static const json_t *rows_of(const Table *table) {
    return pointer_get(table->reply, table->rows);
}

/* The likeliest rows come first. */
static void fold(Paper *paper) {
    const json_t *rows = rows_of(paper->table);
    for (size_t i = json_array_size(rows) - 1; i > 0; i--) {
        double probability = json_number_value(json_object_get(json_array_get(rows, i), "probability"));
        if (paper->folded_probability + probability > NEGLIGIBLE_SHARE) return;
        paper->folded_probability += probability;
        paper->folded_rows++;
    }
}

Paper paper_of(Text *out, const Table *table, Language language, Escape *escape) {
    Paper paper = {.out = out, .table = table, .language = language, .escape = escape};
    for (int i = 0; i < table->column_count; i++)
        if (table->columns[i].title) add_if_shown(&paper, &table->columns[i]);
    if (table->folds) fold(&paper);
    return paper;
}

bool paper_next_row(const Paper *paper, TableRow *row) {
    if (!table_next_row(paper->table, row)) return false;
    return !paper->folded_rows || row->index + paper->folded_rows < json_array_size(rows_of(paper->table));
}

void paper_title(const Paper *paper) {
    add_escaped(paper, translate(paper->language, paper->table->title));
}

static void add_heading(const Paper *paper, const TableColumn *column) {
    if (*column->title) add_escaped(paper, translate(paper->language, column->title));
    if (column->suffix) add_escaped(paper, column->suffix);
}

static void add_cell(const Paper *paper, const TableRow *row, const TableColumn *column) {
    const json_t *cell = table_value(row, column);
    Text text = {0};
    if (column->kind == CELL_PROBABILITY && json_is_number(cell))
        text_add(&text, probability_text(json_number_value(cell), 6, (char[NUMBER_TEXT_BYTES]){0}));
    else if (column->kind == CELL_RANGE && json_equal(json_array_get(cell, 0), json_array_get(cell, 1)))
        dump_json(&text, json_array_get(cell, 0));
    else if (json_is_array(cell) && !json_array_size(cell))
        text_add(&text, translate(paper->language, "none"));
    else
        table_add_cell(&text, row, column, column->kind == CELL_RANGE ? "–" : ", ");
    paper->out->failed |= text.failed;
    if (text.size)
        add_escaped(paper, column->terms ? term(paper->language, column->terms, text.bytes) : text.bytes);
    text_free(&text);
}

void paper_cells(const Paper *paper, const TableRow *row, const char *separator) {
    for (int i = 0; i < paper->column_count; i++) {
        if (i) text_add(paper->out, separator);
        if (row)
            add_cell(paper, row, paper->columns[i]);
        else
            add_heading(paper, paper->columns[i]);
    }
}

static void add_folded(const Paper *paper) {
    if (!paper->folded_rows) return;
    text_add(paper->out, "; ");
    text_format(paper->out, translate(paper->language, "plans not shown: %d, with probability %.2g in all"),
                (int)paper->folded_rows, paper->folded_probability);
}

void paper_figures(const Paper *paper, const char *before, const char *after) {
    const TableRow whole = {.value = paper->table->reply};
    int shown = 0;
    for (const TableColumn *figure = paper->table->figures; figure && figure->title; figure++) {
        if (!table_value(&whole, figure)) continue;
        text_add(paper->out, shown++ ? "; " : before);
        add_heading(paper, figure);
        text_add(paper->out, ": ");
        add_cell(paper, &whole, figure);
    }
    if (!shown) return;
    add_folded(paper);
    text_add(paper->out, after);
}
