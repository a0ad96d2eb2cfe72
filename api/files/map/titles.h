/* What a map file has above its data. */
#ifndef API_FILES_MAP_TITLES_H
#define API_FILES_MAP_TITLES_H

#include "files/map/reading.h"

/* NumPy writes a header as the last comment above the data. */
void uncomment_header(Sheet *sheet);

/* Moves the body on past its titles and header, and notes what they say. */
void take_titles(MapFile *file, const Sheet *sheet);

/* Warns if the first line was read as a border, but could be a header. Nothing else is joined to it then. */
void warn_if_header(const MapFile *file);

/* For a workbook: 2 for a sheet of borders or numbers, 1 for other pairs of names, and 0 for one of prose,
 * places, weather or results. */
int map_sheet_score(Field field, const Sheet *sheet);

#endif
