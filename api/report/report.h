/* A reply as a list of sections, each a table with sentences under it. The views (views.h) build it, and a
 * renderer (renderers.h) adds only its own marks, so no format can lose a column.
 *
 * The reply may be a client's, and have any shape. Every text here is UTF-8 with no control character but,
 * for a spreadsheet, the tab and the line feed. */
#ifndef API_REPORT_REPORT_H
#define API_REPORT_REPORT_H

#include "report/headings.h"
#include "wire/field.h"

typedef struct {
    const char *text;
    const json_t *number; /* if the cell is one */
} ReportCell;

typedef struct {
    ReportCell *cells; /* the heading, and then one for each row */
    bool is_numeric;
} ReportColumn;

typedef struct {
    const char *name, *title;
    json_t *rows;
    ReportColumn *columns; /* none if the section is only sentences */
    const char **sentences;
    int row_count, column_count, sentence_count;
    int key_count; /* the first columns, which tell the rows apart */
    bool is_shown;
    bool is_plain; /* for programs: it has the columns with a name, empty or not, and their exact values */
} Section;

typedef struct {
    Call *call; /* its `out` is scratch until the report is built */
    ApiFormat format;
    const char *only; /* the name of the one section wanted, or NULL */
    Section *sections;
    int section_count, table_count;
    size_t bytes;
} Report;

/* Programs read CSV by position, so a new column goes last in its table. */
typedef struct {
    const char *name;  /* the heading in CSV, or NULL to leave the column out there */
    const char *title; /* the heading for people, or NULL if the column is only for a spreadsheet */
    const char *cell;  /* a placeholder, as in words.h */
    bool is_for_items; /* each item under `cell` gets a column, with its name after both headings */
} ColumnSpec;

#define EACH_ITEM true
#define COLUMNS(...) ((const ColumnSpec[]){__VA_ARGS__, {0}})

/* A copy of each object of a list, with its `number` from 1. */
json_t *report_rows(Field list);

/* The rows that each of those has under this key, all together, and each with its `parent`. */
json_t *report_rows_within(Field list, const char *key);

/* Whether any of the last section's rows has a value at this pointer. */
bool report_has(const Report *report, const char *pointer);

/* The first object that the last section's rows have at this pointer, without its water and food. */
json_t *report_items(const Report *report, const char *pointer);

/* Begins a section, which lasts until the next. One with no name is shown beside any other. */
Section *report_section(Report *report, const char *name, const char *title, json_t *rows);

void report_columns(Report *report, const ColumnSpec *columns);

/* Adds a sentence, translated and filled in from the document. False if a value for it is missing. */
bool report_say(Report *report, const json_t *document, const char *sentence);

/* A copy of users' text that is safe in the report's format. */
const char *report_clean(Report *report, const char *text);

/* Refuses a report that has grown too large, or whose rendering has. */
void report_check_size(const Report *report);

#endif
