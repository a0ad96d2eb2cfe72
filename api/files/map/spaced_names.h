/* Names of regions that have spaces in them. */
#ifndef API_FILES_MAP_SPACED_NAMES_H
#define API_FILES_MAP_SPACED_NAMES_H

#include "files/cells/words.h"

/* Leaves marked as quoted just the cells that are one name: "Old Mine" or Well (2), but not "2, 6". */
void mark_whole_names(Field field, Sheet sheet);

/* Makes one word of each name with spaces, if the file's names have them. */
void join_spaced_names(Document *document);

#endif
