/* A map that is a literal of Python, MATLAB or C. */
#ifndef API_MAPS_LITERAL_FILE_H
#define API_MAPS_LITERAL_FILE_H

#include "maps/map_file.h"
#include "sheet/literal.h"

/* Writes it out as file->document, and sets the format where its structure shows it. */
void lines_of_literal(MapFile *file, const Literal *literal);

#endif
