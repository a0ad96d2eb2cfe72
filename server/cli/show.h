/* Prints pieces of a reply for people. */
#ifndef SERVER_CLI_SHOW_H
#define SERVER_CLI_SHOW_H

#include <jansson.h>
#include <stdbool.h>

/* Prints a line in which each {/pointer} stands for that value of the document, and each
 * {kind:/pointer} for its term(). If any of them is absent or null, it prints nothing and returns false. */
bool show(const json_t *document, const char *line);

/* Prints such a line as complain() does. */
void show_complaint(const json_t *document, const char *line);

/* Prints such a line for each item of a list. */
void show_each(const json_t *list, const char *line);

typedef struct {
    const char *title; /* NULL ends the list */
    const char *cell;  /* a line as for show() */
    const char *items; /* in place of `cell`, a key such as "stock": a column for each item in it, whose name
                        * follows the title */
} Column;

#define COLUMNS(...) ((const Column[]){__VA_ARGS__, {0}})

/* A row for each item of the list. A column that would be empty is left out. */
void show_table(const json_t *rows, const Column *columns);

#endif
