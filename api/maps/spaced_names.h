/* Names of regions that have spaces in them. */
#ifndef API_MAPS_SPACED_NAMES_H
#define API_MAPS_SPACED_NAMES_H

#include "sheet/words.h"

/* Makes one word of each name with spaces, if the file's names have them. */
void join_spaced_names(Document *document);

#endif
