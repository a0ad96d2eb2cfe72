/* Tells a weather file from a map file, before either is read. */
#ifndef API_FILES_WEATHER_RESEMBLANCE_H
#define API_FILES_WEATHER_RESEMBLANCE_H

#include "wire/field.h"

/* Whether each sheet of the file is mostly words for weather, or codes in a shape that no map has. */
bool resembles_weather(Field text, bool is_base64, Field sheet_option);

#endif
