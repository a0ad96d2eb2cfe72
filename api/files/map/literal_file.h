/* A map that is a literal of Python, MATLAB or C. */
#ifndef API_FILES_MAP_LITERAL_FILE_H
#define API_FILES_MAP_LITERAL_FILE_H

#include "files/cells/literal.h"
#include "files/map/map_file.h"

/* Writes it out as file->document, and sets the format where its structure shows it. */
void lines_of_literal(MapFile *file, const Literal *literal);

#endif
