/* Text that holds a map in a format which is not read. */
#ifndef API_FILES_MAP_OTHER_FORMATS_H
#define API_FILES_MAP_OTHER_FORMATS_H

#include "wire/field.h"

#define WEIGHTED_NEIGHBOURS                                                                                  \
    N_("Line %d seems to give neighbours with lengths. Write it as A: [(B, 7), (C, 5)], or put each border " \
       "on a line as A,B,7.")

/* Fails, naming the format and the way in, if the text is one. */
void refuse_other_formats(Field field, const char *text);

#endif
