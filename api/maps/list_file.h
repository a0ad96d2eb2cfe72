/* A map file that is an edge list or neighbour lists. */
#ifndef API_MAPS_LIST_FILE_H
#define API_MAPS_LIST_FILE_H

#include "maps/map_file.h"

void read_list_file(MapFile *file);

#endif
