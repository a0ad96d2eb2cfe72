/* Names such as Old Mine, whose spaces could also separate regions. */
#ifndef API_FILES_MAP_NAMES_H
#define API_FILES_MAP_NAMES_H

#include "files/cells/words.h"

/* A map's lines, with each such name as one word. */
Document document_with_names(Field field, const Sheet *sheet);

#endif
