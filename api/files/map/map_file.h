/* What the readers of a map file's layouts share. */
#ifndef API_FILES_MAP_MAP_FILE_H
#define API_FILES_MAP_MAP_FILE_H

#include "files/cells/words.h"
#include "files/map/borders.h"

#define MAP_FORMATS "edges", "neighbours", "matrix", "lines", "counted"
#define LENGTH_NAMES                                                                                         \
    "length", "weight", "distance", "dist", "days", "cost", "km", "距离", "权", "长度", "天数", "里程", "路程"

/* The least number that may stand for infinity in a matrix. */
#define LEAST_INFINITY 999.0

enum { MOST_TITLES = 12 };

/* AS_DETECTED: the request names no format. */
typedef enum { AS_EDGES, AS_NEIGHBOURS, AS_MATRIX, AS_LINES, AS_COUNTED, AS_DETECTED } MapFormat;

typedef struct {
    Document document;
    Borders *borders;
    MapFormat format;
    bool has_tuples;    /* rows such as (1, 2, 7), which is how programs keep borders */
    int skipped;        /* title and header lines, which lie just before document.lines */
    const char *layout; /* the sentences that open the read_as warning */
} MapFile;

#define MAP_FAIL(file, code, ...) FIELD_FAIL((file)->document.field, code, __VA_ARGS__)

/* The key in a map of the role that the word names, "" for plain desert, or NULL. */
const char *role_of(const char *word);

void map_file_role(MapFile *file, const Line *line, const char *role, const char *region);
int map_file_region(MapFile *file, const Line *line, const char *name);
void map_file_border(MapFile *file, const Line *line, int from, int to, double length);
void map_file_skip(MapFile *file, int lines);
_Noreturn void map_file_refuse_blank(const MapFile *file, const Line *line);
void map_file_describe_edges(MapFile *file, bool has_lengths);

/* Whether the word stands in any line but this one. */
bool stands_elsewhere(const Document *document, const Line *line, const char *word);

/* Whether the line reads as a title or a header. */
bool is_heading(const Line *line);

/* Whether the word stands for no border in a matrix. */
bool is_no_border(const Word *word);

#endif
