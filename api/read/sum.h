/* The games of a request to /games. */
#ifndef API_READ_SUM_H
#define API_READ_SUM_H

#include "wire/field.h"

#include <caravan/games.h>

CaravanSum *read_sum(Field request);

#endif
