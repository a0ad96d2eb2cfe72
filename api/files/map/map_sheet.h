/* Which sheet of a workbook has the map. */
#ifndef API_FILES_MAP_MAP_SHEET_H
#define API_FILES_MAP_MAP_SHEET_H

#include "files/cells/rows.h"

/* False for prose, and for a sheet headed as places, roles, weather or results. */
bool sheet_may_hold_map(Field field, Sheet sheet);

#endif
