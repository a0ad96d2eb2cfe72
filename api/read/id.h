/* A region's id in a request. */
#ifndef API_READ_ID_H
#define API_READ_ID_H

#include "wire/field.h"

/* As text: 7 and "7" give the same. */
const char *read_id(Field field);

#endif
