/* A map file as people save it. */
#ifndef API_FILES_MAP_MAP_TEXT_H
#define API_FILES_MAP_MAP_TEXT_H

#include "files/map/borders.h"

/* Reads borders->field, which is `text` or `text_base64`. Roles that the file names go to borders->roles. */
void read_map_text(Borders *borders);

#endif
