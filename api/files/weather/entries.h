/* What the cells of a weather file hold: weather, numbers and labels. */
#ifndef API_FILES_WEATHER_ENTRIES_H
#define API_FILES_WEATHER_ENTRIES_H

#include "files/cells/rows.h"
#include "files/weather/kinds.h"

typedef enum { ENTRY_UNKNOWN, ENTRY_SKY, ENTRY_NUMBER, ENTRY_LABEL } EntryType;

typedef struct {
    EntryType type;
    const char *text, *cell; /* the entry, and the whole cell that it is in */
    int line, column;        /* columns count from 0; in a row of one cell, each entry has its own */
    double number;           /* a CaravanSky, a number, the day in a label such as 第3天, or else -1 */
    bool after_space;        /* only spaces divide it from the entry before */
} Entry;

typedef struct {
    int line, count, skies;
    Entry *entries;
} EntryRow;

typedef struct {
    Field field; /* takes the blame */
    Kinds kinds;
    const char *how; /* a sentence that says how the file was read */
    bool has_words;  /* rather than codes */
    int count;
    EntryRow *rows;
} Entries;

Entries entries_of_sheet(Field field, Sheet sheet);

/* The text is a literal, whose inner lists are rows, or else delimited. */
Entries entries_of_text(Field field, const char *text);

bool is_among_names(const char *text, const char *const *names);

#endif
