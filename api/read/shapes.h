/* The JSON shapes of a map. Each reads borders->field. */
#ifndef API_READ_SHAPES_H
#define API_READ_SHAPES_H

#include "files/map/borders.h"

void read_edges(Borders *borders);
void read_neighbours(Borders *borders);
void read_matrix(Borders *borders);
void read_grid(Borders *borders);

#endif
