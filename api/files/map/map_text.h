/* A map given as a file. docs/map-files.md describes the forms. */
#ifndef API_FILES_MAP_MAP_TEXT_H
#define API_FILES_MAP_MAP_TEXT_H

#include "files/map/borders.h"

#define MAP_FILE_OPTIONS "format", "sheet", "length_column"

void read_map_text(Borders *borders);

#endif
