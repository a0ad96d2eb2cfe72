/* The tables that a reply holds, each described once for every format. A table only points into its reply,
 * and takes no memory of its own, so it works both inside a call and outside one. */
#ifndef API_WRITE_TABLES_H
#define API_WRITE_TABLES_H

#include "wire/language.h"
#include "wire/text.h"

#include <caravan/level.h>
#include <jansson.h>

typedef enum {
    CELL_PLAIN,
    CELL_PROSE,       /* may be long, so a page wraps it */
    CELL_PROBABILITY, /* rounded for people */
    CELL_RANGE,       /* [least, most] */
    CELL_ROW_NUMBER,
    CELL_PLAYER,
    CELL_SENTENCE
} CellKind;

typedef struct {
    const char *name;    /* the heading in CSV, or NULL to leave the column out there */
    const char *title;   /* the heading for people, untranslated, or NULL to leave it out for them */
    const char *pointer; /* from a row to its cell */
    const char *member;  /* if the cell is a list of objects, the key to show of each */
    const char *terms;   /* the kind of term() that the cell is, if it is one */
    const char *suffix;  /* users' text that completes both headings */
    bool is_item;        /* whether the suffix is also the cell's key under the pointer */
    CellKind kind;
} TableColumn;

enum { MOST_TABLE_COLUMNS = 32 + 3 * CARAVAN_MAX_ITEMS };

typedef struct {
    const char *name; /* as in `options.table`; also its key in the reply */
    const char *title;
    const json_t *reply;
    const json_t *players; /* if each of them has rows of its own */
    const char *rows;      /* a pointer from the reply, or from a player */
    TableColumn columns[MOST_TABLE_COLUMNS];
    int column_count;
    const TableColumn *figures; /* of the whole reply, shown to people below the rows */
    bool is_list;               /* whether people get its last column as a numbered list */
    bool folds;                 /* whether people are spared its rows of negligible probability */
    char opening[512];          /* a list's first sentence, before those of the reply */
    const char *closing;        /* and its last */
} Table;

typedef struct {
    const json_t *value;  /* NULL before the first row */
    const char *sentence; /* in a list, the row's text */
    size_t player, index;
} TableRow;

enum { TABLE_KINDS = 6 };

/* False if the reply has no table of this kind. */
bool table_of(const json_t *reply, int kind, Language language, Table *table);

/* Steps to the next row, from zeros. False after the last. */
bool table_next_row(const Table *table, TableRow *row);

/* NULL if it is absent or null, or its column has no pointer. */
const json_t *table_value(const TableRow *row, const TableColumn *column);

/* Adds a cell's text, unescaped. The items of a list have `separator` between them. */
void table_add_cell(Text *text, const TableRow *row, const TableColumn *column, const char *separator);

#endif
