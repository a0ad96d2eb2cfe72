/* A map file that is an adjacency matrix. */
#ifndef API_FILES_MAP_MATRIX_FILE_H
#define API_FILES_MAP_MATRIX_FILE_H

#include "files/map/map_file.h"

/* False, with nothing changed, if the file is not a matrix. */
bool read_matrix_file(MapFile *file);

/* A damaged matrix must not go on to be read as a list. */
void refuse_if_matrix(const MapFile *file);

#endif
