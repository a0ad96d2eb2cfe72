/* What the words of a weather file are. */
#ifndef API_FILES_WEATHER_ENTRIES_H
#define API_FILES_WEATHER_ENTRIES_H

#include "files/cells/words.h"
#include "files/weather/kinds.h"

#define DAY_NAMES "day", "days", "date", "日期", "天数"
#define WEATHER_NAMES "weather", "sky", "天气"

/* ENTRY_DAY can only name a day, as "D4", "第3天", "day 2" and a date do. */
typedef enum { ENTRY_UNKNOWN, ENTRY_SKY, ENTRY_NUMBER, ENTRY_DAY, ENTRY_TYPES } EntryType;

typedef struct {
    EntryType type;
    const char *text, *cell; /* the entry, and the whole cell that it is in */
    int line, column;        /* columns count from 0; in a row of one cell, each entry has its own */
    double number;           /* a CaravanSky, or a number */
} Entry;

/* Labels such as "weather" are left out. */
typedef struct {
    const Line *line;
    int count, counts[ENTRY_TYPES];
    Entry *entries;
} EntryRow;

typedef struct {
    Field field; /* takes the blame */
    Kinds kinds;
    bool has_words; /* rather than codes */
    bool is_one_list;
    int count;
    EntryRow *rows;
} Entries;

Entries entries_of(Field field, const Sheet *sheet);

/* The one entry in the column. A blank, or a cell of several, is unknown. */
Entry entry_in(const EntryRow *row, int column);

/* The number in a text such as "4", "D4", "day 4" or "第4天"; or NAN. */
double day_number(const char *text);

#endif
