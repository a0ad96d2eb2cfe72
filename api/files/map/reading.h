/* One way to read a map file's lines, and what it cannot account for. */
#ifndef API_FILES_MAP_READING_H
#define API_FILES_MAP_READING_H

#include "files/cells/words.h"
#include "files/map/borders.h"

#define MAP_FORMATS "edges", "neighbours", "matrix", "lines", "counted"
typedef enum { AS_EDGES, AS_NEIGHBOURS, AS_MATRIX, AS_LINES, AS_COUNTED, FORMATS } MapFormat;

#define FROM_NAMES "from", "source", "src", "start", "origin", "node1", "起", "出发", "源"
#define TO_NAMES "to", "target", "dst", "dest", "end", "destination", "node2", "终", "到达", "目的", "目标"
#define LENGTH_NAMES                                                                                         \
    "length", "weight", "distance", "dist", "days", "cost", "km", "miles", "len", "w", "time", "hours",      \
        "duration", "minutes", "metres", "meters", "steps", "wt", "d", "v3", "value", "länge", "distanz",    \
        "distancia", "longueur", "耗时", "距離", "距离", "权", "长度", "天数", "里程", "路程", "时间"
#define NEIGHBOUR_NAMES "neighbour", "neighbours", "neighbor", "neighbors", "adjacent", "邻"

/* The lines that a reading must account for. The titles lie just before them. */
typedef struct {
    Field field, owner;
    Document body;
    int titles;
    const Line *header; /* the last title, if it names the columns of an edge list */
    bool is_numbered;   /* whether its regions are numbers, rather than names */
    bool is_directed;   /* whether a title says so */
    bool has_format;    /* whether the request says how to read it */
} MapFile;

typedef struct {
    const char *key, *region; /* the first is as role_of() gives it */
    int line;
} Role;

typedef struct {
    Role *items;
    int count;
    const char *unread; /* as in Borders */
} Roles;

/* How much the file shows that a reading which fits it is the one meant. */
typedef enum { UNLIKELY, POSSIBLE, LIKELY, CERTAIN } Evidence;

typedef struct {
    const MapFile *file;
    MapFormat format;
    int count;       /* of listings */
    json_t *regions; /* each name's number, from 0 in order */
    Listing *listings;
    Roles roles;
    const char *note; /* a sentence for the warning read_as */
    bool lists_both_ways;

    int misfits;                /* the lines that it cannot account for */
    const char *code, *message; /* about the first of those */
    Evidence evidence;
    bool needs_format; /* it is never taken unasked */
} Reading;

/* Counts a line that does not fit, and is false. Only the first message is made. */
#define MISFIT(reading, kind, ...)                                                                           \
    ((reading)->misfits++                                                                                    \
         ? false                                                                                             \
         : reading_fails(reading, kind, call_message((reading)->file->field.call, __VA_ARGS__)))
bool reading_fails(Reading *reading, const char *code, const char *message);

/* The region of this name, which is added if it is new. */
int reading_region(Reading *reading, const char *name);

/* Whether the word may be a region. If not, that is a misfit. */
bool reading_admits(Reading *reading, const Line *line, const Word *word);

/* Adds the border from one region to another, in the direction of any arrow. */
void reading_add(Reading *reading, const Line *line, int from, int to, double length, Mark mark);

/* The key in a map of the role that the word names, "" for plain desert, or NULL. */
const char *role_of(const char *word);

/* Whether the word stands for no border in a matrix. */
bool is_no_border(const Word *word);

#endif
