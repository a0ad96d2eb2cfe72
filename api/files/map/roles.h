/* Where a map file puts its start, end, mines and villages. */
#ifndef API_FILES_MAP_ROLES_H
#define API_FILES_MAP_ROLES_H

#include "files/cells/file.h"
#include "files/map/reading.h"

/* Whether a line of text is a role and something more. */
bool gives_role(Call *call, const char *line);

/* Takes lines such as "mines: 12 13" out of the document. With `needs_colon`, "mine 12 13" stays. */
void take_role_lines(Call *call, Document *document, bool needs_colon, Roles *roles);

/* Reads another sheet of the workbook, if it gives roles to the regions of the map. */
void read_role_sheet(const File *file, Sheet *sheet, const CaravanMap *map, Roles *roles);

/* Passes on those that the request does not replace. */
void roles_apply(const Roles *roles, Borders *borders);

#endif
