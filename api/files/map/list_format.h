/* Tells edge lists from the kinds of neighbour list. */
#ifndef API_FILES_MAP_LIST_FORMAT_H
#define API_FILES_MAP_LIST_FORMAT_H

#include "files/map/map_file.h"

/* Decides between the layouts of a list, or fails. */
MapFormat list_format(const MapFile *file, bool has_neighbours);

/* Fails unless the borders bear out that lines are regions by their order. */
void check_lines_format(const MapFile *file);

#endif
