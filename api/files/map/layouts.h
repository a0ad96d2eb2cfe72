/* Each of these fills in a reading of its own layout, as far as the file allows. */
#ifndef API_FILES_MAP_LAYOUTS_H
#define API_FILES_MAP_LAYOUTS_H

#include "files/map/reading.h"

void read_as_edges(Reading *reading);
void read_as_table(Reading *reading); /* of edges, under the file's header */
void read_as_lists(Reading *reading); /* neighbours, lines or counted */
void read_as_matrix(Reading *reading);

/* A dictionary's entry for a region that lists no border, as in {3: {}}. */
static inline bool is_lone_region(const Line *line) {
    return line->count == 1 && line->row->mark == COLON;
}

/* Whether the line heads the two regions of a border, or has as many columns as the next and heads a length.
 */
bool heads_edges(const Line *line, const Line *next);

#endif
