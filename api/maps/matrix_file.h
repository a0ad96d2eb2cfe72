/* A map file that is an adjacency matrix. */
#ifndef API_MAPS_MATRIX_FILE_H
#define API_MAPS_MATRIX_FILE_H

#include "maps/map_file.h"

/* False, with nothing changed, if the file is not a matrix. */
bool read_matrix_file(MapFile *file);

/* A damaged matrix must not go on to be read as a list. */
void refuse_if_matrix(const MapFile *file);

#endif
