/* An edge list whose header names its columns. */
#ifndef API_FILES_MAP_EDGE_TABLE_H
#define API_FILES_MAP_EDGE_TABLE_H

#include "files/map/map_file.h"

/* False, with nothing changed, if the file has no such header. */
bool read_edge_table(MapFile *file);

#endif
