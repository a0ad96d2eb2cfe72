/* Tells a weather file from a map file, before either is read. */
#ifndef API_FILES_WEATHER_RESEMBLANCE_H
#define API_FILES_WEATHER_RESEMBLANCE_H

#include "wire/field.h"

/* A few rows of numbers up to 3 may be borders as well as codes. A workbook is the first of these that any
 * of its sheets is. */
typedef enum { LIKE_MAP, LIKE_EITHER, LIKE_WEATHER } Resemblance;

Resemblance file_resemblance(Field text, bool is_base64, Field sheet_option);

#endif
