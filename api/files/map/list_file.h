/* A map file that is an edge list or neighbour lists. */
#ifndef API_FILES_MAP_LIST_FILE_H
#define API_FILES_MAP_LIST_FILE_H

#include "files/map/map_file.h"

void read_list_file(MapFile *file);

#endif
